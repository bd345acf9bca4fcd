package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var errEndless = errors.New("a line with no end")

// newLineScanner splits text at any kind of line end, after undoing UTF-16 or
// UTF-32. Of a line longer than MaxBytes it gives only the end, still over that limit.
func newLineScanner(r io.Reader) *bufio.Scanner {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(4) // the scanner meets any error again
	r = buffered
	if wide := wideEncoding(head); wide != nil {
		r = wide.NewDecoder().Reader(r)
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 4*MaxBytes)
	searched := 0 // so that a long line is searched once, however it arrives
	skipped := 0
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		i := bytes.IndexAny(data[searched:], "\r\n")
		end := searched + i
		searched = 0
		switch {
		case i < 0 && atEOF && len(data) > 0:
			return len(data), data, nil
		case skipped > abandonBytes:
			return 0, nil, errEndless
		case i < 0:
			searched = min(len(data), MaxBytes+1)
			skipped += len(data) - searched
			return len(data) - searched, nil, nil
		case data[end] == '\r' && end+1 == len(data) && !atEOF:
			searched = end
			return 0, nil, nil
		}
		if skipped = 0; bytes.HasPrefix(data[end:], []byte("\r\n")) {
			return end + 2, data[:end], nil
		}
		return end + 1, data[:end], nil
	})
	return lines
}

// wideEncoding knows UTF-16 and UTF-32 by their mark, or by the zero bytes of plain letters.
// BOMOverride knows neither UTF-32 nor unmarked UTF-16, and html/charset judges a
// file by its first kilobyte and brings every East Asian table with it.
func wideEncoding(head []byte) encoding.Encoding {
	switch text := string(head); {
	case text == "\xff\xfe\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case text == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasPrefix(text, "\xff\xfe"), len(text) > 1 && text[0] != 0 && text[1] == 0:
		return xunicode.UTF16(xunicode.LittleEndian, xunicode.UseBOM)
	case strings.HasPrefix(text, "\xfe\xff"), len(text) > 1 && text[0] == 0 && text[1] != 0:
		return xunicode.UTF16(xunicode.BigEndian, xunicode.UseBOM)
	}
	return nil
}

// isBinary knows the first line of a spreadsheet, a document, a picture or an archive.
func isBinary(line []byte) bool {
	for _, magic := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", `{\rtf`, "\x89PNG", "\xff\xd8\xff", "\x1f\x8b", "\x7fELF", "\x00\x00"} {
		if bytes.HasPrefix(line, []byte(magic)) {
			return true
		}
	}
	return false
}

// decodeLine reads a line as UTF-8 or, failing that, Windows-1252. Deciding by
// the line lets files that were joined together differ.
func decodeLine(line []byte) string {
	if !utf8.Valid(line) {
		return strings.Map(visible, fromWindows1252(line))
	}
	return strings.Map(visible, string(line))
}

// fromWindows1252 spares a browser the forty other code pages that come with x/text's.
func fromWindows1252(line []byte) string {
	const first = 0x80 // of the 32 bytes in which it differs from Latin-1
	own := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	text := make([]rune, len(line))
	for i, b := range line {
		if text[i] = rune(b); b >= first && int(b-first) < len(own) {
			text[i] = own[b-first]
		}
	}
	return string(text)
}

// visible makes every kind of space but the tab a plain one, and drops what
// could steer a terminal or hide in a word. The two joiners stay: some scripts
// and emoji need them.
func visible(r rune) rune {
	switch {
	case ' ' <= r && r <= '~', r == '\t', r == '\u200c', r == '\u200d':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf):
		return -1
	}
	return r
}

// cleanText makes text one line of visible characters, singly spaced.
func cleanText(text string) string {
	return composed(strings.Join(strings.Fields(strings.Map(visible, text)), " "))
}

// cleanComment also replaces braces, for which no reader has an escape.
func cleanComment(text string) string { return cleanText(braces.Replace(text)) }

var braces = strings.NewReplacer("{", "(", "}", ")")

// cleanValue also curls a quote before a bracket, where Aualé would end the tag
// in spite of the escape.
func cleanValue(text string) string {
	if text = cleanText(text); strings.Contains(text, `"`) {
		return quoteBeforeBracket().ReplaceAllString(text, "”$1")
	}
	return text
}

var quoteBeforeBracket = pattern(`"( ?\])`)

// excerpt shortens text for a message.
func excerpt(text string) string {
	const most = 40
	short := []rune(cleanText(text[:min(len(text), 8*most)]))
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
