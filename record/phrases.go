package record

import (
	"regexp"
	"slices"
	"strings"
)

// People put a few words on a line of moves: a label before it and a
// resignation after. These are read, in the program's five languages.

var (
	// moveLabel is "Game 1:" or "Moves:". Its group is a word that begins a game.
	moveLabel = regexp.MustCompile(`(?i)^(?:(game|round|partida|partie|jogo|ronda|ronde) ?#?\d*|moves|jugades|jugadas|jogadas|coups) ?: *`)
	resigning = regexp.MustCompile(`(?i)^(?:resign(?:s|ed)?|abandon(?:a|ou|ne)?|desist(?:e|iu))[.!]?$`)
)

// surelyMoves reports more notation than a player's name could happen to be.
func (l *lexer) surelyMoves() bool {
	return l.clearMoves > 2 || len(l.tokens) > 0 && l.tokens[0].kind == numberToken
}

// cutLabel takes a label from a line of moves. A title such as "Game 1: Ada - Abe" is left whole.
func (l *lexer) cutLabel(line string) (rest string, beginsGame bool) {
	if !strings.Contains(line, ":") {
		return line, false
	}
	label := moveLabel.FindStringSubmatch(line)
	if label == nil {
		return line, false
	}
	rest = line[len(label[0]):]
	if l.lex(rest, 0); len(l.strays) == 0 && l.hasMoves() && l.surelyMoves() || len(l.strays) > 0 && l.mistyped(false) {
		return rest, label[1] != ""
	}
	return line, false
}

func (l *lexer) resigns() bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool { return t.kind == resignToken })
}

// takeResignation makes a token of a closing "resigns" or "South resigns". After
// anything but notation or a side, the word may belong to a name, and stays a stray.
func (l *lexer) takeResignation(amongMoves bool) {
	last := len(l.strays) - 1
	if last < 0 || last > 1 || !resigning.MatchString(l.strays[last]) || last == 1 && !sideHeader.MatchString(l.strays[0]) {
		return
	}
	before, after := l.tokens[:l.beforeStray], l.tokens[l.beforeStray:]
	if n := len(before); n > 0 && before[n-1].kind == openToken && len(after) > 0 && after[0].kind == closeToken {
		before, after = before[:n-1], after[1:]
	}
	closing := !slices.ContainsFunc(after, func(t token) bool { return t.kind != resultToken && t.kind != commentToken })
	if !closing || overrunsNumber(before) || l.hasMoves() && !l.surelyMoves() || !l.hasMoves() && !amongMoves {
		return
	}
	resignation := token{kind: resignToken, line: l.line, text: strings.Join(l.strays[:last], "")}
	l.tokens, l.strays = slices.Concat(before, []token{resignation}, after), l.strays[:0]
}

// overrunsNumber reports more than two moves after the last number, as "2. C b Ed" has if Ed is a player.
func overrunsNumber(tokens []token) bool {
	moves := 0
	for _, t := range slices.Backward(tokens) {
		if t.kind == numberToken {
			return moves > 2
		} else if t.isMove() {
			moves++
		}
	}
	return false
}
