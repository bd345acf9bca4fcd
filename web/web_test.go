package web

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/oware/internal/locale"
)

// messageUse finds t("id"), and the fixed beginning of t(`prefix.${…}`).
var messageUse = regexp.MustCompile("\\bt\\((?:\"([\\w.-]+)\"|`([\\w.-]+)\\$)")

// Package locale's own test finds a message that only some languages have.
func TestTheAppUsesOnlyMessagesThatExist(t *testing.T) {
	catalogue, err := locale.ForBrowser(locale.English)
	var messages map[string]any
	if err != nil || json.Unmarshal(catalogue, &messages) != nil {
		t.Fatal(err)
	}
	uses := 0
	err = fs.WalkDir(os.DirFS("."), "src", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := os.ReadFile(path)
		for _, use := range messageUse.FindAllStringSubmatch(string(source), -1) {
			uses++
			if id, prefix := use[1], use[2]; messages[id] == nil && (prefix == "" || !strings.Contains(string(catalogue), `"`+prefix)) {
				t.Errorf("%s: no message %s%s", path, id, prefix)
			}
		}
		return err
	})
	if err != nil || uses == 0 {
		t.Fatalf("found %d uses: %v", uses, err)
	}
}
