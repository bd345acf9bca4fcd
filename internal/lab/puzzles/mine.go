package puzzles

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/puzzle"
)

const (
	siftNodes     = 400
	findNodes     = 4_000
	randomOpening = 4
	longestGame   = 160
	// restMoves pass after a find, so that one idea does not give two puzzles.
	restMoves = 6
)

// Plan says what to mine. The same plan and tables give the same puzzles.
type Plan struct {
	Games int
	Count int    // the most puzzles to keep
	Nodes uint64 // to confirm each step
	Seed  uint64
}

// Progress is how far mining has come.
type Progress struct{ Games, Candidates, Confirmed int }

// A shelf holds the candidates of one band of ratings, by theme.
type shelf struct {
	byTheme map[string][]puzzle.Puzzle
	turn    int
}

// take removes a candidate. The themes take turns, so that rare ones are well represented.
func (s *shelf) take() (p puzzle.Puzzle, ok bool) {
	themes := slices.Sorted(maps.Keys(s.byTheme))
	if len(themes) == 0 {
		return p, false
	}
	theme := themes[s.turn%len(themes)]
	s.turn++
	p, s.byTheme[theme] = s.byTheme[theme][0], s.byTheme[theme][1:]
	if len(s.byTheme[theme]) == 0 {
		delete(s.byTheme, theme)
	}
	return p, true
}

type miner struct {
	sifter, finder, confirmer judge
	shelves                   [bands]shelf
	// spent holds the starts already tried and every position of the puzzles kept.
	spent map[oware.Position]bool
}

// Mine finds candidates in self-play by a small search, then confirms by a large
// one a selection spread over ratings and themes. It returns them in order of id.
func Mine(ctx context.Context, plan Plan, tables *endgame.Tables, report func(Progress)) ([]puzzle.Puzzle, error) {
	m := miner{
		sifter:    newJudge(siftNodes, nil, sifting),
		finder:    newJudge(findNodes, tables, mining),
		confirmer: newJudge(plan.Nodes, tables, mining),
		spent:     map[oware.Position]bool{},
	}
	for band := range m.shelves {
		m.shelves[band].byTheme = map[string][]puzzle.Puzzle{}
	}
	var done Progress
	for done.Games < plan.Games {
		game, err := selfPlay(ctx, m.finder.engine, rand.New(rand.NewPCG(plan.Seed, uint64(done.Games))))
		if err != nil {
			return nil, err
		}
		done.Games++
		done.Candidates += m.shelve(ctx, game)
		report(done)
	}
	var kept []puzzle.Puzzle
	for before := -1; len(kept) > before; {
		before = len(kept)
		for band := 0; band < bands && len(kept) < plan.Count; band++ {
			if p, ok := m.confirmOne(ctx, &m.shelves[band]); ok {
				kept = append(kept, p)
				done.Confirmed++
				report(done)
			}
		}
	}
	slices.SortFunc(kept, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.ID(), b.ID()) })
	return kept, ctx.Err()
}

// selfPlay plays a game between two nearby levels, which keeps it close and leaves mistakes in it.
func selfPlay(ctx context.Context, e *engine.Engine, rng *rand.Rand) (*oware.Game, error) {
	weaker := engine.Level(4 + rng.IntN(3))
	levels := [2]engine.Level{weaker + engine.Level(rng.IntN(2)), weaker + engine.Level(rng.IntN(2))}
	game := oware.NewGame(oware.Abapa)
	for !game.Outcome().Over() && game.Len() < longestGame {
		legal := game.Legal()
		move, err := legal[rng.IntN(len(legal))], error(nil)
		if game.Len() >= randomOpening {
			move, err = e.BestMove(ctx, game, levels[game.Position().Turn()], rng.Uint64(), engine.Limits{})
		}
		if err = cmp.Or(err, ctx.Err(), game.Play(move)); err != nil {
			return nil, err
		}
	}
	return game, nil
}

// shelve grades and files a game's candidates, and counts them.
func (m *miner) shelve(ctx context.Context, game *oware.Game) (found int) {
	for n := randomOpening; n < game.Len(); n++ {
		start := southToMove(game.PositionAt(n))
		if _, err := m.sifter.onlyMove(ctx, oware.NewGameFrom(start, oware.Abapa)); err != nil {
			continue
		}
		p, ok := m.finder.solve(ctx, start)
		if !ok {
			continue
		}
		p.Rating = grade(ctx, m.finder.engine, p)
		byTheme := m.shelves[bandOf(p.Rating)].byTheme
		for _, theme := range p.Themes {
			byTheme[theme] = append(byTheme[theme], p)
		}
		found, n = found+1, n+restMoves
	}
	return found
}

// confirmOne takes candidates from a shelf until one stands up to the large search.
func (m *miner) confirmOne(ctx context.Context, from *shelf) (puzzle.Puzzle, bool) {
	for candidate, ok := from.take(); ok && ctx.Err() == nil; candidate, ok = from.take() {
		steps := stepsOf(candidate)
		if slices.ContainsFunc(steps, func(p oware.Position) bool { return m.spent[p] }) {
			continue
		}
		m.spent[candidate.Position] = true
		p, ok := m.confirmer.solve(ctx, candidate.Position)
		if !ok || !slices.Equal(p.Solution, candidate.Solution) || !m.confirmer.completeRefutations(ctx, p) {
			continue
		}
		for _, position := range steps {
			m.spent[position] = true
		}
		p.Rating = candidate.Rating
		return p, true
	}
	return puzzle.Puzzle{}, false
}

// southToMove turns the board round if North is to move.
func southToMove(p oware.Position) oware.Position {
	if p.Turn() == oware.South {
		return p
	}
	var pits [oware.Pits]int
	for pit := range pits {
		pits[pit] = p.Seeds(oware.Pit((pit + oware.Pits/2) % oware.Pits))
	}
	stores := p.Stores()
	turned, _ := oware.NewPosition(pits, [2]int{stores[oware.North], stores[oware.South]}, oware.South) // the same 48 seeds
	return turned
}
