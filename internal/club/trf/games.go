package trf

import (
	"fmt"

	"example.com/oware/internal/club/crosstable"
)

// oneGameARound gives each game of a pairing a round of its own, since the format has no room for two.
func oneGameARound(t crosstable.Table) (crosstable.Table, error) {
	if t.Games < 2 {
		return t, nil
	}
	single := crosstable.Table{Games: 1, Rounds: 2 * t.Rounds, FirstSide: t.FirstSide}
	for number, p := range t.Players {
		var entries []crosstable.Entry
		for round, e := range p.Entries {
			games := e.Each
			if games == [2]crosstable.Game{} {
				if e.Kind == crosstable.Played {
					return t, fmt.Errorf("round %d of player %d lacks the result of each game", round+1, number+1)
				}
				games = [2]crosstable.Game{{Kind: e.Kind, Halves: (e.Halves + 1) / 2}, {Kind: e.Kind, Halves: e.Halves / 2}}
			}
			entries = append(entries,
				crosstable.Entry{Kind: games[0].Kind, Opponent: e.Opponent, Side: e.Side, Halves: games[0].Halves},
				crosstable.Entry{Kind: games[1].Kind, Opponent: e.Opponent, Side: e.Side.Other(), Halves: games[1].Halves})
		}
		p.Entries = entries
		single.Players = append(single.Players, p)
	}
	return single, nil
}
