package puzzle

import (
	"strings"
	"sync"

	"example.com/oware"
)

// idOf trusts the collection's ids, which the tests check. A browser meets no
// other puzzle, and crypto/sha256 would bring all of Go's FIPS module with it.
func idOf(p oware.Position) string { return writtenIDs()[p.String()] }

var writtenIDs = sync.OnceValue(func() map[string]string {
	ids := map[string]string{}
	for line := range strings.Lines(puzzleFile) {
		if fields := strings.Fields(line); len(fields) > positionField {
			ids[fields[positionField]] = fields[0]
		}
	}
	return ids
})

const positionField = 2
