// Package wire holds all that the core is asked and answers. The page's types are
// generated from these. The page knows no rules, so an answer has the legal moves,
// their accounts and their sentences.
//
// A pit is a number: 0 to 5 are South's A to F, and 6 to 11 are North's a to f.
// A pair is South's figure, then North's.
package wire

import (
	"errors"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// numbers keeps JSON from writing pits or marks as text.
func numbers[T ~uint8](values []T) []int {
	list := make([]int, len(values))
	for i, value := range values {
		list[i] = int(value)
	}
	return list
}

// Position is the seeds, and whose turn it is.
type Position struct {
	Pits   [oware.Pits]int `json:"pits"`
	Stores [2]int          `json:"stores"`
	Turn   oware.Side      `json:"turn"`
	Text   string          `json:"text"` // as in 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
}

// NewPosition is a position as it is sent.
func NewPosition(p oware.Position) Position {
	view := Position{Stores: p.Stores(), Turn: p.Turn(), Text: p.String()}
	for pit := range view.Pits {
		view.Pits[pit] = p.Seeds(oware.Pit(pit))
	}
	return view
}

// Outcome is how a game stands.
type Outcome struct {
	Ending   *oware.Ending `json:"ending"`   // null while play goes on
	Winner   *oware.Winner `json:"winner"`   // may be known before the game ends
	Score    [2]int        `json:"score"`    // with any gathering
	Gathered [2]int        `json:"gathered"` // what each side took from the board at the end
	Result   string        `json:"result"`   // who won
	Reason   string        `json:"reason"`   // how it ended, or that 25 seeds have settled it
}

func newOutcome(o oware.Outcome, turn oware.Side, words *locale.Catalogue) Outcome {
	view := Outcome{Score: o.Score, Gathered: o.Gathered}
	switch {
	case o.Over():
		view.Ending, view.Winner, view.Result, view.Reason = &o.Ending, &o.Winner, words.Result(o), words.Ending(o, turn)
	case o.Winner != "":
		view.Winner, view.Reason = &o.Winner, words.Settled(o)
	}
	return view
}

// Haul is the seeds taken from one pit.
type Haul struct {
	Pit   int `json:"pit"`
	Seeds int `json:"seeds"`
}

func newHauls(hauls []oware.Haul) []Haul {
	views := make([]Haul, len(hauls))
	for i, h := range hauls {
		views[i] = Haul{int(h.Pit), h.Seeds}
	}
	return views
}

// Gathered is a heap that leaves the board at the end, and whose store it goes to.
type Gathered struct {
	Haul
	To oware.Side `json:"to"`
}

// newGathering says which seeds make up what each side gathered: those of its
// own row first, and then the other's, as when awari shares the board evenly.
func newGathering(p oware.Position, o oware.Outcome) []Gathered {
	heaps, owed, left := []Gathered{}, o.Gathered, NewPosition(p).Pits
	for _, across := range []oware.Side{0, 1} {
		for pit := range left {
			to := oware.Pit(pit).Side() ^ across
			if seeds := min(left[pit], owed[to]); seeds > 0 {
				heaps = append(heaps, Gathered{Haul{pit, seeds}, to})
				left[pit] -= seeds
				owed[to] -= seeds
			}
		}
	}
	return heaps
}

// Account is a move, step by step.
type Account struct {
	Pit       int        `json:"pit"`
	Letter    oware.Move `json:"letter"`
	Side      oware.Side `json:"side"`
	Number    string     `json:"number"`    // as a record prints it: "3." or "3..."
	Sown      []int      `json:"sown"`      // the pit that receives each seed, in order
	Skipped   bool       `json:"skipped"`   // the sowing went past its own pit
	Harvest   []Haul     `json:"harvest"`   // from the landing pit backwards
	Cancelled []Haul     `json:"cancelled"` // what a grand slam would have taken
	Slam      bool       `json:"slam"`      // the harvest took all the opponent's seeds
	Again     bool       `json:"again"`     // the game goes on, and the same side moves again
	Repeats   bool       `json:"repeats"`
	After     Position   `json:"after"` // before any gathering
	Gathering []Gathered `json:"gathering"`
	Outcome   Outcome    `json:"outcome"`
	Told      string     `json:"told"` // the move in words, once played
}

func newAccount(game *oware.Game, a oware.Account, movesBefore int, words *locale.Catalogue) Account {
	return Account{
		int(a.Move), a.Move, a.Move.Side(), game.MoveNumber(movesBefore), numbers(a.Sown), a.Skipped, newHauls(a.Harvest), newHauls(a.Cancelled),
		a.Slam, a.Again, a.Repeats, NewPosition(a.After), newGathering(a.After, a.Outcome), newOutcome(a.Outcome, a.After.Turn(), words), words.Move(a),
	}
}

// newAccounts gives a game's moves but for the first so many.
func newAccounts(game *oware.Game, skip int, words *locale.Catalogue) []Account {
	accounts := make([]Account, 0, game.Len()-skip)
	for n := skip; n < game.Len(); n++ {
		accounts = append(accounts, newAccount(game, game.Account(n), n, words))
	}
	return accounts
}

// Option is what choosing a pit would do.
type Option struct {
	Account *Account `json:"account"`           // null if the pit cannot be played
	Text    string   `json:"text"`              // where it lands and what it takes, or why it cannot be played
	Warning string   `json:"warning,omitempty"` // that it would end the game by repetition
}

// Spot is a position in a game, with all that a board needs to play it.
type Spot struct {
	Position  Position           `json:"position"`
	Options   [oware.Pits]Option `json:"options"`
	Outcome   Outcome            `json:"outcome"`
	Gathering []Gathered         `json:"gathering"`
}

func newSpot(game *oware.Game, words *locale.Catalogue) Spot {
	p, o := game.Position(), game.Outcome()
	view := Spot{Position: NewPosition(p), Outcome: newOutcome(o, p.Turn(), words), Gathering: newGathering(p, o)}
	for pit := range view.Options {
		a, err := game.Preview(oware.Move(pit))
		if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
			view.Options[pit].Text = words.Illegal(illegal)
			continue
		}
		view.Options[pit] = Option{Account: new(newAccount(game, a, game.Len(), words)), Text: words.Preview(a)}
		if a.Outcome.Ending == oware.Repetition {
			view.Options[pit].Warning = words.T("warning.repetition", locale.With{
				"Pit": a.Move, "South": a.Outcome.Score[oware.South], "North": a.Outcome.Score[oware.North],
			})
		}
	}
	return view
}
