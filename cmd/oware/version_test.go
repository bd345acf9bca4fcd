package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestDescribeBuild(t *testing.T) {
	revision := []debug.BuildSetting{{Key: "vcs.revision", Value: "fedcba9876543210fedcba9876543210fedcba98"}}
	for _, c := range []struct {
		version  string
		settings []debug.BuildSetting
		want     string
	}{
		{"(devel)", nil, "devel"},
		{"v1.2.0", nil, "v1.2.0"},
		{"v1.2.0", revision, "v1.2.0, commit fedcba987654"},
		{"v1.2.1-0.20260314101500-0123456789ab", nil, "v1.2.1-0.20260314101500-0123456789ab, commit 0123456789ab"},
	} {
		b := describeBuild(&debug.BuildInfo{Main: debug.Module{Version: c.version}, Settings: c.settings})
		if !strings.HasPrefix(b.String(), c.want+", "+b.Platform) {
			t.Errorf("%s: %v, want %s", c.version, b, c.want)
		}
	}
}
