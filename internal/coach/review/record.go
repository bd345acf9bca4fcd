package review

import (
	"fmt"
	"slices"
	"strings"

	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// Annotate adds the review to the record of its game, in place of any earlier
// one. It keeps whatever the players wrote or changed.
func (r *Review) Annotate(game *record.Record, words *locale.Catalogue) {
	earlier, added := parseAdditions(game.Tag(additionsTag)), additions{}
	setTag := func(name, value string) {
		if old := game.Tag(name); old == "" || earlier.hasTag(name, old) {
			game.SetTag(name, value)
			added.noteTag(name, value)
		}
	}
	setTag("Review", r.Method(words))
	for side, name := range []string{"SouthAccuracy", "NorthAccuracy"} {
		accuracy := ""
		if r.Accuracy[side] != nil {
			accuracy = fmt.Sprint(*r.Accuracy[side])
		}
		setTag(name, accuracy)
	}
	for n, m := range r.Moves {
		node := &game.Main.Nodes[n]
		at := place{n + 1, r.Game.PositionAt(n), node.Move}
		postscript := earlier.removeFrom(node, at)
		if m.Verdict.IsFault() {
			m.annotate(node, at, added, words)
		}
		node.Comment = strings.TrimSpace(node.Comment + " " + postscript)
	}
	game.SetTag(additionsTag, added.String())
}

func (m Move) annotate(node *record.Node, at place, added additions, words *locale.Catalogue) {
	comment := m.Verdict.Name(words) + ". " + m.Remark(Voice{Catalogue: words})
	node.Comment = strings.TrimSpace(node.Comment + " " + comment)
	added.noteComment(at, comment)

	if mark := verdictMarks[m.Verdict]; !slices.Contains(node.Marks, mark) {
		node.Marks = append(node.Marks, mark)
		added.noteMark(at, mark)
	}
	var better record.Line
	for _, move := range m.Better {
		better.Nodes = append(better.Nodes, record.Node{Move: move})
	}
	if !slices.ContainsFunc(node.Variations, func(line record.Line) bool { return strings.HasPrefix(lettersOf(line), lettersOf(better)) }) {
		node.Variations = append(node.Variations, better)
		added.noteLine(at, better)
	}
}
