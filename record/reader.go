package record

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/system/plaintext"
)

// Options say how to read. The zero value suits a file.
type Options struct {
	// Rules is the rule set of a game that names none.
	Rules oware.Rules
	// ForceRules reads every game under Rules, whatever it names. Moves that go
	// on after its end are then an error, and no reason to try a laxer rule set.
	ForceRules bool
	// ShareMissing puts the seeds that a diagram lacks into the stores, evenly,
	// where it would otherwise be refused for giving none.
	ShareMissing bool
}

// abandonBytes is how far the reader looks for the end of a game that is too
// large, before it takes the input for an endless one.
const abandonBytes = 16 * MaxBytes

// Reader reads games one at a time, holding only one in memory.
type Reader struct {
	input   io.Reader
	options Options

	lines     *bufio.Scanner
	line      int
	afterGap  bool // an empty line came before this one
	done      bool
	lexer     lexer
	sheet     sheet
	comment   *strings.Builder // while one is open
	commentAt int
	draft     draft
	unread    string // what nothing has yet taken of this line
	ledger    ledger

	games    int
	ready    []reading
	warnings []*Problem
}

type reading struct {
	record   *Record
	warnings []*Problem
	err      error
}

// NewReader returns a reader of the games in r.
func NewReader(r io.Reader, options Options) *Reader { return &Reader{input: r, options: options} }

// Read returns the next game, or io.EOF after the last. A *Problem refuses one
// game, and reading can go on with the next. Input with no game at all gives a
// *Problem too. Any other error is the underlying reader's.
func (r *Reader) Read() (*Record, error) {
	if r.lines == nil {
		r.lines = plaintext.Lines(r.input, MaxBytes, abandonBytes)
	}
	for len(r.ready) == 0 && !r.done {
		r.advance()
	}
	next := reading{err: io.EOF}
	if len(r.ready) > 0 {
		next, r.ready = r.ready[0], r.ready[1:]
	}
	r.warnings = next.warnings
	return next.record, next.err
}

// Warnings returns what was doubtful in the game that Read last returned.
func (r *Reader) Warnings() []*Problem { return r.warnings }

// advance takes the next line of input.
func (r *Reader) advance() {
	if !r.lines.Scan() {
		r.done = true
		if err := r.lines.Err(); errors.Is(err, plaintext.ErrEndless) {
			r.line++
			r.draft.fail(newProblem(cmp.Or(r.draft.firstLine, r.line), tooLarge, ""))
			r.stop()
			return
		} else if err != nil {
			r.ready = append(r.ready, reading{err: err})
			return
		}
		r.abandonComment()
		r.finishLast()
		return
	}
	raw, d := r.lines.Bytes(), &r.draft
	r.line++
	d.firstLine = cmp.Or(d.firstLine, r.line)
	switch {
	case r.line == 1 && plaintext.IsBinary(raw):
		d.fail(newProblem(0, notText, ""))
		r.done = true
	case len(raw) <= MaxBytes:
		line := strings.TrimSpace(plaintext.Decode(raw))
		r.unread = line
		r.take(line)
		r.ledger.enter(r.line, line, r.unread, len(d.tags) == 0 && d.moves < titleMoves)
		r.afterGap = line == ""
	default:
		r.comment, r.afterGap = nil, false
		d.moves++ // for all we know
	}
	if d.bytes += len(raw) + 1; d.bytes > MaxBytes {
		d.fail(newProblem(d.firstLine, tooLarge, ""))
	}
	if r.done {
		r.finish()
	} else if d.bytes > abandonBytes {
		r.stop()
	}
}

// stop gives up on input that seems endless, and says that there may be more.
func (r *Reader) stop() {
	r.finish()
	r.done, r.ready = true, append(r.ready, reading{err: &Problem{Game: r.games + 1, Line: r.line, Kind: string(restUnread)}})
}

// take sorts a line into tags, a position, moves and prose.
func (r *Reader) take(line string) {
	if r.comment != nil {
		if _, rest, isTag := cutTag(line); !isTag || rest != "" {
			r.continueComment(line)
			return
		}
		r.abandonComment()
	}
	line = strings.TrimLeft(line, "> ") // as e-mail quotes it
	if strings.HasPrefix(line, `"[`) {
		line = strings.TrimSpace(strings.Join(cellsOf(line), " ")) // a tag that a spreadsheet has quoted
	}
	for tag, rest, ok := cutTag(line); ok; tag, rest, ok = cutTag(line) {
		r.takeTag(tag)
		line = strings.TrimLeft(rest, separators+";")
		r.unread = line
	}
	line, beginsGame := r.lexer.cutLabel(line)
	if d := &r.draft; beginsGame && d.failure != nil {
		r.finish()
		r.clearDraft()
	} else if beginsGame && d.moves > 0 {
		r.nextGame()
	}
	row, isRow := r.sheet.row(line)
	if line == "" || (line[0] == '%' || line[0] == '#') && !isRow {
		return
	}
	if start, rest, found, err := cutPosition(line); found {
		// A diagram may be followed by the same position in words, as show prints it.
		if d := &r.draft; d.moves > 0 || d.closed() || d.hasStart || len(d.tags) == 0 && !d.draws(start.position) {
			r.nextGame()
		}
		r.draft.setStart(start, r.line, err)
		r.unread = rest
		r.takeMoves(rest, !strings.HasPrefix(rest, ","))
		return
	}
	r.takeMoves(row, isRow)
	if isRow && r.sheet.sameSideTwice && r.draft.firstMoveAt < r.line {
		r.draft.markSameColumn(r.line)
	}
}

