package puzzle

import (
	"errors"
	"slices"
	"strings"

	"example.com/oware"
)

// puzzleFile is left out of the module, for which a first visit waits.
var puzzleFile string

// Supply gives a browser its collection, before any other use of this package.
func Supply(file []byte) error {
	text := string(file)
	if !strings.HasPrefix(text, puzzleHeader+"\n") {
		return errors.New("not a collection of puzzles")
	}
	puzzleFile = text
	return nil
}

// idOf trusts the collection's ids, which the tests check. A browser meets no
// other puzzle, and crypto/sha256 would bring all of Go's FIPS module with it.
func idOf(p oware.Position) string {
	text := p.String()
	return entries()[slices.IndexFunc(entries(), func(e entry) bool { return e.position == text })].id
}
