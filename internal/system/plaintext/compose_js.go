package plaintext

import (
	"strings"
	"syscall/js"
	"unicode"
)

// compose returns text in Unicode's form NFC, by the tables that a browser already has.
func compose(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return js.Global().Get("String").New(text).Call("normalize").String()
}
