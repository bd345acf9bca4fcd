package library

import (
	"bytes"
	"unicode"
)

// words are those of a search. Each must begin a word of what is found.
type words struct {
	sought [][]byte // each after a space
	text   []byte   // used again for every game
}

func wordsOf(query string) *words {
	w := new(words)
	for _, word := range bytes.Fields(fold(nil, query)) {
		w.sought = append(w.sought, append([]byte{' '}, word...))
	}
	return w
}

func (w *words) areIn(texts ...string) bool {
	return len(w.sought) == 0 || w.leadingIn(texts...) == len(w.sought)
}

// leadingIn counts how many of the first words are in some texts.
func (w *words) leadingIn(texts ...string) (n int) {
	w.text = fold(w.text[:0], texts...)
	for n < len(w.sought) && bytes.Contains(w.text, w.sought[n]) {
		n++
	}
	return n
}

// The letters of the five languages, Akan, Ewe and Yoruba that a keyboard may lack. Unicode's own tables would weigh on the first visit.
var marked, plain = []rune("àáâãäåçèéêëìíîïñòóôõöùúûüýÿɛɔŋɖƒʋẹọṣ"), "aaaaaaceeeeiiiinooooouuuuyyeondfveos"

// fold appends the words of some texts, each after a space, with no capitals, accents or punctuation.
func fold(to []byte, texts ...string) []byte {
	for _, text := range texts {
		to = append(to, ' ')
		for _, r := range text {
			switch {
			case 'A' <= r && r <= 'Z':
				to = append(to, byte(r-'A'+'a'))
			case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
				to = append(to, byte(r))
			case r < 0xc0, r == '’', r == '–':
				to = append(to, ' ')
			case r < 0x300 || r > 0x36f: // not a combining accent
				to = appendPlain(to, unicode.ToLower(r))
			}
		}
	}
	return to
}

func appendPlain(to []byte, r rune) []byte {
	for n, letter := range marked {
		if letter == r {
			return append(to, plain[n])
		}
	}
	return append(to, string(r)...)
}
