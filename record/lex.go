package record

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"example.com/oware"
)

type tokenKind uint8

const (
	letterToken  tokenKind = iota // a move as a letter, whose case may mean nothing
	squaresToken                  // a move as PlayStrategy's two pits
	numberToken
	markToken
	commentToken
	openToken
	closeToken
	resultToken
	resignToken // its text is the side, if one is named
)

type token struct {
	kind          tokenKind
	move, landing oware.Pit
	dots          uint8  // after a number
	sameColumn    bool   // a scoresheet has this move under the same side as the last
	line, n       int    // n is the number or the mark
	text          string // for a letter, any seeds and harvest written after it, as in "19x7"
}

func (t token) isMove() bool { return t.kind <= squaresToken }

// A lexer splits one line into tokens, and notes the words that are not notation.
type lexer struct {
	line   int
	tokens []token
	strays []string
	// beforeStray counts the tokens before the first stray word.
	beforeStray int
	// clearMoves counts the moves that could not be the letters of an ordinary word.
	clearMoves int
	// commentOpen reports that the last token is a comment that goes on in the next line.
	commentOpen bool
}

// maxLineTokens is room for maxMoves moves, each with its number, mark and comment.
const maxLineTokens = 4 * maxMoves

// separators part moves as a space does. Quotes come from spreadsheets.
const separators = " \t,|\""

func (l *lexer) lex(text string, line int) {
	*l = lexer{line: line, tokens: l.tokens[:0], strays: l.strays[:0]}
	l.scan(text, true)
	// Words after the result, as in "1-0 (time)", are no part of the moves, but may say who resigned.
	if end := slices.IndexFunc(l.tokens[:l.beforeStray], func(t token) bool { return t.kind == resultToken }); end > 0 && len(l.strays) > 0 &&
		!slices.ContainsFunc(l.tokens[end:], token.isMove) && l.clearMoves > 0 && !holdsMoves(strings.Join(l.strays, " ")) {
		resignation, _, resigned := l.resignation()
		l.tokens, l.strays, l.commentOpen = l.tokens[:end+1], l.strays[:0], false
		if resigned {
			l.add(resignation)
		}
	}
}

func (l *lexer) add(t token) {
	if t.line = l.line; len(l.tokens) < maxLineTokens {
		l.tokens = append(l.tokens, t)
	}
}

func (l *lexer) scan(text string, semicolonComments bool) {
	for text != "" {
		switch c := text[0]; {
		case c == '{':
			comment, rest, closed := strings.Cut(text[1:], "}")
			l.add(token{kind: commentToken, text: comment})
			text, l.commentOpen = rest, !closed
			continue
		case c == ';' && semicolonComments:
			l.scanAfterSemicolon(text[1:])
			return
		case c == '(':
			l.add(token{kind: openToken})
		case c == ')':
			l.add(token{kind: closeToken})
		case c != ';' && strings.IndexByte(separators, c) < 0:
			end := strings.IndexAny(text, separators+";{()")
			if end < 0 {
				end = len(text)
			}
			l.word(text[:end])
			text = text[end:]
			continue
		}
		text = text[1:]
	}
}

// wordInText finds lower-case letters run together, which moves after a semicolon would not be.
var wordInText = pattern(`^[^\d]*[a-z]{2}[^\d]*$`)

// scanAfterSemicolon tells PGN's comment to the end of the line from a list of
// moves parted by semicolons.
func (l *lexer) scanAfterSemicolon(text string) {
	before := *l
	l.scan(text, false)
	strays, moves := len(l.strays)-len(before.strays), l.clearMoves-before.clearMoves
	worded := slices.ContainsFunc(l.tokens[len(before.tokens):], token.isMove) && wordInText().MatchString(text)
	if worded || strays > 0 && moves <= 2*strays || strays == 0 && moves == 0 && strings.ContainsFunc(text, unicode.IsLetter) {
		*l = before
		l.add(token{kind: commentToken, text: text})
	}
}

// word adds the tokens of a word, if all of it is notation.
func (l *lexer) word(word string) {
	tokens, moves := len(l.tokens), l.clearMoves
	rest := word
	if len(word) > 1 && strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
		rest = straighten.Replace(width.Fold.String(word))
	}
	if isResult(rest) {
		l.add(token{kind: resultToken, text: rest})
		return
	}
	for rest != "" {
		taken := l.piece(rest, len(l.tokens) > tokens && l.tokens[len(l.tokens)-1].isMove())
		if taken == 0 {
			if len(l.strays) == 0 {
				l.beforeStray = tokens
			}
			l.tokens, l.clearMoves, l.strays = l.tokens[:tokens], moves, append(l.strays, word)
			return
		}
		rest = rest[taken:]
	}
}

