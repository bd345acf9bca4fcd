package record

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/oware"
)

const (
	unfinished = "*"
	// The tags that keep what a record claimed, where its moves say otherwise.
	originalResult      = "OriginalResult"
	originalTermination = "OriginalTermination"
)

var (
	pgnResults  = map[oware.Winner]string{oware.SouthWins: "1-0", oware.NorthWins: "0-1", oware.Draw: "1/2-1/2"}
	winnerNames = map[oware.Winner]string{oware.SouthWins: "South", oware.NorthWins: "North", oware.Draw: "Draw"}

	terminations = map[string]oware.Ending{
		"": "", "normal": "", "unterminated": "",
		"majority": oware.Majority, "famine": oware.Famine, "repetition": oware.Repetition, "agreement": oware.Agreement,
		"resignation": oware.Resignation, "resign": oware.Resignation, "time": oware.Time, "time forfeit": oware.Time,
	}
)

// A claim is what a record says of its game's end. Any part may be missing.
type claim struct {
	score  *[2]int
	winner oware.Winner
	ending oware.Ending
}

func isResult(text string) bool {
	_, ok := parseResult(text)
	return ok
}

// parseResult reads a result in seeds, or one that names the winner.
func parseResult(text string) (c claim, ok bool) {
	if !strings.Contains(text, "-") {
		return c, text == unfinished
	}
	for winner, result := range pgnResults {
		if text == result {
			return claim{winner: winner}, true
		}
	}
	left, right, _ := strings.Cut(text, "-")
	south, southDigits := leadingNumber(left)
	north, northDigits := leadingNumber(right)
	ok = southDigits == len(left) && northDigits == len(right) && left != "" && right != "" && len(text) <= len("48-48")
	return claim{score: &[2]int{south, north}}, ok
}

func (c claim) holds(o oware.Outcome) bool {
	return o.Over() && (c.score == nil || *c.score == o.Score) && cmp.Or(c.winner, o.Winner) == o.Winner && cmp.Or(c.ending, o.Ending) == o.Ending
}

// decision finds how the players could have ended a game as claimed. Seeds alone
// cannot tell a resignation, so that needs a named winner.
func (c claim) decision(game *oware.Game) (d Decision, found bool) {
	candidates := []Decision{{Ending: oware.Majority}, {Ending: oware.Agreement}, {oware.Resignation, c.winner}, {oware.Time, c.winner}}
	if c.score == nil && c.ending == "" && c.winner != oware.Draw {
		// A bare 1-0 is far more often a resignation than an agreement.
		candidates[1], candidates[2] = candidates[2], candidates[1]
	}
	for _, d := range candidates {
		if d.apply(game) != nil {
			continue
		}
		outcome := game.Outcome()
		game.Undo()
		if c.holds(outcome) {
			return Decision{outcome.Ending, outcome.Winner}, true
		}
	}
	return Decision{}, false
}

// conclude sets the record's decision from what the draft claims. The moves
// prevail over a claim that they contradict, which is kept in a tag.
func (d *draft) conclude(r *Record, game *oware.Game) {
	stated := d.tag("Result")
	if stated.Value = strings.ReplaceAll(straighten.Replace(stated.Value), " ", ""); stated.Value == "" || stated.Value == unfinished {
		stated = lineTag{Tag{Value: d.result.text}, d.result.line}
	} else if closing := d.result.text; closing != "" && closing != unfinished && closing != stated.Value {
		if c, _ := parseResult(closing); !c.holds(game.Outcome()) {
			d.warn(newProblem(d.result.line, wrongResult, closing))
		}
	}
	c, readable := parseResult(cmp.Or(stated.Value, unfinished))
	termination, winner := d.tag("Termination"), d.tag("Winner")
	ending, known := terminations[strings.ToLower(termination.Value)]
	if c.ending = ending; !known {
		r.SetTag(originalTermination, termination.Value)
	}
	if named := winnerNamed(winner.Value, r); named != "" {
		if stores := game.Position().Stores(); stated.Value == fmt.Sprintf("%d-%d", stores[0], stores[1]) {
			c.score, c.winner = &stores, "" // here 1-0 is seeds
		}
		c.winner = cmp.Or(c.winner, named)
	}
	if d.resigned != nil {
		c = d.withResignation(c, game)
	}
	if c == (claim{}) && d.start.gathered && game.Len() == 0 && !game.Outcome().Over() {
		c.ending = oware.Agreement
	}

	borneOut := readable && (c == claim{} || c.holds(game.Outcome()))
	if readable && !borneOut {
		r.Decision, borneOut = c.decision(game)
	}
	if borneOut {
		return
	}
	if c.ending != "" || c.winner != "" && c.score != nil {
		// A miscounted score does not undo a resignation.
		r.Decision, _ = claim{winner: c.winner, ending: c.ending}.decision(game)
	}
	words := strings.Join(strings.Fields(fmt.Sprint(strings.Trim(stated.Value, unfinished), " ", winner.Value, " ", c.ending)), " ")
	r.SetTag(originalResult, cleanValue(words))
	d.warn(newProblem(cmp.Or(stated.line, termination.line, winner.line, d.lastMoveAt), wrongResult, words))
}

// withResignation adds a closing "resigns" to a claim. With no side and no winner
// named, the word stands in place of a move, and so is the mover's.
func (d *draft) withResignation(c claim, game *oware.Game) claim {
	beating := [2]oware.Winner{oware.South: oware.NorthWins, oware.North: oware.SouthWins}
	side, loser := d.resigned.text, game.Position().Turn()
	if side != "" {
		loser = sideNamed(side)
	}
	winner := cmp.Or(c.winner, game.Outcome().Winner, beating[loser])
	if side != "" && winner != beating[loser] {
		d.warn(newProblem(d.resigned.line, wrongResult, side+" resigns"))
	} else if !game.Outcome().Over() {
		c.winner, c.ending = winner, cmp.Or(c.ending, oware.Resignation)
	}
	return c
}

// winnerNamed reads a Winner tag, which gives a side or one player's name.
func winnerNamed(value string, r *Record) oware.Winner {
	for winner, name := range winnerNames {
		if strings.EqualFold(value, name) {
			return winner
		}
	}
	switch south, north := r.Tag("South"), r.Tag("North"); {
	case value == "" || south == north:
	case value == south:
		return oware.SouthWins
	case value == north:
		return oware.NorthWins
	}
	return ""
}
