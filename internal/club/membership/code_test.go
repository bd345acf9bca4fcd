package membership

import (
	"strings"
	"testing"
)

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"01CD-258V": "01CD258V", "oicd zsbu": "01CD258V", "０１ＣＤ–２５８Ｖ": "01CD258V",
		"": "", "01CD-258": "", "01CD-258VV": "", "01AD-258V": "", "01ЖD-258": "",
	} {
		if code, possible := ReadCode(typed); possible != (want != "") || possible && code != want {
			t.Errorf("%q: %q, %v", typed, code, possible)
		}
	}
}

func FuzzReadCode(f *testing.F) {
	f.Add(NewCode())
	f.Add(strings.ToLower(ShowCode(NewCode())))
	f.Fuzz(func(t *testing.T, typed string) {
		if code, possible := ReadCode(typed); possible {
			if again, ok := ReadCode(ShowCode(code)); !ok || again != code {
				t.Errorf("%q is %q, and then %q", typed, code, again)
			}
		}
	})
}
