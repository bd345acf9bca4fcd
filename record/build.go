package record

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/system/plaintext"
)

// A builder plays a game's tokens, variations too, and makes its tree.
type builder struct {
	tokens   []token
	game     *oware.Game
	oneCase  bool // the letters' case says nothing, and the turn gives their side
	main     Line
	warnings []*Problem

	// The last move number of the main line, and the moves played before it.
	number, numberedAt int
	everyMoveNumbered  bool
}

func build(tokens []token, start oware.Position, rules oware.Rules) (b *builder, failure *Problem) {
	b = &builder{tokens: tokens, game: oware.NewGameFrom(start, rules), oneCase: isOneCase(tokens)}
	b.main, failure = b.line(true)
	return b, failure
}

func isOneCase(tokens []token) bool {
	var seen [2]bool
	for _, t := range tokens {
		if t.kind == letterToken {
			seen[t.move.Side()] = true
		}
	}
	return seen[oware.South] != seen[oware.North]
}

// onlyFirstIsCapital knows small letters as a phone leaves them.
func onlyFirstIsCapital(tokens []token) bool {
	rest := tokens[slices.IndexFunc(tokens, token.isMove)+1:]
	return !isOneCase(tokens) && len(rest) > 2 && isOneCase(rest) && tokens[len(tokens)-len(rest)-1].move.Side() == oware.South
}

// moveFor returns the move that a token means in a game.
func moveFor(t token, game *oware.Game, oneCase bool) oware.Move {
	if t.kind == letterToken && oneCase {
		return t.move%rowPits + oware.Move(game.Position().Turn())*rowPits
	}
	return t.move
}

// line takes tokens up to the end of a variation or of the game, and leaves its moves played.
func (b *builder) line(isMain bool) (line Line, failure *Problem) {
	if isMain {
		line.Nodes = make([]Node, 0, len(b.tokens)*3/4)
	}
	comments := map[int][]string{} // by node; -1 is before the first
	var number *token
	for len(b.tokens) > 0 && failure == nil {
		t, last := &b.tokens[0], len(line.Nodes)-1
		b.tokens = b.tokens[1:]
		switch {
		case t.isMove():
			move := moveFor(*t, b.game, b.oneCase)
			if number != nil && isMain {
				failure = b.checkNumber(number, move)
			}
			if t.sameColumn && failure == nil && b.game.Len() > 0 && !b.movesAgain(b.game.Len()) {
				failure = newProblem(t.line, lostMove, move.String()).at(b.game, move)
			}
			if number = nil; failure == nil {
				failure = b.play(t, move)
			}
			line.Nodes = append(line.Nodes, Node{Move: move})
		case t.kind == numberToken:
			number = t
		case t.kind == commentToken:
			comments[last] = append(comments[last], t.text)
		case t.kind == markToken && last >= 0:
			line.Nodes[last].Marks = append(line.Nodes[last].Marks, Mark(t.n))
		case t.kind == openToken && last < 0:
			failure = newProblem(t.line, strayParenthesis, "(")
		case t.kind == openToken:
			var remark string
			if remark, failure = b.variation(&line.Nodes[last]); remark != "" {
				comments[last] = append(comments[last], remark)
			}
		case t.kind == closeToken:
			return annotate(line, comments), nil
		}
	}
	return annotate(line, comments), failure
}

// variation adds an alternative to the move just played. One with no moves is
// only a remark on that move.
func (b *builder) variation(node *Node) (remark string, failure *Problem) {
	b.game.Undo()
	line, failure := b.line(false)
	if failure != nil {
		return "", failure
	}
	for range line.Nodes {
		b.game.Undo()
	}
	if err := b.game.Play(node.Move); err != nil {
		return "", illegal(b.game, 0, err)
	}
	if len(line.Nodes) == 0 {
		return line.Comment, nil
	}
	node.Variations = append(node.Variations, line)
	return "", nil
}

