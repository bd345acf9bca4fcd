package plaintext

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestWindows1252AgreesWithTheLibrary(t *testing.T) {
	for b := range 256 {
		if got, want := fromWindows1252([]byte{byte(b)}), string(charmap.Windows1252.DecodeByte(byte(b))); got != want {
			t.Errorf("%#x is %q, want %q", b, got, want)
		}
	}
}
