// Package release_test checks Oware as its users get it: each way of installing
// it, and the names that it has promised to keep.
package release_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/testkit"
)

func TestInstall(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("this builds the program three times, with the tools of Unix")
	}
	need(t, "git")
	url, commit := publish(t)
	platform := fmt.Sprintf("%s/%s, %s kernel", runtime.GOOS, runtime.GOARCH, nnet.Kernel())
	withCommit := fmt.Sprintf("oware %s, commit %.12s, %s", released.Version, commit, platform)
	proxy := proxyEnv(t, url)

	t.Run("from a clone", func(t *testing.T) {
		source, program := clone(t, url), filepath.Join(t.TempDir(), "oware")
		run(t, source, buildEnv(t), "go", "build", "-o", program, "./cmd/oware")
		testkit.Must(t, os.RemoveAll(source))
		useAsANewcomer(t, program, withCommit, nil)
	})

	t.Run("from a module zip", func(t *testing.T) {
		bin := t.TempDir()
		run(t, bin, append(proxy, "GOBIN="+bin), "go", "install", released.Path+"/cmd/oware@"+released.Version)
		useAsANewcomer(t, filepath.Join(bin, "oware"), fmt.Sprintf("oware %s, %s", released.Version, platform), nil)
	})

	t.Run("from an archive", func(t *testing.T) {
		need(t, "goreleaser")
		unpacked, staticSite := unpackArchive(t, clone(t, url))
		for name, want := range map[string]string{
			"completions/oware.bash": "complete -o default", "completions/_oware": "#compdef oware",
			"completions/oware.fish": "complete -c oware", "completions/oware.ps1": "Register-ArgumentCompleter",
			"man/oware.1": `.SS "oware endgame build`, "LICENSE": "MIT", "NOTICES": "== github.com/spf13/pflag\n\nCopyright",
			"README.md": "# Oware", "README.ca.md": "aualé", "docs/rules.md": "Sowing", "docs/images/app.png": "PNG",
		} {
			if content, err := os.ReadFile(filepath.Join(unpacked, name)); !strings.Contains(string(content), want) {
				t.Errorf("%s lacks %q: %v", name, want, err)
			}
		}
		useAsANewcomer(t, filepath.Join(unpacked, "oware"), withCommit, staticSite)
	})

	t.Run("as a library", func(t *testing.T) {
		outside := t.TempDir()
		testkit.Must(t, os.CopyFS(outside, os.DirFS("testdata/outside")))
		run(t, outside, proxy, "go", "mod", "init", "example.org/outside")
		run(t, outside, proxy, "go", "get", released.String())
		want := "south wins\nthe record reads back: true\nthe table gives +3"
		if got := run(t, outside, proxy, "go", "run", "-mod=mod", ".", t.TempDir()); got != want {
			t.Errorf("it printed\n%s\nwant\n%s", got, want)
		}
	})
}

// unpackArchive makes the release for this platform alone, since each of the six takes minutes.
func unpackArchive(t *testing.T, source string) (string, fs.FS) {
	config, err := os.ReadFile(filepath.Join(source, ".goreleaser.yaml"))
	testkit.Must(t, err)
	target, ours := runtime.GOOS+"_"+runtime.GOARCH, filepath.Join(t.TempDir(), "goreleaser.yaml")
	if !strings.Contains(string(config), target) {
		t.Skip("there is no archive for", target)
	}
	testkit.Must(t, os.WriteFile(ours, targetsLine.ReplaceAll(config, []byte("targets: ["+target+"]")), 0o666))
	run(t, source, buildEnv(t), "goreleaser", "release", "--config", ours)

	name := "oware_" + released.Version[1:] + "_" + strings.Replace(target, "darwin", "macos", 1)
	unpacked := t.TempDir()
	run(t, unpacked, nil, "tar", "-xzf", filepath.Join(source, "dist", name+".tar.gz"))
	siteName := "oware_" + released.Version[1:] + "_site"
	zipped, err := os.ReadFile(filepath.Join(source, "dist", siteName+".zip"))
	testkit.Must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	testkit.Must(t, err)
	staticSite, err := fs.Sub(archive, siteName)
	testkit.Must(t, err)
	testkit.Must(t, os.RemoveAll(source))
	return filepath.Join(unpacked, name), staticSite
}