func (r *Reader) continueComment(line string) {
	text, rest, closed := strings.Cut(line, "}")
	if r.draft.bytes <= MaxBytes {
		r.comment.WriteString(" " + text)
	}
	r.unread = rest
	if closed {
		r.draft.add(token{kind: commentToken, line: r.commentAt, text: r.comment.String()})
		r.comment = nil
		r.takeMoves(rest, true)
	}
}

// abandonComment refuses a game whose comment runs into the next game or the end.
func (r *Reader) abandonComment() {
	if r.comment != nil {
		r.draft.fail(newProblem(r.commentAt, openComment, ""))
		r.draft.result.text, r.comment = cmp.Or(r.draft.result.text, unfinished), nil
		if r.draft.moves == 0 && len(r.draft.tags) == 0 && !r.done {
			r.draft.failure = nil // a title
		}
	}
}

func (r *Reader) takeTag(tag Tag) {
	d, key := &r.draft, strings.ToLower(tag.Name)
	if d.couldBeTitle() && (r.games == 0 || d.moves == 0 || d.worded) {
		r.clearDraft()
	} else if len(d.tags) == 0 || d.bytes > MaxBytes || d.moves > 0 || d.closed() || d.hasPosition() || d.tagNames[key] && r.afterGap {
		r.nextGame()
	}
	if d.tagNames[key] {
		d.warn(newProblem(r.line, repeatedTag, tag.Name))
	} else if d.failure == nil {
		if d.tagNames == nil {
			d.tagNames = map[string]bool{}
		}
		d.tags, d.tagNames[key] = append(d.tags, lineTag{tag, r.line}), true
	}
}

// takeMoves takes text that may be notation. If it must be, anything else is an error.
func (r *Reader) takeMoves(text string, must bool) {
	l, d := &r.lexer, &r.draft
	l.lex(text, r.line)
	l.takeResignation(d.moves > 0)
	numbers := 0
	for _, t := range l.tokens {
		if t.kind == numberToken && t.dots == 0 {
			numbers++
		}
	}
	switch {
	case len(l.tokens) >= maxLineTokens:
		d.fail(newProblem(r.line, tooLong, ""))
		d.result.text = unfinished
	case len(l.strays) > 0 && (must || len(d.openings) > 0 || l.mistyped(d.moves > 0 && !d.closed() && !r.isTitle())):
		r.takeTokens()
		d.fail(newProblem(r.line, notNotation, l.strays[0]))
	case must:
		if !l.hasMoves() && numbers > 0 && d.moves == 0 {
			d.fail(newProblem(r.line, digitsForMoves, ""))
		}
		r.takeTokens()
	case len(l.strays) > 0 || numbers > 0 && !l.hasMoves() && !l.resigns() && !l.commentOpen && len(d.openings) == 0:
		r.takeProse(text, numbers)
	case d.moves == 0 && len(d.diagram.rows) > 0 && d.diagram.take(text, r.line):
	default:
		r.takeTokens()
	}
}

// takeProse takes a line that is no moves: part of a diagram, or else to be left out.
func (r *Reader) takeProse(text string, numbers int) {
	d, l := &r.draft, &r.lexer
	var drawn diagram
	if drawn.take(text, r.line); len(drawn.rows) > 0 && (d.moves > 0 || d.closed() || d.hasPosition() && r.afterGap) {
		if d.moves > 0 && !d.closed() && !d.couldBeTitle() && !r.afterGap {
			d.fail(newProblem(r.line, digitsForMoves, ""))
			return
		}
		d.worded = true                                                                     // the letters above a diagram are no game
		backwards := d.moves == rowPits && len(d.tokens) > 0 && d.tokens[0].move == rowPits // headed a b c d e f
		r.nextGame()
		d.diagram.upsideDown = backwards
	}
	if d.moves == 0 && d.diagram.take(text, r.line) {
		return
	}
	if len(l.strays) == 0 && looksLikeDigitMoves(text, l.tokens) {
		d.digitsAt = cmp.Or(d.digitsAt, r.line)
	} else if len(l.strays) == 0 && numbers == 1 && len(l.tokens) == 1 {
		return // a scoresheet's empty row, or a page number
	}
	if len(l.strays) > 0 {
		d.skipped = cmp.Or(d.skipped, newProblem(r.line, notNotation, l.strays[0]))
		d.titled = d.titled || d.moves == 0
	}
	if (d.moves > 0 || len(d.tags) > 0) && !d.closed() || len(d.diagram.rows) > 0 && !d.hasStart && sideLabel().MatchString(text) {
		d.warn(newProblem(r.line, ignoredText, text))
		d.proseAt = r.line
	}
}

