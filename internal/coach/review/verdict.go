package review

import (
	"cmp"
	"math"
	"slices"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// Verdict is a judgement of a move.
type Verdict string

// The verdicts.
const (
	Forced     Verdict = "forced"
	Best       Verdict = "best"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// IsFault reports an inaccuracy or worse.
func (v Verdict) IsFault() bool { return v == Inaccuracy || v == Mistake || v == Blunder }

var verdictMarks = map[Verdict]record.Mark{Inaccuracy: record.Dubious, Mistake: record.Mistake, Blunder: record.Blunder}

// Sign returns a fault's mark, such as "??", and "" for any other verdict.
func (v Verdict) Sign() string {
	if !v.IsFault() {
		return ""
	}
	return verdictMarks[v].String()
}

// Name returns a fault's name.
func (v Verdict) Name(words *locale.Catalogue) string { return words.T("verdict-name." + string(v)) }

// The least loss of expected result that earns each verdict.
const (
	inaccuracyLoss = 0.12
	mistakeLoss    = 0.24
	blunderLoss    = 0.40
)

// worths gives each line's expected result. Where the tables know the board
// they overrule the search, unless that has seen the real game's end or they
// cannot tell the winner.
func worths(game *oware.Game, lines []engine.Line, tables *endgame.Tables) []float64 {
	const trust = 0.9 // the search's opinion still tells equal moves apart
	values, known := tables.Moves(game.Position())
	worth := make([]float64, len(lines))
	for i, line := range lines {
		worth[i] = line.Score.Expected()
		if _, forced := line.Score.Forced(); known && !forced && !seesTheEnd(game, line.Moves, i == 0) {
			if score, mover := tableScore(game, values, line.Moves[0]), line.Moves[0].Side(); tellsWinner(game.Rules(), score) {
				worth[i] += trust * (float64(cmp.Compare(score[mover], score[mover.Other()])+1)/2 - worth[i])
			}
		}
	}
	return worth
}

// tellsWinner is false for 24–23, where the tables leave a seed circling for ever.
// Unless a circle is shared evenly somebody gathers it, which makes the game a draw or a win.
func tellsWinner(rules oware.Rules, score [2]int) bool {
	return board.Rules(rules).Set().SharesEvenly || max(score[0], score[1])-min(score[0], score[1]) != 1
}

// tableScore is the final score that the tables give a move.
func tableScore(game *oware.Game, values []endgame.Move, move oware.Move) [2]int {
	return values[slices.IndexFunc(values, func(m endgame.Move) bool { return m.Move == move })].Value.Score(game.Position())
}

// seesTheEnd reports a line that ends the game, and is short or the engine's own choice.
func seesTheEnd(game *oware.Game, line []oware.Move, chosen bool) bool {
	return (chosen || len(line) <= endHorizon) && motif.After(game, line...).Outcome().Over()
}

func judge(lines []engine.Line, worth []float64, move oware.Move) Move {
	played := lineOf(lines, move)
	best := slices.Index(worth, slices.Max(worth))
	m := Move{Played: lines[played].Moves, Better: lines[best].Moves, before: worth[best], after: worth[played]}
	m.Loss = math.Round((m.before-m.after)*1e4) / 1e4
	for i, line := range lines {
		if m.before-worth[i] < inaccuracyLoss {
			m.Good = append(m.Good, line.Moves[0])
		}
	}
	switch {
	case len(lines) == 1:
		m.Verdict = Forced
	case played == best, lines[played].Score == lines[best].Score && m.Loss == 0:
		m.Verdict, m.Better = Best, m.Played
	case slices.Contains(m.Good, move):
		m.Verdict = Good
	case m.Loss < mistakeLoss:
		m.Verdict = Inaccuracy
	case m.Loss < blunderLoss:
		m.Verdict = Mistake
	default:
		m.Verdict = Blunder
	}
	return m
}
