//go:build !js

package record

import "golang.org/x/text/unicode/norm"

// composed returns text in Unicode's form NFC.
func composed(text string) string { return norm.NFC.String(text) }
