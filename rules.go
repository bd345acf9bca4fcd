package oware

import (
	"fmt"
	"strings"

	"example.com/oware/internal/core/board"
)

// Rules is a rule set. The zero value is Abapa.
type Rules uint8

const (
	// Abapa is the tournament game. It ends at 25 seeds and at the first repetition.
	Abapa = Rules(board.Abapa)
	// Traditional is played out for the margin: 25 seeds let either player
	// finish, and a vicious circle stops only by agreement.
	Traditional = Rules(board.Traditional)
	// PlayStrategy is Abapa, but a repetition counts only with seeds in both rows.
	PlayStrategy = Rules(board.PlayStrategy)
	// Awari is the game of computer science: Abapa with two changes. A
	// repetition shares the remaining seeds evenly, and a grand slam is legal
	// only as a last resort, when it does harvest.
	Awari = Rules(board.Awari)
)

var rulesNames = [...]string{
	Abapa: "abapa", Traditional: "traditional", PlayStrategy: "playstrategy", Awari: "awari",
}

// AllRules returns every rule set, in the order in which to offer them.
func AllRules() []Rules { return []Rules{Traditional, Abapa, PlayStrategy, Awari} }

// ParseRules reads a rule set's name, in any letter case.
func ParseRules(name string) (Rules, error) {
	for r, known := range rulesNames {
		if strings.EqualFold(strings.TrimSpace(name), known) {
			return Rules(r), nil
		}
	}
	return 0, fmt.Errorf("unknown rules %.40q: choose traditional, abapa, playstrategy or awari", name)
}

// String returns the name that ParseRules reads.
func (r Rules) String() string {
	if int(r) >= len(rulesNames) {
		return fmt.Sprintf("Rules(%d)", uint8(r))
	}
	return rulesNames[r]
}

// MarshalText writes the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name.
func (r *Rules) UnmarshalText(text []byte) error { return unmarshal(r, ParseRules, text) }
