package server

import (
	"errors"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// These are the types of web/src/api/types.ts, which explains their fields.

// numbers keeps JSON from writing pits or marks as text.
func numbers[T ~uint8](values []T) []int {
	list := make([]int, len(values))
	for i, value := range values {
		list[i] = int(value)
	}
	return list
}

type position struct {
	Pits   [oware.Pits]int `json:"pits"`
	Stores [2]int          `json:"stores"`
	Turn   oware.Side      `json:"turn"`
	Text   string          `json:"text"`
}

func newPosition(p oware.Position) position {
	view := position{Stores: p.Stores(), Turn: p.Turn(), Text: p.String()}
	for pit := range view.Pits {
		view.Pits[pit] = p.Seeds(oware.Pit(pit))
	}
	return view
}

type outcome struct {
	Ending   *oware.Ending `json:"ending"`
	Winner   *oware.Winner `json:"winner"`
	Score    [2]int        `json:"score"`
	Gathered [2]int        `json:"gathered"`
	Result   string        `json:"result"`
	Reason   string        `json:"reason"`
}

func newOutcome(o oware.Outcome, turn oware.Side, words *locale.Catalogue) outcome {
	view := outcome{Score: o.Score, Gathered: o.Gathered}
	switch {
	case o.Over():
		view.Ending, view.Winner, view.Result, view.Reason = &o.Ending, &o.Winner, words.Result(o), words.Ending(o, turn)
	case o.Winner != "":
		view.Winner, view.Reason = &o.Winner, words.Settled(o)
	}
	return view
}

type haul struct {
	Pit   int         `json:"pit"`
	Seeds int         `json:"seeds"`
	To    *oware.Side `json:"to,omitempty"`
}

func newHauls(hauls []oware.Haul) []haul {
	views := make([]haul, len(hauls))
	for i, h := range hauls {
		views[i] = haul{Pit: int(h.Pit), Seeds: h.Seeds}
	}
	return views
}

// newGathering says which seeds make up what each side gathered: those of its
// own row first, and then the other's, as when awari shares the board evenly.
func newGathering(p oware.Position, o oware.Outcome) []haul {
	hauls, owed, left := []haul{}, o.Gathered, newPosition(p).Pits
	for _, across := range []oware.Side{0, 1} {
		for pit := range left {
			to := oware.Pit(pit).Side() ^ across
			if seeds := min(left[pit], owed[to]); seeds > 0 {
				hauls = append(hauls, haul{pit, seeds, &to})
				left[pit] -= seeds
				owed[to] -= seeds
			}
		}
	}
	return hauls
}

type account struct {
	Pit       int        `json:"pit"`
	Letter    oware.Move `json:"letter"`
	Side      oware.Side `json:"side"`
	Number    string     `json:"number"`
	Sown      []int      `json:"sown"`
	Skipped   bool       `json:"skipped"`
	Harvest   []haul     `json:"harvest"`
	Cancelled []haul     `json:"cancelled"`
	Repeats   bool       `json:"repeats"`
	After     position   `json:"after"`
	Gathering []haul     `json:"gathering"`
	Outcome   outcome    `json:"outcome"`
	Told      string     `json:"told"`
}

func newAccount(game *oware.Game, a oware.Account, movesBefore int, words *locale.Catalogue) account {
	return account{
		int(a.Move), a.Move, a.Move.Side(), game.MoveNumber(movesBefore), numbers(a.Sown), a.Skipped, newHauls(a.Harvest), newHauls(a.Cancelled),
		a.Repeats, newPosition(a.After), newGathering(a.After, a.Outcome), newOutcome(a.Outcome, a.After.Turn(), words), words.Move(a),
	}
}

// newAccounts gives a game's moves but for the first so many.
func newAccounts(game *oware.Game, skip int, words *locale.Catalogue) []account {
	accounts := make([]account, 0, game.Len()-skip)
	for n := skip; n < game.Len(); n++ {
		accounts = append(accounts, newAccount(game, game.Account(n), n, words))
	}
	return accounts
}

type option struct {
	Account *account `json:"account"`
	Text    string   `json:"text"`
	Warning string   `json:"warning,omitempty"`
}

type spot struct {
	Position  position           `json:"position"`
	Options   [oware.Pits]option `json:"options"`
	Outcome   outcome            `json:"outcome"`
	Gathering []haul             `json:"gathering"`
}

func newSpot(game *oware.Game, words *locale.Catalogue) spot {
	p, o := game.Position(), game.Outcome()
	view := spot{Position: newPosition(p), Outcome: newOutcome(o, p.Turn(), words), Gathering: newGathering(p, o)}
	for pit := range view.Options {
		a, err := game.Preview(oware.Move(pit))
		if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
			view.Options[pit].Text = words.Illegal(illegal)
			continue
		}
		view.Options[pit] = option{Account: new(newAccount(game, a, game.Len(), words)), Text: words.Preview(a)}
		if a.Outcome.Ending == oware.Repetition {
			view.Options[pit].Warning = words.T("warning.repetition", locale.With{
				"Pit": a.Move, "South": a.Outcome.Score[oware.South], "North": a.Outcome.Score[oware.North],
			})
		}
	}
	return view
}
