package record

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oware"
)

// A draft is a game's text as the reader has gathered it. What its letters mean
// depends on all of it: their case, the rule set and the position.
type draft struct {
	firstLine, bytes int

	tags     []lineTag
	tagNames map[string]bool
	start    setUp
	hasStart bool
	diagram  diagram
	tokens   []token
	result   token
	resigned *token
	// overruled is what it says of its end that the moves or its result contradict.
	overruled []string

	moves       int
	openings    []int // the lines of the variations now open
	lastNumber  int
	squares     bool // it has moves in PlayStrategy's notation
	worded      bool // some of its letters read like an ordinary word
	firstMoveAt int  // the lines of its first and last move
	lastMoveAt  int

	titled   bool     // prose came before its moves
	proseAt  int      // the last line of prose after its moves began
	digitsAt int      // a line of bare numbers, which may have been meant as moves
	skipped  *Problem // the first text left out
	failure  *Problem
	warnings []*Problem
}

type lineTag struct {
	Tag
	line int
}

// maxWarnings bounds what one game can put on the screen.
const maxWarnings = 20

func (d *draft) fail(p *Problem) { d.failure = cmp.Or(d.failure, p) }

func (d *draft) warn(p *Problem) {
	if len(d.warnings) < maxWarnings {
		d.warnings = append(d.warnings, p)
	}
}

// tag returns a tag whose value is known, or an empty one.
func (d *draft) tag(name string) lineTag {
	if i := slices.IndexFunc(d.tags, func(t lineTag) bool { return t.Name == name && !isUnknown(t.Value) }); i >= 0 {
		return d.tags[i]
	}
	return lineTag{}
}

func (d *draft) closed() bool { return d.result.text != "" }

func (d *draft) hasPosition() bool { return d.hasStart || len(d.diagram.rows) >= 2 }

// draws reports that the draft's diagram shows a position's pits.
func (d *draft) draws(p oware.Position) bool {
	if len(d.diagram.rows) != 2 {
		return false
	}
	drawn, err := oware.NewPosition(pitsOf(d.diagram.rows[0], d.diagram.rows[1]), p.Stores(), p.Turn())
	return err == nil && drawn == p
}

// titleMoves is more moves than a title that happens to be notation has.
const titleMoves = 16

// couldBeTitle reports text that is no game if a game's beginning follows it.
func (d *draft) couldBeTitle() bool {
	return len(d.tags) == 0 && !d.hasPosition() && d.digitsAt == 0 && d.bytes <= MaxBytes &&
		(d.moves == 0 && d.failure == nil || d.moves < titleMoves && d.lastNumber == 0 && !d.squares && !d.closed())
}

// add takes a token of the game.
func (d *draft) add(t token) {
	switch t.kind {
	case letterToken, squaresToken:
		if d.moves++; d.moves > maxMoves {
			d.fail(newProblem(t.line, tooLong, ""))
		}
		d.squares = d.squares || t.kind == squaresToken
		d.firstMoveAt, d.lastMoveAt = cmp.Or(d.firstMoveAt, t.line), t.line
	case numberToken:
		if len(d.openings) == 0 {
			d.lastNumber = max(t.n, 1) // a spreadsheet may count from 0
		}
	case openToken:
		if d.openings = append(d.openings, t.line); len(d.openings) > maxNesting {
			d.fail(newProblem(t.line, tooDeep, ""))
			d.openings = d.openings[:0]
		}
	case closeToken:
		if len(d.openings) == 0 {
			if n := len(d.tokens); n == 0 || d.tokens[n-1].kind != numberToken { // as in "1) D a"
				d.fail(newProblem(t.line, strayParenthesis, ")"))
			}
			return
		}
		d.openings = d.openings[:len(d.openings)-1]
	case resultToken:
		if len(d.openings) == 0 {
			d.result = t
		}
		return
	case resignToken:
		if len(d.openings) == 0 {
			d.resigned, d.result.text = new(t), cmp.Or(d.result.text, unfinished)
		}
		return
	}
	if d.failure == nil {
		d.tokens = append(d.tokens, t)
	}
}

// markSameColumn notes that a line's first move is by the last mover, which only the board can allow.
func (d *draft) markSameColumn(line int) {
	first := len(d.tokens)
	for first > 0 && d.tokens[first-1].line == line {
		first--
	}
	if i := slices.IndexFunc(d.tokens[first:], token.isMove); i >= 0 {
		d.tokens[first+i].sameColumn = true
	}
}

// resolve makes the record. With forced rules it reads the game under no others.
func (d *draft) resolve(options Options) (*Record, *Problem) {
	if len(d.openings) > 0 {
		d.fail(newProblem(d.openings[0], openVariation, ""))
	}
	r, named := Record{Start: d.findStart(options.ShareMissing)}, variant{rules: options.Rules}
	if tag := d.tag("Variant"); tag.Value != "" && !options.ForceRules {
		var failure *Problem
		named, failure = parseVariant(tag)
		d.fail(failure)
	}
	if d.failure != nil {
		return nil, d.failure
	}
	d.describe(&r)

	read := d.try(r, named.rules)
	if !options.ForceRules {
		read = d.reconsider(r, named, read)
	}
	if failure := read.failure; failure != nil {
		if failure.Kind == string(lostMove) && onlyFirstIsCapital(d.tokens) {
			failure.Kind, failure.Err = string(firstCapital), nil
		}
		return nil, failure
	}
	for _, w := range read.warnings {
		d.warn(w)
	}
	return read.record, nil
}

// findStart returns the position that the game starts from.
func (d *draft) findStart(shareMissing bool) oware.Position {
	if fen := d.tag("FEN"); fen.Value != "" && !d.hasStart {
		start, rest, found, err := cutPosition(fen.Value)
		if !found || strings.TrimSpace(rest) != "" {
			start.position, err = oware.ParsePosition(fen.Value)
		}
		d.setStart(start, fen.line, err)
	}
	switch rows := len(d.diagram.rows); {
	case d.hasStart:
		return d.start.position
	case rows == 2:
		p, problem := d.diagram.position(shareMissing)
		d.fail(problem)
		return p
	case rows > 0 && (rows > 2 || d.moves == 0):
		d.fail(newProblem(d.diagram.line, digitsForMoves, ""))
	case d.digitsAt > 0 && d.moves == 0:
		d.fail(newProblem(d.digitsAt, digitsForMoves, ""))
	}
	return oware.Start()
}

func (d *draft) setStart(start setUp, line int, err error) {
	d.start, d.hasStart = start, true
	if err != nil {
		d.fail(&Problem{Line: line, Kind: string(badPosition), Err: err})
	}
}

// describe gives the record its tags, in the order in which they are written.
func (d *draft) describe(r *Record) {
	for _, name := range roster {
		t := d.tag(name)
		if name == "Date" && t.Value != "" {
			var sure bool
			if t.Value, sure = standardiseDate(t.Value); !sure {
				d.warn(newProblem(t.line, unclearDate, t.Value))
			}
		}
		r.SetTag(name, t.Value)
	}
	for _, t := range d.tags {
		if _, standard := standardName(t.Name); !standard && t.Value != "" {
			r.Tags = append(r.Tags, t.Tag)
		}
	}
}
