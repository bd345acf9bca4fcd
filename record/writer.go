package record

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/oware"
)

// Format is a way to write games.
type Format string

// The formats.
const (
	// OGN keeps all of a record.
	OGN Format = "ogn"
	// Letters is a line for each game: the main line's moves run together, after
	// the position if that is needed.
	Letters Format = "letters"
	// PlayStrategy is that site's PGN, or its bare move list for a game that has
	// nothing else to tell.
	PlayStrategy Format = "playstrategy"
)

// Writer writes games one after another, so that a Reader tells them apart.
type Writer struct {
	output  io.Writer
	format  Format
	text    []byte
	started bool
	// The previous game, if it was one line of moves that the next could seem to go on with.
	previous *oware.Game
}

// NewWriter returns a writer to w, which gets one call for each game.
func NewWriter(w io.Writer, format Format) *Writer { return &Writer{output: w, format: format} }

// Write writes a game. Its text loses control characters and line breaks, and
// braces in comments become parentheses. A record with an illegal move, or
// beyond the limits, is refused and nothing of it is written.
func (w *Writer) Write(r *Record) error {
	game, err := r.Game()
	if err != nil {
		return err
	}
	text, oneLine := w.text[:0], true
	switch {
	case w.format == Letters:
		if r.Start != oware.Start() || !w.standsAlone(game) {
			text = append(text, r.Start.String()...)
			text = append(text, " moves "[:min(game.Len(), 1)*len(" moves ")]...)
		}
		text = append(append(text, oware.Letters(game.Moves())...), '\n')
	case w.format == PlayStrategy && r.isBare() && w.standsAlone(game):
		for n, m := range game.Moves() {
			text = append(append(text, squares(game.PositionAt(n), m)...), ' ')
		}
		text[len(text)-1] = '\n'
	case w.format == OGN || w.format == PlayStrategy:
		if oneLine = false; w.started {
			text = append(text, '\n')
		}
		if text, err = appendTagged(text, r, game.Outcome(), w.format == PlayStrategy); err != nil {
			return err
		}
	default:
		return fmt.Errorf("unknown format %q: choose ogn, letters or playstrategy", w.format)
	}
	switch {
	case game.Len() > maxMoves:
		return newProblem(0, tooLong, "")
	case len(text) >= MaxBytes:
		return newProblem(0, tooLarge, "")
	}
	if w.text, w.started, w.previous = text, true, nil; oneLine {
		w.previous = game
	}
	_, err = w.output.Write(text)
	return err
}

// standsAlone reports that a game's bare moves would be read as a game of their own.
func (w *Writer) standsAlone(game *oware.Game) bool {
	if w.previous == nil {
		return game.Len() > 0
	}
	if game.Len() < 2 {
		return false // one letter has one case, and so could be either side's
	}
	tokens := func(g *oware.Game) []token {
		list := make([]token, g.Len())
		for i, m := range g.Moves() {
			list[i] = token{kind: squaresToken, move: m}
		}
		return list
	}
	afresh, ended := startsAfresh(game.Rules(), w.previous.PositionAt(0), tokens(w.previous), tokens(game))
	return afresh && ended
}

func (r *Record) isBare() bool {
	return len(r.Tags) == 0 && r.Rules == unnamedRules && r.Start == oware.Start() && r.Decision == Decision{} && r.Main.Comment == "" &&
		!slices.ContainsFunc(r.Main.Nodes, func(n Node) bool {
			return n.Comment != "" || n.Clock != nil || len(n.Marks)+len(n.Variations) > 0
		})
}

func squares(p oware.Position, m oware.Move) string { return squareName(m) + squareName(landing(p, m)) }

// appendTagged writes a game as OGN or as PlayStrategy's PGN.
func appendTagged(text []byte, r *Record, outcome oware.Outcome, pgn bool) ([]byte, error) {
	variant, result, fen := variantName(r.Rules), unfinished, r.Start.String()
	if outcome.Over() {
		result = fmt.Sprintf("%d-%d", outcome.Score[oware.South], outcome.Score[oware.North])
	}
	var renamed map[string]string
	if pgn {
		renamed, fen = map[string]string{"South": "P1", "North": "P2"}, formatPlayStrategyPosition(r.Start)
		if r.Rules == unnamedRules {
			variant = gameName
		}
		if outcome.Over() {
			result = pgnResults[outcome.Winner]
		}
	}
	written := map[string]bool{}
	tag := func(name, value string) {
		text = fmt.Appendf(text, "[%s \"%s\"]\n", cmp.Or(renamed[name], name), escapes.Replace(value))
	}
	tag("Variant", variant)
	for _, name := range roster {
		tag(name, cmp.Or(cleanValue(r.Tag(name)), unknown))
	}
	tag("Result", result)
	if r.Start != oware.Start() {
		tag("FEN", fen)
	}
	if outcome.Over() {
		tag("Termination", string(outcome.Ending))
		tag("Winner", winnerNames[outcome.Winner])
	}
	for _, t := range r.Tags {
		if t.Name == "" || strings.TrimFunc(t.Name, isNameChar) != "" {
			return nil, fmt.Errorf("%.40q cannot name a tag: use letters, digits and _", t.Name)
		}
		if name, _ := standardName(t.Name); slices.Contains(derived, name) {
			return nil, fmt.Errorf("the tag %s follows from the game, and cannot be set", name)
		}
		key := strings.ToLower(t.Name)
		if _, standard := standardName(t.Name); !standard && !written[key] {
			written[key] = true
			tag(t.Name, cleanValue(t.Value))
		}
	}
	m := movetext{text: append(text, '\n'), game: oware.NewGameFrom(r.Start, r.Rules), pgn: pgn}
	if err := m.line(r.Main, 0); err != nil {
		return nil, err
	}
	m.word(result)
	return append(m.text, '\n'), nil
}
