package coach

import (
	"fmt"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// Annotate adds the review to the record of its game, and keeps what that had.
func (r *Review) Annotate(game *record.Record, words *locale.Catalogue) {
	game.SetTag("Review", r.Method(words))
	for side, tag := range []string{"SouthAccuracy", "NorthAccuracy"} {
		if r.Accuracy[side] != nil {
			game.SetTag(tag, fmt.Sprint(*r.Accuracy[side]))
		}
	}
	for n, m := range r.Moves {
		node := &game.Main.Nodes[n]
		if !m.Verdict.IsFault() {
			continue
		}
		comment := m.Verdict.Name(words) + ". " + m.Explain(words)
		if strings.Contains(node.Comment, strings.Join(strings.Fields(comment), " ")) {
			continue // it has been reviewed before
		}
		node.Comment = strings.TrimSpace(node.Comment + " " + comment)
		if !slices.Contains(node.Marks, verdictMarks[m.Verdict]) {
			node.Marks = append(node.Marks, verdictMarks[m.Verdict])
		}
		node.Variations = append(node.Variations, lineOf(m.Better))
	}
}

func lineOf(moves []oware.Move) (line record.Line) {
	for _, m := range moves {
		line.Nodes = append(line.Nodes, record.Node{Move: m})
	}
	return line
}
