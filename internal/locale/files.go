package locale

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed catalogues
var catalogues embed.FS

// eachFile reads a language's files, each of which holds one topic.
func eachFile(lang Language, use func(name string, text []byte) error) error {
	names, err := fs.Glob(catalogues, "catalogues/"+string(lang)+"/*.json")
	if err != nil || len(names) == 0 {
		return fmt.Errorf("no catalogue for the language %.20q", lang)
	}
	for _, name := range names {
		text, err := catalogues.ReadFile(name)
		if err == nil {
			err = use(name, text)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// clubTopics begins the names of the files that only the pages of clubs need.
const clubTopics = "club"

// ForBrowser returns a language's messages, but for the terminal's and the clubs', as one JSON object.
func ForBrowser(lang Language) ([]byte, error) {
	return joined(lang, func(file string) bool { return file != "terminal.json" && !strings.HasPrefix(file, clubTopics) })
}

// ForClubs returns the messages that the pages of clubs need besides.
func ForClubs(lang Language) ([]byte, error) {
	return joined(lang, func(file string) bool { return strings.HasPrefix(file, clubTopics) })
}

func joined(lang Language, wanted func(file string) bool) ([]byte, error) {
	messages := map[string]json.RawMessage{}
	if err := eachFile(lang, func(name string, text []byte) error {
		if !wanted(path.Base(name)) {
			return nil
		}
		return json.Unmarshal(text, &messages)
	}); err != nil {
		return nil, err
	}
	return json.Marshal(messages)
}
