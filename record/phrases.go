package record

import (
	"slices"
	"strings"

	"example.com/oware/internal/system/plaintext"
)

// People put a few words on a line of moves: a label before it and a
// resignation after. These are read, in the program's five languages.

var (
	// moveLabel is "Game 1:" or "Moves:". Its group is a word that begins a game.
	moveLabel = pattern(`(?i)^(?:(game|round|partida|partie|jogo|ronda|ronde) ?#?\d*|moves|jugades|jugadas|jogadas|coups) ?: *`)
	// resigning is "resigns" or "South has resigned". Its group is the side.
	resigning = pattern(`(?i)^(?:(?:(?:o|el|le) )?(` + sideNames + `|white|black|p1|p2) )?(?:` + resigningVerbs + `)[.!]?$`)
)

const resigningVerbs = `resigns?|(?:has )?resigned|` +
	`abandon(?:a|à|ó|ou|ne|na)?|ha abandona(?:t|do)|va abandonar|a abandonné|desist(?:e|iu)|` +
	`es rendeix|s['’]ha rendit|es va rendir|se rinde|se rindió|se ha rendido|rende-se|rendeu-se`

// surelyMoves reports more notation than a player's name could happen to be.
func (l *lexer) surelyMoves() bool {
	return l.clearMoves > 2 || len(l.tokens) > 0 && l.tokens[0].kind == numberToken
}

// cutLabel takes a label from a line of moves. A title such as "Game 1: Ada - Abe" is left whole.
func (l *lexer) cutLabel(line string) (rest string, beginsGame bool) {
	if !strings.Contains(line, ":") {
		return line, false
	}
	label := moveLabel().FindStringSubmatch(line)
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

// resignation reads the stray words as one. The rest is the tokens from the first of them on.
func (l *lexer) resignation() (resignation token, rest []token, ok bool) {
	const mostWords = 5 // "El Sur se ha rendido"
	if len(l.strays) == 0 || len(l.strays) > mostWords {
		return token{}, nil, false
	}
	words, rest := l.strays, l.tokens[l.beforeStray:]
	// The "a" of "Sud a abandonné" has passed for a pit. With no side before it, it may be one.
	if last := len(words) - 1; last > 0 && len(rest) > 0 && rest[0].kind == letterToken && rest[0].move%rowPits == 0 {
		words, rest = slices.Concat(words[:last], []string{"a"}, words[last:]), rest[1:]
	}
	phrase := resigning().FindStringSubmatch(plaintext.Clean(strings.Join(words, " ")))
	if phrase == nil {
		return token{}, nil, false
	}
	return token{kind: resignToken, line: l.line, text: phrase[1]}, rest, true
}

// takeResignation makes a token of a closing "resigns" or "South resigns". After
// anything but notation or a side, the word may belong to a name, and stays a stray.
func (l *lexer) takeResignation(amongMoves bool) {
	resignation, after, ok := l.resignation()
	if !ok {
		return
	}
	before := l.tokens[:l.beforeStray]
	if n := len(before); n > 0 && before[n-1].kind == openToken && len(after) > 0 && after[0].kind == closeToken {
		before, after = before[:n-1], after[1:]
	}
	closing := !slices.ContainsFunc(after, func(t token) bool { return t.kind != resultToken && t.kind != commentToken })
	hasMoves := slices.ContainsFunc(before, token.isMove)
	if !closing || overrunsNumber(before) || hasMoves && !l.surelyMoves() || !hasMoves && !amongMoves {
		return
	}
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
