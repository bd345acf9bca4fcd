package locale

import (
	"slices"
	"strings"
)

// Language is the code of a language that has a catalogue.
type Language string

// The languages.
const (
	English    Language = "en"
	Catalan    Language = "ca"
	French     Language = "fr"
	Spanish    Language = "es"
	Portuguese Language = "pt"
)

// Languages returns every language, English first.
func Languages() []Language { return []Language{English, Catalan, French, Spanish, Portuguese} }

// Choices lists the codes for a person to choose from, as in "ca, en or fr".
func Choices() string {
	var codes []string
	for _, lang := range slices.Sorted(slices.Values(Languages())) {
		codes = append(codes, string(lang))
	}
	return strings.Join(codes[:len(codes)-1], ", ") + " or " + codes[len(codes)-1]
}

// singular reports whether a count takes a plural's "one". Our Portuguese is European, in which zero does not.
func (l Language) singular(count int) bool {
	return count == 1 || count == -1 || count == 0 && l == French
}
