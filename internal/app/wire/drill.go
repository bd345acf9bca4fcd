package wire

import (
	"example.com/oware"
	"example.com/oware/internal/coach/drill"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
)

// DrillRequest names a drill, and says how far the player has come in it.
type DrillRequest struct {
	Seeds int        `json:"seeds"`
	Goal  drill.Goal `json:"goal"`
	Luck  uint32     `json:"luck"`
	Moves string     `json:"moves"` // of both sides
}

// DrillStep carries the verdict on every move, so that no try waits.
type DrillStep struct {
	Spot     Spot                      `json:"spot"`
	Hint     *int                      `json:"hint"`           // null once the goal is out of reach
	Idea     string                    `json:"idea,omitempty"` // what Hint does, without naming its pit
	Verdicts [oware.Pits]*DrillVerdict `json:"verdicts"`       // null for a pit that cannot be played
}

// DrillVerdict answers a try.
type DrillVerdict struct {
	Verdict drill.Effect `json:"verdict"`
	Text    string       `json:"text"`
	Moves   []Account    `json:"moves"` // the move, and the tables' reply
}

// NewDrillStep tells a position of a drill in which the player is to move.
func NewDrillStep(d drill.Drill, game *oware.Game, words *locale.Catalogue) DrillStep {
	step := DrillStep{Spot: newSpot(game, words)}
	if hint, ok := d.Hint(game); ok {
		step.Hint, step.Idea = new(int(hint)), review.Idea(game, drillLine(d, game, hint), words)
	}
	for _, move := range game.Legal() {
		verdict, after := d.Judge(game, move)
		score, ending := d.Worth(game, move), ""
		if end := after.Outcome(); end.Over() {
			score, ending = end.Score, " "+words.Ending(end, after.Position().Turn())
		}
		id := "drill." + string(verdict)
		if verdict == drill.Throws && d.KeptByTables(game, move) {
			id = "drill.circles"
		}
		text := words.T(id, locale.With{"Pit": move, "Yours": score[oware.South], "Theirs": score[oware.North]})
		step.Verdicts[move] = &DrillVerdict{verdict, text + ending, newAccounts(after, game.Len(), words)}
	}
	return step
}

// drillLine is a move and the shortest way on from it, with the tables' replies.
func drillLine(d drill.Drill, game *oware.Game, first oware.Move) []oware.Move {
	end := d.Answer(game, first)
	for _, move := range d.Solution(end) {
		end = d.Answer(end, move)
	}
	return end.Moves()[game.Len():]
}
