package record

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/oware"
)

const lineWidth = 79

// movetext writes a tree of moves, playing each to check it and to count its harvest.
type movetext struct {
	text   []byte
	column int
	glued  bool // the next word follows a parenthesis
	game   *oware.Game
	moves  int
	pgn    bool
}

// word adds text that no line break may split. A comment is one such word, so
// that no line of it can pass for a tag.
func (m *movetext) word(parts ...string) {
	width := 0
	for _, part := range parts {
		width += len(part)
	}
	switch {
	case m.glued || m.column == 0:
	case m.column+1+width > lineWidth:
		m.text, m.column = append(m.text, '\n'), 0
	default:
		m.text, m.column = append(m.text, ' '), m.column+1
	}
	for _, part := range parts {
		m.text = append(m.text, part...)
	}
	m.column, m.glued = m.column+width, false
}

// line writes a line and leaves its moves played.
func (m *movetext) line(line Line, depth int) error {
	if m.moves += len(line.Nodes); m.moves > maxMoves {
		return newProblem(0, tooLong, "")
	}
	if depth > maxNesting {
		return newProblem(0, tooDeep, "")
	}
	m.comment(line.Comment, nil, depth)
	interrupted := true
	for i := range line.Nodes {
		node := &line.Nodes[i]
		again := i > 0 && node.Move.Side() == line.Nodes[i-1].Move.Side()
		if err := m.move(node, interrupted || again); err != nil {
			return err
		}
		interrupted = m.comment(node.Comment, node.Clock, depth)
		for _, variation := range node.Variations {
			if err := m.variation(variation, node.Move, depth+1); err != nil {
				return err
			}
			interrupted = true
		}
	}
	return nil
}

func (m *movetext) variation(line Line, replaced oware.Move, depth int) error {
	m.game.Undo()
	m.word("(")
	m.glued = true
	if err := m.line(line, depth); err != nil {
		return err
	}
	m.glued = true
	m.word(")")
	for range line.Nodes {
		m.game.Undo()
	}
	return m.game.Play(replaced)
}

func (m *movetext) move(node *Node, numbered bool) error {
	before, number, space := m.game.Position(), "", ""
	if numbered || before.Turn() == oware.South {
		number, space = m.game.MoveNumber(m.game.Len()), " "
	}
	if err := m.game.Play(node.Move); err != nil {
		return illegal(m.game, 0, err)
	}
	name, side := node.Move.String(), node.Move.Side()
	if m.pgn {
		name = squares(before, node.Move)
	} else if seeds := m.game.Position().Stores()[side] - before.Stores()[side]; seeds > 0 {
		name += "+" + strconv.Itoa(seeds)
	}
	marks := node.Marks
	if len(marks) > 0 && marks[0].hasSign() {
		name, marks = name+marks[0].String(), marks[1:]
	}
	m.word(number, space, name)
	for _, mark := range marks {
		m.word("$", strconv.Itoa(int(mark)))
	}
	return nil
}

// squareBrackets serve in a variation's comments, since Aualé ends one at any ")".
var squareBrackets = strings.NewReplacer("(", "[", ")", "]")

// comment writes a clock time and a comment, and reports whether there was either.
func (m *movetext) comment(text string, clock *time.Duration, depth int) bool {
	if text == "" && clock == nil {
		return false
	}
	if text = cleanComment(text); depth > 0 && !m.pgn {
		text = squareBrackets.Replace(text)
	}
	if clock != nil {
		left := max(0, *clock)
		seconds := strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%02d.%09d", left/time.Second%60, left%time.Second), "0"), ".")
		text = strings.TrimSpace(fmt.Sprintf("[%%clk %d:%02d:%s] %s", left/time.Hour, left/time.Minute%60, seconds, text))
	}
	m.word("{", text, "}")
	return true
}
