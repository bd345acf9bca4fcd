package locale

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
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

// ForBrowser returns a language's messages, but for the terminal's, as one JSON object.
func ForBrowser(lang Language) ([]byte, error) {
	messages := map[string]json.RawMessage{}
	if err := eachFile(lang, func(name string, text []byte) error {
		if path.Base(name) == "terminal.json" {
			return nil
		}
		return json.Unmarshal(text, &messages)
	}); err != nil {
		return nil, err
	}
	return json.Marshal(messages)
}
