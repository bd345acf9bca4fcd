//go:build !js

// A browser's worker is told its language, and so is spared the tables of tags.

package locale

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
)

// Parse reads a language tag or a locale's name, such as fr, pt-BR or ca_ES.UTF-8.
func Parse(name string) (Language, error) {
	if lang, ok := match(name); ok {
		return lang, nil
	}
	return "", fmt.Errorf("unknown language %.20q: choose %s", name, Choices())
}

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

func match(name string) (Language, bool) {
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	tag, err := language.Parse(name)
	if err != nil {
		return "", false
	}
	// Matching the base alone keeps a near miss, such as Galician, from hiding
	// the user's own second choice.
	base, confidence := tag.Base()
	for _, lang := range Languages() {
		if confidence == language.Exact && base.String() == string(lang) {
			return lang, true
		}
	}
	return "", false
}