func (b *builder) play(t *token, move oware.Move) *Problem {
	if t.kind == squaresToken && b.game.Check(move) == nil {
		if actual := landing(b.game.Position(), move); actual != t.landing {
			b.warnings = append(b.warnings, newProblem(t.line, wrongLanding, squareName(actual)).at(b.game, move))
		}
	}
	if t.text != "" && b.game.Check(move) == nil {
		before := b.game.Position()
		_ = b.game.Play(move) // it has been checked
		seeds, harvest := strconv.Itoa(before.Seeds(move)), b.game.Position().Stores()[move.Side()]-before.Stores()[move.Side()]
		actual := seeds + "x" + strconv.Itoa(harvest)
		b.game.Undo()
		if t.text != seeds && t.text != actual {
			b.warnings = append(b.warnings, newProblem(t.line, wrongCount, move.String()+strings.TrimSuffix(actual, "x0")).at(b.game, move))
		}
	}
	if err := b.game.Play(move); err != nil {
		return illegal(b.game, t.line, err)
	}
	return nil
}

// checkNumber compares a move's number with the one before. Where the letters
// have one case, the numbers alone can show a lost move.
func (b *builder) checkNumber(t *token, move oware.Move) *Problem {
	if t.dots > 1 || t.n == b.number || t.n == 0 {
		return nil // as in "3... a", or "3. F 3. a"
	}
	first, steps, moves := b.number == 0, t.n-b.number, b.game.Len()-b.numberedAt
	second, evened := b.numberedAt == 0, b.evenedOut(steps)
	b.number, b.numberedAt = t.n, b.game.Len()
	switch {
	case first && (t.n <= 1 || b.game.Len() > 0 || b.game.PositionAt(0) != oware.Start()):
	case (moves == 2*steps || evened) && !b.everyMoveNumbered:
	case moves == 1 && steps == 1 && second:
		// In one case, these may as well be one side's moves alone.
		if b.everyMoveNumbered = b.game.PositionAt(0).Turn() == oware.South; b.everyMoveNumbered && b.oneCase {
			b.warnings = append(b.warnings, newProblem(t.line, wrongNumber, strconv.Itoa(t.n)))
		}
	case moves == steps && b.everyMoveNumbered:
	case steps < 0:
		return newProblem(t.line, outOfOrder, strconv.Itoa(t.n))
	case b.oneCase && (moves%2 == 1 || b.everyMoveNumbered):
		return newProblem(t.line, lostMove, move.String()).at(b.game, move)
	default:
		b.warnings = append(b.warnings, newProblem(t.line, wrongNumber, strconv.Itoa(t.n)))
	}
	return nil
}

// movesAgain reports that the move after n others falls to the side that made the one before.
func (b *builder) movesAgain(n int) bool {
	return n > 0 && b.game.PositionAt(n).Turn() == b.game.PositionAt(n-1).Turn()
}

// evenedOut reports that second moves of one side explain so many steps since the last
// number. People write such a move under the same number, or under the next.
func (b *builder) evenedOut(steps int) bool {
	now, slack := b.game.Len(), 0
	for n := b.numberedAt; n <= now; n++ {
		if b.movesAgain(n) {
			slack++
		}
	}
	if slack == 0 || steps < 0 || b.game.Position().Turn() == oware.North && !b.movesAgain(now) {
		return false
	}
	if b.game.PositionAt(b.numberedAt).Turn() == oware.North {
		slack++
	}
	gap := 2*steps - (now - b.numberedAt)
	return max(gap, -gap) <= slack
}

var clockCommand = pattern(`\[%clk (?:(\d{1,5}):)?(\d{1,4}):(\d\d?(?:\.\d{1,9})?) ?\]`)

// annotate gives a line its comments, and its moves the clock times in them.
func annotate(line Line, comments map[int][]string) Line {
	for i, parts := range comments {
		text := cleanComment(strings.Join(parts, " "))
		if i < 0 {
			line.Comment = text
			continue
		}
		if at := clockCommand().FindStringSubmatchIndex(text); at != nil {
			left, _ := time.ParseDuration(string(clockCommand().ExpandString(nil, "0${1}h${2}m${3}s", text, at)))
			line.Nodes[i].Clock, text = &left, plaintext.Clean(text[:at[0]]+" "+text[at[1]:])
		}
		line.Nodes[i].Comment = text
	}
	if line.Nodes = slices.Clip(line.Nodes); len(line.Nodes) == 0 {
		line.Nodes = nil
	}
	return line
}
