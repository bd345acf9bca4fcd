package oware

import (
	"fmt"
	"slices"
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
	// Ouri is the game of Portugal's schools, and one form of Cape Verde's Ouril.
	// A pit of one seed may be sown only if no fuller pit can be. A grand slam
	// harvests, and the same player moves again. It ends as PlayStrategy does.
	Ouri = Rules(board.Ouri)
	// Ayo is the Yoruba Ayo olopon. It has Awari's grand slam, and ends as PlayStrategy does.
	Ayo = Rules(board.Ayo)
)

// AllRules returns every rule set, in the order in which to offer them.
func AllRules() []Rules {
	all := []Rules{Traditional} // a newcomer's game comes first
	for _, specialist := range []bool{false, true} {
		for _, r := range board.AllRules() {
			if r.Set().Specialist == specialist && !slices.Contains(all, Rules(r)) {
				all = append(all, Rules(r))
			}
		}
	}
	return all
}

// ParseRules reads a rule set's name, in any letter case.
func ParseRules(name string) (Rules, error) {
	var known []string
	for _, r := range AllRules() {
		if strings.EqualFold(strings.TrimSpace(name), r.String()) {
			return r, nil
		}
		known = append(known, r.String())
	}
	last := len(known) - 1
	return 0, fmt.Errorf("unknown rules %.40q: choose %s or %s", name, strings.Join(known[:last], ", "), known[last])
}

// String returns the name that ParseRules reads.
func (r Rules) String() string {
	if name := r.set().Name; name != "" {
		return name
	}
	return fmt.Sprintf("Rules(%d)", uint8(r))
}

func (r Rules) set() board.RuleSet { return board.Rules(r).Set() }

// MarshalText writes the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name.
func (r *Rules) UnmarshalText(text []byte) error { return unmarshal(r, ParseRules, text) }
