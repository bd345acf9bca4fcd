package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"example.com/oware/internal/core/nnet"
)

func newVersionCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version, the commit and the vector code in use",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			b := thisBuild()
			return printResult(cmd.OutOrStdout(), asJSON, b, "oware "+b.String())
		},
	}
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

type build struct {
	Version  string  `json:"version"`
	Commit   *string `json:"commit"`
	Platform string  `json:"platform"`
	Kernel   string  `json:"kernel"`
}

func thisBuild() build {
	info, _ := debug.ReadBuildInfo()
	return describeBuild(cmp.Or(info, new(debug.BuildInfo)))
}

// describeBuild tells what the Go tool recorded of the source. A build from a
// module has no repository, and knows its commit only from an untagged version.
func describeBuild(info *debug.BuildInfo) build {
	b := build{Version: "devel", Platform: runtime.GOOS + "/" + runtime.GOARCH, Kernel: nnet.Kernel()}
	if v := info.Main.Version; v != "" && v != "(devel)" {
		b.Version = v
	}
	if commit, err := module.PseudoVersionRev(b.Version); err == nil {
		b.Commit = &commit
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			b.Commit = &setting.Value
		}
	}
	return b
}

func (b build) String() string {
	commit := ""
	if b.Commit != nil {
		commit = fmt.Sprintf(", commit %.12s", *b.Commit)
	}
	return fmt.Sprintf("%s%s, %s, %s kernel", b.Version, commit, b.Platform, b.Kernel)
}
