package review

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// ReasonKind names a fact about the board for which a move is worse than another.
type ReasonKind string

// The reasons. With none, a fault is told only as the engine's opinion.
const (
	MissedHarvest   ReasonKind = "missed"
	IgnoresThreat   ReasonKind = "ignored-threat"
	GivesHarvest    ReasonKind = "gives"
	LetsBigPit      ReasonKind = "big-pit"
	AllowsDouble    ReasonKind = "double-threat"
	MissedLater     ReasonKind = "missed-later"
	MissedSacrifice ReasonKind = "sacrifice"
	IntoFamine      ReasonKind = "famine"
	MissedFamine    ReasonKind = "starving"
	IntoCircle      ReasonKind = "circle"
	SpendsKroo      ReasonKind = "kroo-spent"
	OverfillsKroo   ReasonKind = "kroo-overfilled"
	MissedKroo      ReasonKind = "kroo-built"
	MissedThreat    ReasonKind = "missed-threat"
	LosesTempo      ReasonKind = "tempo"
	SendsAcross     ReasonKind = "seeds-across"
	EmptiesRow      ReasonKind = "seeds-at-home"
	LosesChoice     ReasonKind = "empty-pits"
)

// Reason is a claim that a player can check on the board.
type Reason struct {
	Kind ReasonKind
	// After moves of the line played, or of the better one, lead to the board that shows it.
	InBetter bool
	After    int
	// From is the pits whose sowing it is about, and Pits those taken, threatened or counted.
	From, Pits []oware.Pit
	// Seeds is the number that it states: a harvest, a gathering or a kroo.
	Seeds int
	// Played and Better are what it counts in each line, for the mover and then for the opponent.
	Played, Better [2]int
	// Parry is how the better move meets a threat.
	Parry motif.Answer
	// Left, if not nil, is the biggest harvest that the better move leaves to the reply.
	Left *int
}

const (
	// A harvest explains a fault only if it comes this soon, and the lines still
	// differ by it at the next horizon.
	harvestHorizon = 6
	netHorizon     = 8
	farHorizon     = 12
	endHorizon     = 14
	leastHarvest   = 2
)

// comparison is the line played and the better one, from the same board.
type comparison struct {
	game           *oware.Game
	mover          oware.Side
	played, better []oware.Account
}

func compare(game *oware.Game, played, better []oware.Move) comparison {
	return comparison{game, played[0].Side(), motif.Accounts(game, played), motif.Accounts(game, better)}
}

// findReason gives the first reason that holds, from the plainest to the most strategic.
func findReason(game *oware.Game, played, better []oware.Move) Reason {
	c := compare(game, played, better)
	for _, find := range []func() Reason{
		c.atOnce, c.soon, c.ending, c.kroo, c.tempoAtOnce, c.far, c.sentAcross, c.tempo, c.choices, c.seedsAtHome, c.missedThreat,
	} {
		if reason := find(); reason.Kind != "" {
			return reason
		}
	}
	return Reason{}
}

// board is the game after the first moves of a line.
func (c comparison) board(line []oware.Account, moves int) *oware.Game {
	game := c.game
	for _, a := range line[:moves] {
		game = motif.After(game, a.Move)
	}
	return game
}

// cost is the seeds by which the line played is behind the better one, within so many moves.
func (c comparison) cost(horizon int) int {
	// A line that was cut short may lack a recapture, so both are compared only that far.
	for _, line := range [][]oware.Account{c.played, c.better} {
		if !line[len(line)-1].Outcome.Over() {
			horizon = min(horizon, len(line))
		}
	}
	return motif.NetGain(within(c.better, horizon), c.mover) - motif.NetGain(within(c.played, horizon), c.mover)
}

func within(line []oware.Account, moves int) []oware.Account { return line[:min(len(line), moves)] }
