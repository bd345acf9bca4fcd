package locale

import (
	"fmt"
	"strings"

	"example.com/oware"
	"example.com/oware/endgame"
)

// Hint suggests a move and, if the tables know the position, gives their value
// for every move and the final score that it implies.
func (c *Catalogue) Hint(move oware.Move, p oware.Position, tables *endgame.Tables) string {
	text := c.T("hint.move", With{"Pit": move})
	moves, known := tables.Moves(p)
	if !known {
		return text
	}
	items := make([]string, len(moves))
	for i, m := range moves {
		score := m.Value.Score(p)
		items[i] = fmt.Sprintf("%v %+d (%d–%d)", m.Move, m.Value, score[oware.South], score[oware.North])
	}
	return text + " " + c.T("hint.table", With{"Moves": strings.Join(items, ", ")})
}
