package coach

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

const reviewTag = "Review"

// Annotate adds the review to the record of its game, in place of any earlier
// one. It keeps what the players wrote.
func (r *Review) Annotate(game *record.Record, words *locale.Catalogue) {
	reviewedBefore := game.Tag(reviewTag) != ""
	game.SetTag(reviewTag, r.Method(words))
	for side, tag := range []string{"SouthAccuracy", "NorthAccuracy"} {
		accuracy := ""
		if r.Accuracy[side] != nil {
			accuracy = fmt.Sprint(*r.Accuracy[side])
		}
		game.SetTag(tag, accuracy)
	}
	for n, m := range r.Moves {
		node := &game.Main.Nodes[n]
		if reviewedBefore {
			removeReview(node)
		}
		if m.Verdict.IsFault() {
			m.annotate(node, words)
		}
	}
}

func (m ReviewedMove) annotate(node *record.Node, words *locale.Catalogue) {
	node.Comment = strings.TrimSpace(node.Comment + " " + m.Verdict.Name(words) + ". " + m.Remark(words))
	if !slices.Contains(node.Marks, verdictMarks[m.Verdict]) {
		node.Marks = append(node.Marks, verdictMarks[m.Verdict])
	}
	if !slices.ContainsFunc(node.Variations, func(line record.Line) bool { return beginsWith(line, m.Better) }) {
		var line record.Line
		for _, move := range m.Better {
			line.Nodes = append(line.Nodes, record.Node{Move: move})
		}
		node.Variations = append(node.Variations, line)
	}
}

// A review's comments are known by their wording, since a marker in them would
// show in every program that opens the record.
var (
	verdictComments = sync.OnceValue(func() map[Verdict]*regexp.Regexp {
		comments := map[Verdict]*regexp.Regexp{}
		for v := range verdictMarks {
			comments[v] = regexp.MustCompile(`(?:^| )` + locale.Pattern("verdict-name."+string(v)) + `\.(?: ` + locale.Pattern("fault.") + `)+`)
		}
		return comments
	})
	betterPit = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\. (?:` + locale.Pattern("fault.better") + `|` + locale.Pattern("fault.missed") + `)`)
	})
)

// removeReview takes from a move the comment of an earlier review, with its mark and its line.
func removeReview(node *record.Node) {
	for verdict, comment := range verdictComments() {
		for _, text := range comment.FindAllString(node.Comment, -1) {
			node.Marks = slices.DeleteFunc(node.Marks, func(m record.Mark) bool { return m == verdictMarks[verdict] })
			if better, err := oware.ParseMove(betterPit().ReplaceAllString(betterPit().FindString(text), "$Pit")); err == nil {
				node.Variations = withoutEngineLine(node.Variations, better)
			}
		}
		node.Comment = strings.TrimSpace(comment.ReplaceAllString(node.Comment, ""))
	}
}

// withoutEngineLine drops the line that a review gave for a move. One that
// somebody has worked on stays, and so do two that cannot be told apart.
func withoutEngineLine(lines []record.Line, first oware.Move) []record.Line {
	mayBeEngines := func(line record.Line) bool {
		return beginsWith(line, []oware.Move{first}) && len(line.Nodes) <= shownMoves && line.Comment == "" &&
			!slices.ContainsFunc(line.Nodes, func(n record.Node) bool { return n.Comment != "" || len(n.Marks)+len(n.Variations) > 0 })
	}
	if others := slices.DeleteFunc(slices.Clone(lines), mayBeEngines); len(others) == len(lines)-1 {
		return others
	}
	return lines
}

func beginsWith(line record.Line, moves []oware.Move) bool {
	return len(line.Nodes) >= len(moves) &&
		slices.EqualFunc(line.Nodes[:len(moves)], moves, func(n record.Node, m oware.Move) bool { return n.Move == m })
}
