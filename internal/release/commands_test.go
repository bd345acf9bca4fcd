package release_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

var (
	helpCommands = regexp.MustCompile(`Available Commands:\n((?:  .*\n)+)`)
	helpAliases  = regexp.MustCompile(`Aliases:\n  (.*)`)
	helpFlag     = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[\w-]+)( \S)?`)
	uciOption    = regexp.MustCompile(`option name (.+?) type (\w+)(.*)`)
)

// commandNames reads every command, alias and flag from the program's help.
func commandNames(oware func(...string) string, command ...string) names {
	help, path := oware(append(slices.Clone(command), "--help")...), strings.Join(append([]string{"oware"}, command...), " ")
	found := names{path: true}
	if aliases := helpAliases.FindStringSubmatch(help); aliases != nil {
		for _, alias := range strings.Split(aliases[1], ", ")[1:] {
			found.add("%s is also %s", path, alias)
		}
	}
	for _, flag := range helpFlag.FindAllStringSubmatch(help, -1) {
		for _, name := range flag[1:3] {
			if name != "" && flag[2] != "--help" {
				found.add("%s %s%s", path, name, map[bool]string{true: " VALUE"}[flag[3] != ""])
			}
		}
	}
	if list := helpCommands.FindStringSubmatch(help); list != nil {
		for line := range strings.Lines(list[1]) {
			for name := range commandNames(oware, append(slices.Clone(command), strings.Fields(line)[0])...) {
				found[name] = true
			}
		}
	}
	return found
}

func uciOptions(t *testing.T, program string, env []string) names {
	engine := exec.CommandContext(t.Context(), program, "uci")
	engine.Env, engine.Stdin = env, strings.NewReader("uci\nquit\n")
	said, err := engine.Output()
	testkit.Must(t, err)
	found := names{}
	for _, option := range uciOption.FindAllStringSubmatch(string(said), -1) {
		found.add("%s %s", option[1], option[2])
		for _, choice := range strings.Split(option[3], " var ")[1:] {
			found.add("%s may be %s", option[1], choice)
		}
	}
	return found
}
