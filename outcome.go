package oware

import "example.com/oware/internal/core/board"

// Ending is the way in which a game ended. It is empty while play goes on.
type Ending string

// The endings.
const (
	Majority    Ending = "majority"
	Famine      Ending = "famine"
	Repetition  Ending = "repetition"
	Agreement   Ending = "agreement"
	Resignation Ending = "resignation"
	Time        Ending = "time"
	Abandonment Ending = "abandonment" // a player left
	AgreedDraw  Ending = "draw"        // stated by a record, on an open board
)

// Winner is who won a game. It is empty while that is open.
type Winner string

// The winners.
const (
	SouthWins Winner = "south"
	NorthWins Winner = "north"
	Draw      Winner = "draw"
)

// Is reports whether the winner is the given side.
func (w Winner) Is(s Side) bool { return w == winnerOf(s) }

func winnerOf(s Side) Winner { return Winner(s.String()) }

// Outcome is how a game stands.
type Outcome struct {
	// Ending is empty while play goes on.
	Ending Ending
	// Winner is set once it is known: under Traditional, 25 seeds settle it
	// before the game ends.
	Winner Winner
	// Score is each side's store and what it gathered, indexed by Side.
	Score [2]int
	// Gathered is what each side took from the board when the game ended.
	Gathered [2]int
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Ending != "" }

// judge says how a game stands at p, given the boards before it.
func judge(p Position, earlier []board.Board, rules Rules) Outcome {
	b, set := board.Board(p), rules.set()
	switch {
	case b.Settled() && !set.PlayedOut:
		return count(p, Majority, 0, 0)
	case b.Sowable() == 0:
		return gather(p, Famine)
	case set.Circle != board.ByAgreement && b.RepetitionCounts(set.Circle) && b.Repeats(earlier):
		own, opp := b.RepetitionShares(set.SharesEvenly)
		return count(p, Repetition, own, opp)
	case b.Settled():
		return count(p, "", 0, 0)
	}
	return Outcome{Score: p.Stores()}
}

// gather ends a game with each player taking their own row.
func gather(p Position, ending Ending) Outcome {
	own, opp := board.Board(p).Rows()
	return count(p, ending, own, opp)
}

// count scores a game in which the mover and the opponent take so many more seeds.
func count(p Position, ending Ending, own, opp int) Outcome {
	o := Outcome{Ending: ending, Winner: Draw, Score: p.Stores(), Gathered: p.bySide(own, opp)}
	o.Score[South] += o.Gathered[South]
	o.Score[North] += o.Gathered[North]
	if o.Score[South] > o.Score[North] {
		o.Winner = SouthWins
	} else if o.Score[North] > o.Score[South] {
		o.Winner = NorthWins
	}
	return o
}
