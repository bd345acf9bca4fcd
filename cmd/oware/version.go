package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/oware/internal/nnet"
)

func newVersionCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version, the commit and the vector code in use",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			version, commit := buildVersion()
			platform := runtime.GOOS + "/" + runtime.GOARCH
			object := map[string]any{"version": version, "commit": orNull(commit), "kernel": nnet.Kernel(), "platform": platform}
			if commit != "" {
				version += fmt.Sprintf(", commit %.12s", commit)
			}
			return printResult(cmd.OutOrStdout(), asJSON, object, fmt.Sprintf("oware %s, %s, %s kernel", version, platform, nnet.Kernel()))
		},
	}
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

// buildVersion returns what the Go tool recorded of the source. The commit may be empty.
func buildVersion() (version, commit string) {
	version = "devel"
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return version, ""
	}
	if v := info.Main.Version; v != "" && v != "(devel)" {
		version = v
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	return version, commit
}
