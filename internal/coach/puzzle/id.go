//go:build !js

package puzzle

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"example.com/oware"
)

func idOf(p oware.Position) string {
	sum := sha256.Sum256([]byte(p.String()))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5])[:6])
}
