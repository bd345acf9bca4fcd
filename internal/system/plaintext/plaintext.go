// Package plaintext turns a file's bytes into lines of text, however it was saved.
package plaintext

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

// ErrEndless is the error of a scanner that gave up on a line.
var ErrEndless = errors.New("a line with no end")

// Lines splits text at any kind of line end, after undoing UTF-16 or
// UTF-32. Of a line of more than longest bytes it gives only a part, still over that
// limit, and after abandon bytes of one it gives up.
func Lines(r io.Reader, longest, abandon int) *bufio.Scanner {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(4) // the scanner meets any error again
	r = buffered
	if wide := wideEncoding(head); wide != nil {
		r = wide.NewDecoder().Reader(r)
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, 4*longest)
	searched := 0 // so that a long line is searched once, however it arrives
	skipped := 0
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		i := bytes.IndexAny(data[searched:], "\r\n")
		end := searched + i
		searched = 0
		switch {
		case i < 0 && atEOF && len(data) > 0:
			return len(data), data, nil
		case skipped > abandon:
			return 0, nil, ErrEndless
		case i < 0:
			searched = min(len(data), longest+1)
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

// IsBinary knows the first line of a spreadsheet, a document, a picture or an archive.
func IsBinary(line []byte) bool {
	for _, magic := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-", `{\rtf`, "\x89PNG", "\xff\xd8\xff", "\x1f\x8b", "\x7fELF", "\x00\x00"} {
		if bytes.HasPrefix(line, []byte(magic)) {
			return true
		}
	}
	return false
}

// Decode reads a line as UTF-8 or, failing that, Windows-1252. Deciding by
// the line lets files that were joined together differ.
func Decode(line []byte) string {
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

// Clean makes text one line of visible characters, singly spaced.
func Clean(text string) string {
	return compose(strings.Join(strings.Fields(strings.Map(visible, text)), " "))
}
