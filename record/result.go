package record

import (
	"cmp"
	"fmt"
	"slices"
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
		"abandonment": oware.Abandonment, "abandoned": oware.Abandonment, "draw": oware.AgreedDraw,
	}
	forfeits = map[oware.Ending]func(*oware.Game, oware.Side) error{
		oware.Resignation: (*oware.Game).Resign, oware.Time: (*oware.Game).LoseOnTime, oware.Abandonment: (*oware.Game).Abandon,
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
// cannot tell a resignation or a draw, so those need to be named.
func (c claim) decision(game *oware.Game) (d Decision, found bool) {
	candidates := []Decision{{Ending: oware.Majority}, {Ending: oware.Agreement}, {cmp.Or(c.ending, oware.Resignation), c.winner}}
	if c.score == nil && c.ending == "" && c.winner != oware.Draw {
		// A bare 1-0 is far more often a resignation than an agreement.
		candidates[1], candidates[2] = candidates[2], candidates[1]
	}
	if c.winner == oware.Draw {
		candidates = append(candidates, Decision{Ending: oware.AgreedDraw})
	}
	for _, d := range candidates {
		if d.Ending == oware.Resignation && c.ending == "" && game.Outcome().Winner != "" || d.apply(game) != nil {
			continue // no resignation is guessed at once 25 seeds have settled the winner
		}
		outcome := game.Outcome()
		game.Undo()
		if c.holds(outcome) {
			return Decision{outcome.Ending, outcome.Winner}, true
		}
	}
	return Decision{}, false
}

// ruling returns what the rules make of a claim that the loser resigned, left or
// ran out of time: with 24 seeds or more in a store, it may be no loss.
func (c claim) ruling(game *oware.Game) (d Decision, found bool) {
	forfeit := forfeits[c.ending]
	if forfeit == nil || c.winner == "" || c.winner == oware.Draw {
		return Decision{}, false
	}
	loser := oware.South
	if c.winner.Is(loser) {
		loser = oware.North
	}
	if forfeit(game, loser) != nil {
		return Decision{}, false
	}
	defer game.Undo()
	return Decision{game.Outcome().Ending, game.Outcome().Winner}, true
}

// conclude sets the record's decision from what the draft claims. The moves
// prevail over a claim that they contradict, which is kept in a tag. It reports whether there is no such claim.
func (d *draft) conclude(r *Record, game *oware.Game) bool {
	stated, closingResult := d.tag("Result"), ""
	if stated.Value = strings.ReplaceAll(straighten.Replace(stated.Value), " ", ""); stated.Value == "" || stated.Value == unfinished {
		stated = lineTag{Tag{Value: d.result.text}, d.result.line}
	} else if closing := d.result.text; closing != "" && closing != unfinished && closing != stated.Value {
		closingResult = closing
	}
	c, readable := parseResult(cmp.Or(stated.Value, unfinished))
	termination, winner := d.tag("Termination"), d.tag("Winner")
	ending, known := terminations[strings.ToLower(termination.Value)]
	if d.tag("Result").Value == unfinished && cmp.Or(stated.Value, unfinished) == unfinished && d.resigned == nil {
		ending, winner = "", lineTag{} // Aualé leaves these as they were in a game that was played on
	}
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
	if !borneOut && (c.ending != "" || c.winner != "" && c.score != nil) {
		// A miscounted score does not undo a resignation.
		r.Decision, _ = claim{winner: c.winner, ending: c.ending}.decision(game)
	}
	// A result in the tags that we write stays as it was stored. Any other is held to the rules.
	stored := strings.EqualFold(termination.Value, string(c.ending)) && strings.EqualFold(winner.Value, winnerNames[c.winner]) && winner.Value != ""
	if ruled, found := c.ruling(game); found && !stored {
		r.Decision, borneOut = ruled, borneOut && ruled.Winner == c.winner
	}
	if closingResult != "" {
		d.checkClosing(closingResult, r.Decision, game)
	}
	words := strings.Trim(stated.Value, unfinished)
	if !borneOut {
		words = strings.Join(strings.Fields(fmt.Sprint(words, " ", winner.Value, " ", c.ending)), " ")
		d.warn(newProblem(cmp.Or(stated.line, termination.line, winner.line, d.lastMoveAt), wrongResult, words))
	}
	if !borneOut || len(d.overruled) > 0 {
		r.SetTag(originalResult, cleanValue(words+" "+strings.Join(d.overruled, " ")))
		return false
	}
	return true
}

// checkClosing compares the result after the moves with how the tags had the game end.
func (d *draft) checkClosing(result string, decision Decision, game *oware.Game) {
	ended := game.Clone()
	if c, _ := parseResult(result); decision.apply(ended) != nil || !c.holds(ended.Outcome()) {
		d.overrule(d.result.line, result, game.Outcome().Over() || decision == Decision{})
	}
}

// overrule sets aside a statement that the moves contradict, or else the stated result does.
func (d *draft) overrule(line int, statement string, byMoves bool) {
	warning := newProblem(line, wrongResult, statement)
	if !byMoves {
		warning.sentence = twoResults
	}
	d.overruled = append(d.overruled, statement)
	d.warn(warning)
}

// withResignation adds a closing "resigns" to a claim. With no side and no winner
// named, the word stands in place of a move, and so is the mover's.
func (d *draft) withResignation(c claim, game *oware.Game) claim {
	beating := [2]oware.Winner{oware.South: oware.NorthWins, oware.North: oware.SouthWins}
	side, loser := d.resigned.text, game.Position().Turn()
	if side != "" {
		loser = d.sideCalled(side)
	}
	winner := cmp.Or(game.Outcome().Winner, c.winner, beating[loser])
	if side != "" && winner != beating[loser] {
		d.overrule(d.resigned.line, side+" resigns", game.Outcome().Winner != "")
	} else if !game.Outcome().Over() {
		c.winner, c.ending = cmp.Or(c.winner, winner), cmp.Or(c.ending, oware.Resignation)
	}
	return c
}

// sideCalled reads a side's name, or another program's for it. White and Black are surnames too, and then mean that player.
func (d *draft) sideCalled(word string) oware.Side {
	name, _ := standardName(word)
	side := sideNamed(name)
	isCalled := func(s oware.Side) bool {
		player := d.tag([]string{oware.South: "South", oware.North: "North"}[s]).Value
		return slices.Contains(strings.FieldsFunc(strings.ToLower(player), func(r rune) bool { return r == ' ' || r == ',' }), strings.ToLower(word))
	}
	if !sideHeader().MatchString(word) && isCalled(side.Other()) && !isCalled(side) {
		return side.Other()
	}
	return side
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
