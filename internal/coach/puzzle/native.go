//go:build !js

package puzzle

import (
	"crypto/sha256"
	_ "embed" // for the collection
	"encoding/base32"
	"strings"

	"example.com/oware"
)

//go:embed puzzles.txt
var puzzleFile string

func idOf(p oware.Position) string {
	sum := sha256.Sum256([]byte(p.String()))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5])[:6])
}
