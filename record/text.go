package record

import (
	"strings"

	"example.com/oware/internal/system/plaintext"
)

// cleanComment also replaces braces, for which no reader has an escape.
func cleanComment(text string) string { return plaintext.Clean(braces.Replace(text)) }

var braces = strings.NewReplacer("{", "(", "}", ")")

// cleanValue also curls a quote before a bracket, where Aualé would end the tag
// in spite of the escape.
func cleanValue(text string) string {
	if text = plaintext.Clean(text); strings.Contains(text, `"`) {
		return quoteBeforeBracket().ReplaceAllString(text, "”$1")
	}
	return text
}

var quoteBeforeBracket = pattern(`"( ?\])`)

// excerpt shortens text for a message.
func excerpt(text string) string {
	const most = 40
	short := []rune(plaintext.Clean(text[:min(len(text), 8*most)]))
	if len(short) > most {
		return string(short[:most]) + "…"
	}
	return string(short)
}

// straighten undoes a word processor's dashes, dots and quotes in notation.
var straighten = strings.NewReplacer(
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "…", "...", "½", "1/2", "“", `"`, "”", `"`, "×", "x",
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// leadingNumber returns the number that text starts with, and its length in digits.
func leadingNumber(text string) (n, digits int) {
	const ceiling = 1 << 24
	for ; digits < len(text) && isDigit(text[digits]); digits++ {
		n = min(ceiling, 10*n+int(text[digits]-'0'))
	}
	return n, digits
}
