// Package locale holds the translation catalogues and puts a game into words.
//
// A catalogue is flat JSON with {{.Name}} placeholders and {"one", "other"}
// plurals chosen by Count, and nothing more, so that a browser can read it too.
package locale

import (
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Catalogue is the messages of one language.
type Catalogue struct{ localizer *i18n.Localizer }

// Load parses the messages of one language, and of no other.
func Load(lang Language) (*Catalogue, error) {
	tag := language.Make(string(lang))
	if lang == Portuguese {
		tag = language.EuropeanPortuguese // in which, unlike Brazil's, zero is plural
	}
	messages, err := parse(lang)
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(tag)
	if err := bundle.AddMessages(tag, messages...); err != nil {
		return nil, err
	}
	return &Catalogue{i18n.NewLocalizer(bundle, tag.String())}, nil
}

func parse(lang Language) (messages []*i18n.Message, err error) {
	err = eachFile(lang, func(name string, text []byte) error {
		file, err := i18n.ParseMessageFileBytes(text, name, nil)
		if err == nil {
			messages = append(messages, file.Messages...)
		}
		return err
	})
	return messages, err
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
