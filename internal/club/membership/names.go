package membership

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameKey is the same for two tidy names that differ only in case or in how they are encoded.
// It is empty for one that shows nothing.
func NameKey(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(name))))
}
