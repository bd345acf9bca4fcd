package membership

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// codeLetters has no vowel, so that a code spells nothing, and no two signs that look alike.
	codeLetters = "0123456789CDFHJKMNPRTVWXY"
	codeLength  = 8 // 37 bits
)

var lookAlikes = strings.NewReplacer("O", "0", "Q", "0", "I", "1", "L", "1", "Z", "2", "S", "5", "G", "6", "B", "8", "U", "V")

// NewCode returns a code for joining a club.
func NewCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		letter, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeLetters)))) // it never fails
		code[i] = codeLetters[letter.Int64()]
	}
	return string(code)
}

// ReadCode returns the code that somebody meant to type, and whether it could be one.
func ReadCode(typed string) (code string, possible bool) {
	code = lookAlikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKD.String(typed)))
	return code, len(code) == codeLength && strings.Trim(code, codeLetters) == ""
}

// ShowCode writes a code in two halves, which are easier to copy.
func ShowCode(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }
