package release_test

import (
	"os"
	"regexp"
	"testing"

	"example.com/oware/internal/testkit"
)

// codeNames reads from the source the words by which programs tell errors apart,
// since no tour could bring about every one.
func codeNames(t *testing.T) names {
	found := names{}
	for _, list := range []struct{ file, pattern, form string }{
		{"record/problem.go", `kind = "(.+)"`, "record.Problem.Kind $1"},
		{"internal/front/server/refusal.go", `status: http\.(\w+), code: "(.+?)"`, "error $2 $1"},
	} {
		source, err := os.ReadFile("../../" + list.file)
		testkit.Must(t, err)
		pattern := regexp.MustCompile(list.pattern)
		for _, match := range pattern.FindAllString(string(source), -1) {
			found[pattern.ReplaceAllString(match, list.form)] = true
		}
	}
	return found
}
