package release_test

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/front/server"
	"example.com/oware/internal/testkit"
)

// codeNames reads from the source the words by which programs tell errors apart,
// since no tour could bring about every one.
func codeNames(t *testing.T) names {
	read := func(file, pattern string) [][]string {
		source, err := os.ReadFile("../../" + file)
		testkit.Must(t, err)
		return regexp.MustCompile(pattern).FindAllStringSubmatch(string(source), -1)
	}
	found := names{}
	for _, kind := range read("record/problem.go", `kind = "(.+)"`) {
		found.add("record.Problem.Kind %s", kind[1])
	}
	for _, code := range read("internal/app/wire/refusal.go", `Code: "(.+?)"`) {
		found.add("error %s Status%s", code[1], strings.ReplaceAll(http.StatusText(server.StatusOf(code[1])), " ", ""))
	}
	return found
}
