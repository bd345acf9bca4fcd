// Package locale holds the translation catalogues and puts a game into words.
//
// A catalogue is flat JSON with {{.Name}} placeholders and {"one", "other"}
// plurals chosen by Count, and nothing more, so that a browser can read it too.
// A library would bring text/template, which is far too large for the browser's module.
package locale

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Catalogue is the messages of one language.
type Catalogue struct {
	lang Language
	find func(id string) any
}

// Load parses the messages of one language, and of no other.
func Load(lang Language) (*Catalogue, error) {
	var messages map[string]any
	if err := eachFile(lang, func(_ string, text []byte) error { return json.Unmarshal(text, &messages) }); err != nil {
		return nil, err
	}
	return Over(lang, func(id string) any { return messages[id] }), nil
}

// Over uses messages that are parsed already. Each is a text, or a map[string]any of a plural's texts
// by form. A program that calls neither Load nor ForBrowser carries no catalogue.
func Over(lang Language, find func(id string) any) *Catalogue { return &Catalogue{lang, find} }

// With gives the values of a message's placeholders. Count, an int, also picks the plural.
type With map[string]any

// T returns a message, filled in from at most one With. An unknown id comes
// back as it is.
func (c *Catalogue) T(id string, values ...With) string {
	var with With
	if len(values) > 0 {
		with = values[0]
	}
	message := c.find(id)
	if forms, plural := message.(map[string]any); plural {
		message = forms["other"]
		if count, ok := with["Count"].(int); ok && c.lang.singular(count) {
			message = forms["one"]
		}
	}
	if text, known := message.(string); known {
		return with.fill(text)
	}
	return id
}

func (w With) fill(text string) string {
	var filled []byte
	for {
		before, after, found := strings.Cut(text, "{{.")
		if filled = append(filled, before...); !found {
			return string(filled)
		}
		var name string
		name, text, _ = strings.Cut(after, "}}")
		if value := w[name]; value != nil {
			filled = fmt.Append(filled, value)
		} else {
			filled = append(filled, "<no value>"...)
		}
	}
}
