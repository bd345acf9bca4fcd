package locale

import (
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// Side names a side.
func (c *Catalogue) Side(s oware.Side) string { return c.T("side." + s.String()) }

// Computer names the computer that plays at a level, 1 to 10.
func (c *Catalogue) Computer(level int) string {
	return c.T("player.computer", With{"Name": c.T("level." + strconv.Itoa(level)), "Level": level})
}

// Strength says in a line how a level plays.
func (c *Catalogue) Strength(level int) string {
	switch {
	case level <= 2:
		return c.T("strength.first")
	case level <= 4:
		return c.T("strength.casual")
	case level <= 7:
		return c.T("strength.keen")
	case level <= 9:
		return c.T("strength.strong")
	}
	return c.T("strength.full")
}

// Passage is a heading and its text.
type Passage struct{ Name, Text string }

// RuleSet names a rule set and says in a line what sets it apart.
func (c *Catalogue) RuleSet(r oware.Rules) Passage {
	return Passage{c.T("rules." + r.String() + ".name"), c.T("rules." + r.String() + ".about")}
}

var slamTexts = map[board.Slam]string{board.TakesNothing: "rule.grand-slam.text", board.LastResort: "rule.grand-slam.last-resort", board.MovesAgain: "rule.grand-slam.moves-again"}

// HowToPlay explains the game under a rule set.
func (c *Catalogue) HowToPlay(r oware.Rules) []Passage {
	moves := board.Rules(r).Set().Moves
	sow, slam := c.T("rule.sow.text"), c.T(slamTexts[moves.Slam])
	if moves.SinglesLast {
		sow += " " + c.T("rule.sow.singles-last")
	}
	return []Passage{
		{c.T("rule.aim.name"), c.T("rule.aim.text")},
		{c.T("rule.sow.name"), sow},
		{c.T("rule.harvest.name"), c.T("rule.harvest.text")},
		{c.T("rule.grand-slam.name"), slam},
		{c.T("rule.feed.name"), c.T("rule.feed.text")},
		{c.T("rule.end.name"), c.T("rule.end.text") + " " + c.T("rule.end."+r.String()) + " " + c.T("rule.end.result")},
	}
}

// Illegal says why a pit cannot be played.
func (c *Catalogue) Illegal(e *oware.IllegalMoveError) string {
	return c.T("violation."+string(e.Violation), With{"Pit": e.Move, "Opponent": c.Side(e.Move.Side().Other())})
}

// Move tells a move that has been played.
func (c *Catalogue) Move(a oware.Account) string {
	told := []string{c.T("move.sown", With{
		"Side": c.Side(a.Move.Side()), "Count": len(a.Sown), "Pit": a.Move, "Landing": a.Landing(),
	})}
	if a.Skipped {
		told = append(told, c.T("move.skipped", With{"Pit": a.Move}))
	}
	return strings.Join(append(told, c.harvest(a)...), " ")
}

// Preview tells what a move would do.
func (c *Catalogue) Preview(a oware.Account) string {
	told := append([]string{c.T("preview.landing", With{"Pit": a.Move, "Landing": a.Landing()})}, c.harvest(a)...)
	if a.Repeats {
		told = append(told, c.T("preview.repeats"))
	}
	if o := a.Outcome; o.Over() {
		told = append(told, c.T("preview.ends", With{"South": o.Score[oware.South], "North": o.Score[oware.North]}))
	}
	return strings.Join(told, " ")
}

func (c *Catalogue) harvest(a oware.Account) []string {
	if len(a.Cancelled) > 0 {
		return []string{c.T("move.grand-slam", With{"Opponent": c.Side(a.Move.Side().Other())})}
	}
	if len(a.Harvest) == 0 {
		return nil
	}
	told := []string{c.T("move.harvest", With{"Count": a.Harvested(), "Pits": c.Pits(a.Harvest)})}
	switch {
	case a.Again:
		return append(told, c.T("move.again", With{"Side": c.Side(a.Move.Side())}))
	case a.Slam:
		return append(told, c.T("move.slam"))
	}
	return told
}

// Pits names the pits of a harvest, as it follows a count of seeds. In English
// and French the sentence supplies the preposition.
func (c *Catalogue) Pits(harvest []oware.Haul) string {
	if len(harvest) == 0 {
		return ""
	}
	var pits []string
	for _, h := range harvest {
		pits = append(pits, h.Pit.String())
	}
	return c.T("move.pits", With{"Count": len(pits), "Pits": c.list(pits)})
}

// Spaced writes moves with a space between them.
func Spaced(moves []oware.Move) string {
	return strings.Join(strings.Split(oware.Letters(moves), ""), " ")
}

// Number writes a count with its thousands apart.
func (c *Catalogue) Number(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return c.T("number.thousands", With{"First": c.Number(n / 1000), "Last": strconv.FormatUint(1000+n%1000, 10)[1:]})
}

func (c *Catalogue) list(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return c.T("list.and", With{"First": strings.Join(items[:last], ", "), "Last": items[last]})
}

// Settled says that 25 seeds have decided a game that may still be played on.
func (c *Catalogue) Settled(o oware.Outcome) string {
	return c.T("standing.settled", With{"Side": c.Side(winner(o)), "Count": o.Score[winner(o)]})
}

// Ending says how a finished game ended, with turn to move, and what was gathered.
func (c *Catalogue) Ending(o oware.Outcome, turn oware.Side) string {
	loser := winner(o).Other()
	saved := o.Winner == oware.Draw && forfeited(o)
	if saved && o.Score[loser] < o.Score[loser.Other()] {
		loser = loser.Other() // the one who has 24
	}
	text := c.T("ending."+string(o.Ending), With{
		"Winner": c.Side(winner(o)), "Loser": c.Side(loser), "Side": c.Side(turn), "Opponent": c.Side(turn.Other()),
	})
	if saved {
		text += " " + c.T("ending.half", With{"Side": c.Side(loser)})
	}
	if o.Ending == oware.Famine && o.Gathered[turn] == 0 {
		text = c.T("ending.no-seeds", With{"Side": c.Side(turn)})
	}
	for side, seeds := range o.Gathered {
		if seeds > 0 {
			text += " " + c.T("result.gathered", With{"Side": c.Side(oware.Side(side)), "Count": seeds})
		}
	}
	return text
}

// Result says who won a finished game.
func (c *Catalogue) Result(o oware.Outcome) string {
	won := winner(o)
	switch {
	case o.Winner == oware.Draw && o.Score[oware.South] != o.Score[oware.North]:
		return c.T("result.drawn")
	case o.Winner == oware.Draw:
		return c.T("result.draw", With{"Count": o.Score[won]})
	case forfeited(o):
		return c.T("result.forfeit", With{"Winner": c.Side(won)})
	}
	return c.T("result.win", With{"Winner": c.Side(won), "Won": o.Score[won], "Lost": o.Score[won.Other()]})
}

func forfeited(o oware.Outcome) bool {
	return o.Ending == oware.Resignation || o.Ending == oware.Time || o.Ending == oware.Abandonment
}

func winner(o oware.Outcome) oware.Side {
	if o.Winner.Is(oware.North) {
		return oware.North
	}
	return oware.South
}
