package web

import (
	"cmp"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// messageUse finds t("id"), and the fixed beginning of t(`prefix.${…}`).
var messageUse = regexp.MustCompile("\\bt\\((?:\"([\\w.-]+)\"|`([\\w.-]+)\\$)")

// Package locale's own test finds a message that only some languages have.
func TestTheAppUsesOnlyMessagesThatExist(t *testing.T) {
	everybody, err := locale.ForBrowser(locale.English)
	testkit.Must(t, err)
	clubs, err := locale.ForClubs(locale.English)
	testkit.Must(t, err)
	uses := 0
	err = fs.WalkDir(os.DirFS("."), "src", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		catalogue := string(everybody)
		if strings.HasPrefix(path, "src/club/") {
			catalogue += string(clubs)
		}
		source, err := os.ReadFile(path)
		for _, use := range messageUse.FindAllStringSubmatch(string(source), -1) {
			uses++
			if id, prefix := use[1], use[2]; !strings.Contains(catalogue, `"`+cmp.Or(prefix, id+`":`)) {
				t.Errorf("%s: no message %s%s", path, id, prefix)
			}
		}
		return err
	})
	if err != nil || uses == 0 {
		t.Fatalf("found %d uses: %v", uses, err)
	}
}
