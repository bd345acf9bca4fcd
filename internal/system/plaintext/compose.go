//go:build !js

package plaintext

import "golang.org/x/text/unicode/norm"

// compose returns text in Unicode's form NFC.
func compose(text string) string { return norm.NFC.String(text) }
