package board

import (
	"slices"
	"testing"
)

func TestANewRowSharesTablesOnlyWithTheSameMoves(t *testing.T) {
	released := ruleSets
	defer func() { ruleSets = released }()
	added := Rules(len(released))
	ruleSets = slices.Concat(released, []RuleSet{{}})
	for moves, want := range map[MoveRules]Rules{{}: Abapa, {Slam: LastResort}: Awari, {Slam: 99}: added} {
		ruleSets[added] = RuleSet{Name: "new", Moves: moves, Circle: WithBothRows}
		if got := added.Family(); got != want {
			t.Errorf("a set with the moves %+v has the tables of set %d, want %d", moves, got, want)
		}
	}
}