// looksLikeDigitMoves knows numbers that could all be pits, apart from a row's own.
func looksLikeDigitMoves(text string, tokens []token) bool {
	if len(tokens) == 1 {
		return len(text) > len("2026") && strings.Trim(text, "0123456") == ""
	}
	return !slices.ContainsFunc(tokens[1:], func(t token) bool { return t.kind != numberToken || t.dots == 0 && t.n > oware.Pits })
}

// takeTokens adds the lexer's line to the game, or to the games, that it belongs to.
func (r *Reader) takeTokens() {
	l, d := &r.lexer, &r.draft
	tokens := l.tokens
	r.unread = ""
	if l.commentOpen {
		r.comment, r.commentAt = new(strings.Builder), r.line
		r.comment.WriteString(tokens[len(tokens)-1].text)
		tokens = tokens[:len(tokens)-1]
	}
	if d.bytes > MaxBytes && d.moves > 0 && l.hasMoves() && (len(d.tags) == 0 || r.afterGap || tokens[0].kind == numberToken && tokens[0].n <= 1) {
		// Where a game that was not read ends cannot be known.
		r.nextGame()
		d.warn(newProblem(r.line, separateLines, ""))
	} else if len(tokens) > 0 && (l.hasMoves() || tokens[0].kind == numberToken) && len(d.openings) == 0 && d.moves > 0 && !d.closed() {
		r.splitBefore(tokens)
	}
	for _, t := range tokens {
		if d.closed() && (t.isMove() || t.kind == numberToken) {
			r.nextGame()
		}
		d.add(t)
	}
	d.worded = d.worded || l.clearMoves == 0 && l.hasMoves()
}

// splitBefore ends a game with no result if a line of moves begins another.
func (r *Reader) splitBefore(line []token) {
	d := &r.draft
	if first := line[0]; first.kind == numberToken {
		if first.n <= 1 && first.dots < 2 && (d.lastNumber > 1 || (d.lastNumber == 0 || first.n == 0) && d.moves > 1) {
			doubtful := d.couldBeTitle() && !r.isTitle()
			if r.nextGame(); doubtful {
				d.warn(newProblem(r.line, separateLines, ""))
			}
		}
		return
	}
	if r.isTitle() && !isOneCase(line) {
		r.clearDraft()
		return
	}
	if d.takesTitledGame(r.options.Rules, line) {
		d.warnings = slices.DeleteFunc(d.warnings, func(w *Problem) bool { return w.Line > d.lastMoveAt })
		r.nextGame()
		d.titled = true
		return
	}
	if len(d.tags) > 0 || d.lastNumber > 0 || d.firstMoveAt != d.lastMoveAt && !r.afterGap {
		return
	}
	if afresh, ended := startsAfresh(r.options.Rules, cmp.Or(d.start.position, oware.Start()), d.tokens, line); afresh {
		ended = ended || r.isTitle()
		if r.nextGame(); !ended {
			d.warn(newProblem(r.line, separateLines, ""))
		}
	}
}

// nextGame begins a game, after the one in hand or the title that that turns out to be.
func (r *Reader) nextGame() {
	if !r.isTitle() {
		r.finish()
	}
	r.clearDraft()
}

// isTitle is stricter than couldBeTitle, for text that no tag follows: its moves
// must be a word, at the top of the file.
func (r *Reader) isTitle() bool {
	d := &r.draft
	return d.couldBeTitle() && (d.moves == 0 || d.worded && r.games == 0)
}

func (r *Reader) clearDraft() {
	r.ledger.dropTitle() // a game that was finished has left nothing in it
	clear(r.draft.tagNames)
	r.draft = draft{firstLine: r.line, tokens: r.draft.tokens[:0], tags: r.draft.tags[:0], tagNames: r.draft.tagNames}
}

func (r *Reader) finishLast() {
	if d := &r.draft; d.moves == 0 && len(d.diagram.rows) == 0 && d.failure == nil && d.couldBeTitle() {
		if r.games > 0 && len(r.ledger.lost) == 0 {
			return
		}
		d.fail(cmp.Or(d.skipped, newProblem(0, noGame, "")))
	}
	r.finish()
}

func (r *Reader) finish() {
	r.games++
	r.ledger.settle(&r.draft)
	record, failure := r.draft.resolve(r.options)
	if failure != nil {
		failure.Game = r.games
		r.ready = append(r.ready, reading{err: failure})
		return
	}
	for _, w := range r.draft.warnings {
		w.Game = r.games
	}
	r.ready = append(r.ready, reading{record: record, warnings: r.draft.warnings})
}
