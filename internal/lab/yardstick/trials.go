package yardstick

import (
	"cmp"
	"context"
	_ "embed" // for the trials
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/lab/match"
)

// A Trial is a board on which the choice of move changes the result.
type Trial struct {
	Rules    oware.Rules
	Position oware.Position
	Right    []oware.Move // the moves that keep the result
}

// Trials collects boards from least seeds up to the tables' size, one from each
// of as many games. They are played by levels.
func Trials(ctx context.Context, rules oware.Rules, tables *endgame.Tables, least, count int, seed uint64) (trials []Trial, err error) {
	const weakest, levels = 6, 3
	e, rng, seen := engine.New(engine.Options{}), rand.New(rand.NewPCG(seed, 0)), map[oware.Position]bool{}
	for len(trials) < count {
		game := played(rules, match.RandomOpenings(1, 4, rules, rng.Uint64())[0])
		level, luck := engine.Level(weakest+rng.IntN(levels)), rng.Uint64()
		var met []Trial
		for !game.Outcome().Over() && board.Board(game.Position()).InPlay() >= least {
			if t, telling := trialAt(game, tables); telling && !seen[t.Position] {
				met = append(met, t)
			}
			move, err := e.BestMove(ctx, game, level, luck, engine.Limits{})
			if err = cmp.Or(err, ctx.Err(), game.Play(move)); err != nil {
				return nil, err
			}
		}
		if len(met) > 0 {
			t := met[rng.IntN(len(met))]
			trials, seen[t.Position] = append(trials, t), true
		}
	}
	return trials, nil
}

func trialAt(game *oware.Game, tables *endgame.Tables) (t Trial, telling bool) {
	p := game.Position()
	moves, _ := tables.Moves(p)
	result := func(m endgame.Move) int {
		score := m.Value.Score(p)
		return cmp.Compare(score[oware.South], score[oware.North])
	}
	t.Rules, t.Position = game.Rules(), p
	for _, m := range moves {
		if result(m) == result(moves[0]) {
			t.Right = append(t.Right, m.Move)
		}
	}
	slices.Sort(t.Right)
	return t, len(t.Right) < len(moves)
}

// Errors returns how many trials the engine fails, with no tables and so many nodes.
func Errors(ctx context.Context, trials []Trial, nodes uint64) (failed int, err error) {
	e := engine.New(engine.Options{HashMB: 1})
	for _, t := range trials {
		e.Reset()
		move, err := e.BestMove(ctx, oware.NewGameFrom(t.Position, t.Rules), engine.MaxLevel, 0, engine.Limits{Nodes: nodes})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return 0, fmt.Errorf("%v: %w", t.Position, err)
		}
		if !slices.Contains(t.Right, move) {
			failed++
		}
	}
	return failed, nil
}

var (
	//go:embed trials.txt
	fixedTrials string
	//go:embed large-trials.txt
	largeTrials string
)

// TrialPositions returns the boards of the fixed trials, which training has to keep out.
func TrialPositions() (positions []oware.Position) {
	for _, file := range []string{fixedTrials, largeTrials} {
		trials, err := ParseTrials(file)
		if err != nil {
			panic("embedded trials: " + err.Error())
		}
		for _, t := range trials {
			positions = append(positions, t.Position)
		}
	}
	return positions
}

const trialsHeader = "oware-trials 1"

// FormatTrials writes a line for each trial, its position and its right moves, under
// the format's version and the rules, which all the trials share.
func FormatTrials(trials []Trial) string {
	lines := []string{trialsHeader}
	if len(trials) > 0 {
		lines[0] += " " + trials[0].Rules.String()
	}
	for _, t := range trials {
		lines = append(lines, fmt.Sprintf("%v %s", t.Position, oware.Letters(t.Right)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// ParseTrials reads what FormatTrials writes.
func ParseTrials(text string) (trials []Trial, err error) {
	header, body, _ := strings.Cut(strings.TrimPrefix(text, "\ufeff"), "\n")
	name, versioned := strings.CutPrefix(strings.TrimSpace(header)+" ", trialsHeader+" ")
	rules, err := oware.ParseRules(cmp.Or(name, oware.Abapa.String()))
	if !versioned || err != nil {
		return nil, fmt.Errorf("line 1: a file of trials begins with %q, and then perhaps a rule set", trialsHeader)
	}
	for n, line := range strings.Split(body, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		t, err := parseTrial(line, rules)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n+2, err)
		}
		trials = append(trials, t)
	}
	return trials, nil
}

func parseTrial(line string, rules oware.Rules) (t Trial, err error) {
	t.Rules = rules
	position, letters, _ := strings.Cut(line, " ")
	if t.Position, err = oware.ParsePosition(position); err != nil {
		return t, err
	}
	if letters == "" {
		return t, fmt.Errorf("%v has no right move", t.Position)
	}
	for _, letter := range letters {
		move, err := oware.ParseMove(string(letter))
		if err = cmp.Or(err, oware.NewGameFrom(t.Position, t.Rules).Check(move)); err != nil {
			return t, err
		}
		t.Right = append(t.Right, move)
	}
	return t, nil
}
