package locale

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"golang.org/x/text/language"
)

// Accept returns the first language of an Accept-Language header that has a
// catalogue, or else English.
func Accept(header string) Language {
	const longest = 256
	tags, _, _ := language.ParseAcceptLanguage(header[:min(len(header), longest)]) // a bad header names no language
	for _, tag := range tags {
		if lang, ok := match(tag.String()); ok {
			return lang
		}
	}
	return English
}

// ForBrowser returns a language's messages, but for the terminal's, as one JSON object.
func ForBrowser(lang Language) ([]byte, error) {
	files, err := fs.Glob(catalogues, "catalogues/"+string(lang)+"/*.json")
	if err != nil {
		return nil, err
	}
	messages := map[string]json.RawMessage{}
	for _, name := range files {
		if path.Base(name) == "terminal.json" {
			continue
		}
		text, err := catalogues.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(text, &messages)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return json.Marshal(messages)
}
