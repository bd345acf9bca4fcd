// Package locale holds the translation catalogues and puts a game into words.
//
// A catalogue is flat JSON with {{.Name}} placeholders and {"one", "other"}
// plurals chosen by Count, and nothing more, so that a browser can read it too.
package locale

import (
	"embed"
	"fmt"
	"io/fs"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogues
var catalogues embed.FS

// Catalogue is the messages of one language.
type Catalogue struct{ localizer *i18n.Localizer }

// Load parses the messages of one language, and of no other.
func Load(lang Language) (*Catalogue, error) {
	files, err := fs.Glob(catalogues, "catalogues/"+string(lang)+"/*.json")
	if err != nil || len(files) == 0 {
		return nil, fmt.Errorf("no catalogue for the language %.20q", lang)
	}
	tag := language.Make(string(lang))
	if lang == Portuguese {
		tag = language.EuropeanPortuguese // in which, unlike Brazil's, zero is plural
	}
	bundle := i18n.NewBundle(tag)
	for _, name := range files {
		if err := add(bundle, tag, name); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return &Catalogue{i18n.NewLocalizer(bundle, tag.String())}, nil
}

func add(bundle *i18n.Bundle, tag language.Tag, name string) error {
	text, err := catalogues.ReadFile(name)
	if err != nil {
		return err
	}
	file, err := i18n.ParseMessageFileBytes(text, name, nil)
	if err != nil {
		return err
	}
	return bundle.AddMessages(tag, file.Messages...)
}

// With gives the values of a message's placeholders. Count also picks the plural.
type With map[string]any

// T returns a message, filled in from at most one With. An unknown id comes
// back as it is.
func (c *Catalogue) T(id string, values ...With) string {
	config := i18n.LocalizeConfig{MessageID: id}
	if len(values) > 0 {
		config.TemplateData, config.PluralCount = values[0], values[0]["Count"]
	}
	// A message with a Count but a single form gives its text along with an error.
	if text, _ := c.localizer.Localize(&config); text != "" {
		return text
	}
	return id
}
