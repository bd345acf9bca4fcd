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
	lang     Language
	messages map[string]any // each a text, or a plural's texts by form
}

// Load parses the messages of one language, and of no other.
func Load(lang Language) (*Catalogue, error) {
	c := &Catalogue{lang: lang}
	if err := eachFile(lang, func(_ string, text []byte) error { return json.Unmarshal(text, &c.messages) }); err != nil {
		return nil, err
	}
	return c, nil
}

// Read parses what ForBrowser gave. A program that calls neither that nor Load carries no catalogue.
func Read(lang Language, messages []byte) (*Catalogue, error) {
	c := &Catalogue{lang: lang}
	if err := json.Unmarshal(messages, &c.messages); err != nil {
		return nil, err
	}
	return c, nil
}

// With gives the values of a message's placeholders. Count, an int, also picks the plural.
type With map[string]any

// T returns a message, filled in from at most one With. An unknown id comes
// back as it is.
func (c *Catalogue) T(id string, values ...With) string {
	var with With
	if len(values) > 0 {
		with = values[0]
	}
	message := c.messages[id]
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
