package record

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/oware"
)

// Problem is something wrong in a record: the error for a game that is
// refused, or a warning about one that was read.
type Problem struct {
	Game int // in the file, from 1
	Line int // in the file, from 1
	Move int // the sowing at fault, from 1; 0 if none is
	// Printed is that move as a record prints it, such as "3... b".
	Printed string
	// Kind names the cause. Its values never change, so a front end can use them
	// as keys to translations. The manual's page on records lists them.
	Kind string
	// Text is the part of the record at fault, or the fact that Kind speaks of.
	Text string
	// Err is the *oware.IllegalMoveError or other error behind the problem, if any.
	Err error

	sentence string // in place of its kind's
}

// kind is a Problem's Kind.
type kind string

// Causes of refusal.
const (
	noGame           kind = "no-game"
	notText          kind = "not-text"
	notNotation      kind = "not-notation"
	digitsForMoves   kind = "digits"
	illegalMove      kind = "illegal-move"
	lostMove         kind = "lost-move"
	firstCapital     kind = "first-capital"
	outOfOrder       kind = "out-of-order"
	badPosition      kind = "bad-position"
	storesMissing    kind = "stores-missing"
	unknownVariant   kind = "unknown-variant"
	relayGame        kind = "relay-game"
	openComment      kind = "open-comment"
	openVariation    kind = "open-variation"
	strayParenthesis kind = "stray-parenthesis"
	tooLarge         kind = "too-large"
	restUnread       kind = "rest-unread"
	tooLong          kind = "too-long"
	tooDeep          kind = "too-deep"
)

// Causes of warning.
const (
	otherRules    kind = "other-rules"
	otherMoves    kind = "other-moves"
	wrongLanding  kind = "wrong-landing"
	wrongCount    kind = "wrong-count"
	wrongResult   kind = "wrong-result"
	wrongNumber   kind = "wrong-number"
	unclearDate   kind = "unclear-date"
	repeatedTag   kind = "repeated-tag"
	ignoredText   kind = "ignored-text"
	movesInTitle  kind = "moves-in-title"
	separateLines kind = "separate-lines"
)

// In a sentence, {} stands for the problem's Text.
var sentences = map[kind]string{
	noGame:           "there is no game here: moves are the letters A to F and a to f, and a position is written like " + oware.Start().String(),
	notText:          "this is not a text file; save a spreadsheet as CSV, and a document as plain text",
	notNotation:      `"{}" is not a move: South's pits are A to F, North's are a to f, and a comment goes between braces`,
	digitsForMoves:   "moves written as numbers could count the pits from 0 or from 1; write them as letters, A to F for South and a to f for North",
	lostMove:         "a move seems to be missing before this one",
	firstCapital:     "only the first letter is a capital, as a phone types it; make it small too, or else look for a missing move here",
	outOfOrder:       "the move number {} comes after a higher one; write the moves in order, in one column",
	storesMissing:    `the diagram holds {} of the 48 seeds; give the stores too, as in "South 20, North 17"`,
	unknownVariant:   `the variant "{}" is not one of ` + variantNames(),
	relayGame:        `"{}" is another game, which sows in relays; this program cannot play it`,
	openComment:      "the comment that opens here has no closing }",
	openVariation:    "the variation that opens here has no closing )",
	strayParenthesis: `this "{}" belongs to no variation: one opens after the move that it replaces`,
	tooLarge:         fmt.Sprintf("the game is larger than the limit of %d MiB", MaxBytes>>20),
	restUnread:       "the game before this has no end in sight, so the rest of the file is not read",
	tooLong:          fmt.Sprintf("the game has more than the limit of %d moves", maxMoves),
	tooDeep:          fmt.Sprintf("variations are nested deeper than the limit of %d", maxNesting),

	otherRules:    "the moves go on after the end of the game, so it is read under the {} rules",
	otherMoves:    "the game does not fit the rules that it names, so it is read under the {} rules, whose moves and harvests differ",
	wrongLanding:  "the last seed lands in {}, not where the record says; the starting pit is trusted",
	wrongCount:    "on the board this move is {}, not as the record counts it; the pit is trusted",
	wrongResult:   "the moves do not bear out the stated result, {}",
	wrongNumber:   "the move number {} does not follow from the moves before it; some may be missing",
	unclearDate:   `the date "{}" is kept as it is; write it as year.month.day to leave no doubt`,
	repeatedTag:   "the tag {} is given twice, and the first is kept",
	ignoredText:   `"{}" is not notation, and is left out`,
	movesInTitle:  "these letters come before the game begins, so they are taken for a title and not for moves",
	separateLines: "this line cannot follow the unfinished game before it, so it is read as a new game",
}

// twoResults words a wrongResult of which the moves say nothing.
const twoResults = `"{}" disagrees with the stated result, which is trusted`

func newProblem(line int, k kind, text string) *Problem {
	return &Problem{Line: line, Kind: string(k), Text: excerpt(text)}
}

// at marks a problem as one with a game's next move.
func (p *Problem) at(game *oware.Game, move oware.Move) *Problem {
	p.Move, p.Printed = game.Len()+1, game.MoveNumber(game.Len())+" "+move.String()
	return p
}

// illegal turns the error from a game's Play into a problem.
func illegal(game *oware.Game, line int, err error) *Problem {
	p := &Problem{Line: line, Kind: string(illegalMove), Err: err}
	if broken, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		if p.Text = broken.Move.String(); broken.Violation == oware.NotYourPit {
			p.Kind = string(lostMove)
		}
		return p.at(game, broken.Move)
	}
	return p
}

// Error gives the place and the cause. It names the game only after the first.
func (p *Problem) Error() string {
	var place, cause []string
	if p.Game > 1 {
		place = append(place, fmt.Sprint("game ", p.Game))
	}
	if p.Line > 0 {
		place = append(place, fmt.Sprint("line ", p.Line))
	}
	if p.Move > 0 {
		place = append(place, fmt.Sprintf("move %d (%s)", p.Move, p.Printed))
	}
	if p.Err != nil {
		cause = append(cause, p.Err.Error())
	}
	if sentence, ok := sentences[kind(p.Kind)]; ok {
		cause = append(cause, strings.ReplaceAll(cmp.Or(p.sentence, sentence), "{}", p.Text))
	}
	if len(place) == 0 {
		return strings.Join(cause, "; ")
	}
	return strings.Join(place, ", ") + ": " + strings.Join(cause, "; ")
}

// Unwrap returns Err.
func (p *Problem) Unwrap() error { return p.Err }
