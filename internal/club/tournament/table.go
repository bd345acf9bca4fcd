package tournament

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
)

// Standings ranks the entrants, whose numbers are their places in Entrants, from 1.
func (t *Tournament) Standings() []crosstable.Standing {
	if !t.ByRounds() {
		return t.tallies()
	}
	return t.Table().Standings(t.TieBreaks, t.Format == RoundRobin)
}

// Table is a Swiss or a round robin with an entry for each pairing. It has no names.
func (t *Tournament) Table() crosstable.Table { return t.table(t.Legs) }

// TableOfGames has an entry for each game instead, as a tournament report does. An arena's or a class's are in each player's own order.
func (t *Tournament) TableOfGames() crosstable.Table { return t.table(1) }

func (t *Tournament) table(legs int) crosstable.Table {
	table, numbers := crosstable.Table{Rounds: t.AllRounds() * t.Legs / legs, Games: legs}, map[string]int{}
	for i, e := range t.Entrants {
		numbers[e.Member] = i + 1
	}
	for _, e := range t.Entrants {
		table.Players = append(table.Players, crosstable.Player{Rating: e.Rating, Entries: t.entries(e, legs, numbers)})
	}
	return table
}

func (t *Tournament) entries(e *Entrant, legs int, numbers map[string]int) (entries []crosstable.Entry) {
	if !t.ByRounds() {
		for game := range slices.Chunk(e.Games, 1) {
			entries = append(entries, entryOf(e.Member, game, numbers))
		}
		return entries
	}
	for round := 1; round <= t.Round() || round == t.Round()+1 && t.Format == Swiss && e.sitsOut(round); round++ {
		games := e.gamesOf(round)
		for part := range t.Legs / legs {
			if len(games) < t.Legs {
				entries = append(entries, t.unplayed(e, round, legs))
			} else {
				entries = append(entries, entryOf(e.Member, games[part*legs:][:legs], numbers))
			}
		}
	}
	return entries
}

// unplayed is a round with no opponent. A round robin's bye is only a rest.
func (t *Tournament) unplayed(e *Entrant, round, legs int) crosstable.Entry {
	kind, halves := crosstable.Absent, e.Absences[round]
	if t.Format == Swiss && round <= t.Round() && t.Byes[round-1] == e.Member {
		kind, halves = crosstable.Bye, 2
	}
	return crosstable.Entry{Kind: kind, Halves: halves * legs, Seeds: leastSeeds(halves) * legs}
}

// entryOf counts a game that has no result yet as drawn, which is how FIDE pairs around one.
func entryOf(member string, games []*Game, numbers map[string]int) crosstable.Entry {
	entry := crosstable.Entry{Kind: crosstable.Forfeit, Opponent: numbers[games[0].Opponent(member)], Side: oware.Side(games[0].SideOf(member))}
	for _, g := range games {
		if g.Result == nil {
			entry.Kind, entry.Halves = crosstable.Pending, entry.Halves+1
			continue
		}
		side := g.SideOf(member)
		entry.Halves, entry.Seeds = entry.Halves+g.Result.Halves(side), entry.Seeds+g.Result.seeds(side)
		if !g.Result.Forfeit {
			if entry.Wins += g.Result.Halves(side) / 2; entry.Kind != crosstable.Pending {
				entry.Kind = crosstable.Played
			}
		}
	}
	return entry
}