// piece adds the token at the start of text, and returns its length: 0 if there is none.
func (l *lexer) piece(text string, afterMove bool) int {
	switch c := text[0]; {
	case !isPitLetter(c) && !isDigit(c) && judgements[text] > 0 && (c >= utf8.RuneSelf || l.afterMoveOrMark() && (c != 'N' || !afterMove)):
		l.add(token{kind: markToken, n: judgements[text]})
		return len(text)
	case isSquares(text):
		l.add(token{kind: squaresToken, move: square(text), landing: square(text[2:])})
		l.clearMoves++
		return len("f1c2")
	case isPitLetter(c):
		return l.letters(text)
	case isDigit(c):
		n, digits := leadingNumber(text)
		dots := len(text[digits:]) - len(strings.TrimLeft(text[digits:], "."))
		if afterMove && dots == 0 {
			return l.count(text)
		}
		l.add(token{kind: numberToken, n: n, dots: uint8(min(dots, 3))})
		return digits + dots
	case c == '+' || c == 'x' && afterMove: // a harvest, which the moves themselves give
		if _, digits := leadingNumber(text[1:]); digits > 0 || c == '+' {
			return 1 + digits
		}
	case c == '$':
		if n, digits := leadingNumber(text[1:]); digits > 0 && n <= 255 {
			l.add(token{kind: markToken, n: n})
			return 1 + digits
		}
	case c == '!' || c == '?':
		sign := text[:len(text)-len(strings.TrimLeft(text, "!?"))]
		l.add(token{kind: markToken, n: slices.Index(markSigns, sign[:min(2, len(sign))])})
		return len(sign)
	case strings.IndexByte(`.-/:"#`, c) >= 0:
		return 1
	}
	return 0
}

// judgements are PGN's signs for how a game stands, and for a new move.
var judgements = map[string]int{"=": 10, "∞": 13, "+=": 14, "⩲": 14, "=+": 15, "⩱": 15, "±": 16, "∓": 17, "N": 146}

// seedCount is what the Awari literature writes after a move. No letter may follow, as one does in a mistyped "f1c3".
var seedCount = pattern(`^([1-9]\d?(?:x\d\d?)?)(?:$|[^\pL\d])`)

// count gives the last move its seeds, and returns their length: 0 in a word such as "B2026".
func (l *lexer) count(text string) int {
	last, count := &l.tokens[len(l.tokens)-1], seedCount().FindStringSubmatch(text)
	if count == nil || last.kind != letterToken {
		return 0
	}
	last.text = count[1]
	return len(last.text)
}

func (l *lexer) letters(text string) (n int) {
	alternates := true
	for ; n < len(text) && isPitLetter(text[n]) && !isSquares(text[n:]); n++ {
		move, _ := oware.ParseMove(text[n : n+1])
		l.add(token{kind: letterToken, move: move})
		alternates = alternates && (n == 0 || isUpper(text[n]) != isUpper(text[n-1]))
	}
	if alternates || n >= wordLetters {
		l.clearMoves += n
	}
	return n
}

// wordLetters is longer than any word made of the letters a to f.
const wordLetters = 10

func isUpper(c byte) bool     { return c <= 'Z' }
func isPitLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'f' }

func isSquares(text string) bool {
	isRow := func(c byte) bool { return c == '1' || c == '2' }
	return len(text) >= 4 && isPitLetter(text[0]) && isRow(text[1]) && isPitLetter(text[2]) && isRow(text[3]) &&
		!strings.HasPrefix(text[4:], ".")
}

// square reads one of PlayStrategy's names for a pit. North's row runs backwards.
func square(text string) oware.Pit {
	column := oware.Pit(text[0] | 0x20 - 'a')
	if text[1] == '1' {
		return column
	}
	return oware.Pits - 1 - column
}

func squareName(p oware.Pit) string {
	if p.Side() == oware.South {
		return string([]byte{'a' + byte(p), '1'})
	}
	return string([]byte{'a' + byte(oware.Pits-1-p), '2'})
}

func (l *lexer) afterMoveOrMark() bool {
	n := len(l.tokens)
	return n > 0 && (l.tokens[n-1].isMove() || l.tokens[n-1].kind == markToken)
}

func (l *lexer) hasMoves() bool { return slices.ContainsFunc(l.tokens, token.isMove) }

// mistyped reports that a line with stray words is still meant as moves. It
// must be refused, where prose is only left out.
func (l *lexer) mistyped(amongMoves bool) bool {
	if slices.ContainsFunc(l.strays, isMistypedRun) {
		return true
	}
	short := !slices.ContainsFunc(l.strays, func(word string) bool { return utf8.RuneCountInString(word) > 2 })
	if amongMoves && (short && unicode.IsLetter(rune(l.strays[0][0])) || l.beforeStray >= 2 && l.clearMoves >= 2) {
		return true
	}
	if len(l.tokens) == 0 {
		return false
	}
	const numberAndTwoMoves = 3
	numbered := l.tokens[0].kind == numberToken
	return l.clearMoves > 2*len(l.strays) || l.beforeStray > numberAndTwoMoves && l.clearMoves > numberAndTwoMoves ||
		numbered && (l.clearMoves >= len(l.strays) || l.beforeStray >= numberAndTwoMoves || short && l.tokens[0].dots > 0)
}

// isMistypedRun knows a run of moves with a slip in it, such as "DaFcAxBe" or "2.Fx".
func isMistypedRun(word string) bool {
	pits, changes := 0, 0
	for i := range len(word) {
		if isPitLetter(word[i]) {
			pits++
			if i > 0 && isPitLetter(word[i-1]) && isUpper(word[i]) != isUpper(word[i-1]) {
				changes++
			}
		}
	}
	return changes >= 2 && 4*pits >= 3*len(word) || pits >= wordLetters && 5*pits >= 4*len(word)
}
