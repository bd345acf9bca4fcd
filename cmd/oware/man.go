package main

import (
	_ "embed" // for the page's frame
	"fmt"
	"strings"
	"text/template"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Cobra's own generator makes a page for each command, and this is one for all.
//
//go:embed man.tmpl
var manPage string

func newManCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "Print the manual page",
		Example: "  oware man > ~/.local/share/man/man1/oware.1",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			page := template.New("man").Funcs(template.FuncMap{"roff": roff, "flags": manFlags})
			return template.Must(page.Parse(manPage)).Execute(cmd.OutOrStdout(), cmd.Root())
		},
	}
}

type manFlag struct{ Name, Value, Usage string }

func manFlags(cmd *cobra.Command) (flags []manFlag) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(f)
		switch f.DefValue {
		case "", "0", "0s", "false", "[]":
		default:
			usage += " (default " + f.DefValue + ")"
		}
		if f.Name != "help" {
			flags = append(flags, manFlag{"--" + f.Name, value, usage})
		}
	})
	return flags
}

// roff escapes text, so that it is neither obeyed nor prettified. An empty line parts paragraphs.
func roff(text string) string {
	var escaped strings.Builder
	for _, r := range strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "~", `\(ti`, "\n\n", "\n.PP\n", "\n.", "\n\\&.").Replace(text) {
		if r < 0x80 {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		}
	}
	return escaped.String()
}
