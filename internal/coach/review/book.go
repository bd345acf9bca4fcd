package review

import (
	"context"
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/motif"
)

// firmBook is what the book says of a position, unless that is too near the end of its line to know more than a review's search.
func firmBook(game *oware.Game) []engine.BookMove {
	if book := engine.Book(game); len(book) > 0 && book[0].Chosen {
		return book
	}
	return nil
}

// judgeByBook judges a move by the opening book, which has looked further than a review does.
func judgeByBook(ctx context.Context, e *engine.Engine, game *oware.Game, book []engine.BookMove, move oware.Move, o Options) (m Move, err error) {
	lines, worth := make([]engine.Line, len(book)), make([]float64, len(book))
	for i, known := range book {
		lines[i], worth[i] = engine.Line{Moves: []oware.Move{known.Move}, Score: known.Score}, known.Score.Expected()
	}
	m = judge(lines, worth, move)
	suspect := m.Verdict == Good && exchange(game, m.Better[0])-exchange(game, move) >= wastedSeeds
	if m.fromBook = true; !m.Verdict.IsFault() && !suspect {
		return m, nil
	}
	if m.Played, err = bookLine(ctx, e, game, move, o); err == nil {
		m.Better, err = bookLine(ctx, e, game, m.Better[0], o)
	}
	if suspect && err == nil {
		m.countSeeds(game, []engine.Line{{Moves: m.Better}, {Moves: m.Played}}, []float64{m.before, m.after})
	}
	return m, err
}

// bookLine follows the book from a move, and then the search, far enough to look for a reason.
func bookLine(ctx context.Context, e *engine.Engine, game *oware.Game, first oware.Move, o Options) ([]oware.Move, error) {
	line, after := []oware.Move{first}, motif.After(game, first)
	for len(line) < shownMoves && !after.Outcome().Over() {
		book := firmBook(after)
		if book == nil {
			found, err := e.Analyse(ctx, after, engine.Limits{Nodes: lastLook.nodes(o.Nodes), Lines: 1, Tables: o.Tables}, nil)
			if err != nil {
				return nil, err
			}
			return append(line, found.Lines[0].Moves...), nil
		}
		line, after = append(line, book[0].Move), motif.After(after, book[0].Move)
	}
	return line, nil
}

// bookChances is the mover's expected result by the book. It also knows the
// first position outside it, from the score of the move that led there.
func bookChances(game *oware.Game) (expected float64, known bool) {
	if book := firmBook(game); book != nil {
		return book[0].Score.Expected(), true
	}
	if previous := game.Clone(); previous.Undo() && previous.Len() < game.Len() {
		for _, m := range firmBook(previous) {
			if m.Move == game.Moves()[previous.Len()] {
				return 1 - m.Score.Expected(), true
			}
		}
	}
	return 0, false
}

// anchoredToBook makes the best move worth what the book expects, so that chances
// do not jump as a game leaves it. Scaling the odds keeps the order, and the range.
func anchoredToBook(game *oware.Game, worth []float64) []float64 {
	expected, known := bookChances(game)
	if best := slices.Max(worth); known && 0 < min(best, expected) && max(best, expected) < 1 {
		scale := expected / (1 - expected) * (1 - best) / best
		for i, w := range worth {
			worth[i] = scale * w / (scale*w + 1 - w)
		}
	}
	return worth
}
