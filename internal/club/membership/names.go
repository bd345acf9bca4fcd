package membership

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// NameKey is the same for two tidy names that differ only in case or in how they are encoded.
// It is empty for one that shows nothing.
func NameKey(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(name))))
}

// NameStanding is how a name on a list stands with a club.
type NameStanding string

// The standings.
const (
	NameNew      NameStanding = "new"
	NameRepeated NameStanding = "repeated" // it is higher up the list too
	NamePresent  NameStanding = "present"  // a member has it
	NameChanged  NameStanding = "changed"  // a member had it, before a renaming or a merging
	NameGone     NameStanding = "gone"     // somebody had it who has left or been removed
)

// ListedName is a name on a list.
type ListedName struct {
	Name     string       `json:"name"`
	Standing NameStanding `json:"standing"`
	Now      string       `json:"now,omitempty"` // what a changed name has become
}

// Compare says how each name stands with all who are or were in a club.
func Compare(names []string, members []Member) []ListedName {
	byID := map[string]Member{}
	for _, m := range members {
		byID[m.ID] = m
	}
	known := map[string]ListedName{}
	for _, m := range members {
		now := byID[cmp.Or(m.MergedInto, m.ID)]
		for _, key := range []string{NameKey(m.Name), NameKey(m.CameAs)} {
			switch {
			case m.Belongs() && key == NameKey(m.Name):
				known[key] = ListedName{Standing: NamePresent}
			case now.Belongs() && known[key].Standing != NamePresent:
				known[key] = ListedName{Standing: NameChanged, Now: now.Name}
			case known[key].Standing == "":
				known[key] = ListedName{Standing: NameGone}
			}
		}
	}
	listed := make([]ListedName, len(names))
	for i, name := range names {
		key := NameKey(name)
		listed[i] = ListedName{name, cmp.Or(known[key].Standing, NameNew), known[key].Now}
		known[key] = ListedName{Standing: NameRepeated}
	}
	return listed
}
