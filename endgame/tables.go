// Package endgame solves oware boards with few seeds left, and looks them up.
//
// A table gives every board of one size its [Value]. Rule sets with the same
// moves, such as oware.Abapa and oware.Traditional, share their tables.
package endgame

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// MaxSeeds is the largest size that can be solved: beyond it, a file's values
// and offsets would not fit its format.
const MaxSeeds = 32

// Value is the seeds that a side will take from the board, less those that its
// opponent will, if both play for as many as they can and do not stop at 25.
//
// Endless play counts as 0, whereas a real game that repeats gives each player
// their own row. So a Value can be a few seeds off for a game that ends in a
// circle, and is no proof of its result.
type Value int

// Tables is the tables of one kind of moves, for every size up to some number
// of seeds. Every answer is under the rules that they were opened for, which
// Seeds can check. It is safe for concurrent use. A nil *Tables knows no board.
type Tables struct {
	rules  board.Rules
	bySize []*table
	usable atomic.Int32 // how many of bySize have not been lost
	lost   func(error)
}

// Open checks and maps the tables in a folder, up to so many seeds. It always
// returns those that can be used, which are all the sizes below the first that
// is missing or bad. The error names every bad file.
//
// While they are open, the files may be replaced by renaming, as Build does. One
// that is cut short or written over is given up: see [Tables.Watch].
func Open(dir string, rules oware.Rules, seeds int) (*Tables, error) {
	t := &Tables{rules: board.Rules(rules).Family()}
	var faults []error
	var missing error
	for size := range min(seeds, MaxSeeds) + 1 {
		switch one, err := openTable(dir, t.rules, size); {
		case errors.Is(err, fs.ErrNotExist):
			missing = cmp.Or(missing, err)
		case err != nil:
			faults = append(faults, err)
		case size == len(t.bySize):
			t.bySize = append(t.bySize, one)
		default:
			if len(faults) == 0 {
				faults = append(faults, fmt.Errorf("%w, so no larger table can be used", missing))
			}
			_ = one.close() // it was only read
		}
	}
	t.usable.Store(int32(len(t.bySize)))
	return t, errors.Join(faults...)
}

func (t *Tables) append(one *table) {
	t.bySize = append(t.bySize, one)
	t.usable.Add(1)
}

// Close unmaps the tables. Nothing may be using them, then or later.
func (t *Tables) Close() (err error) {
	if t == nil {
		return nil
	}
	for _, one := range t.bySize {
		err = errors.Join(err, one.close())
	}
	t.bySize = nil
	t.usable.Store(0)
	return err
}

// Seeds returns the most seeds on a board that the tables know under a rule
// set, or -1 if they know none.
func (t *Tables) Seeds(rules oware.Rules) int {
	if t == nil || board.Rules(rules).Family() != t.rules {
		return -1
	}
	// Every search begins by asking, so a lost file is found before an endgame needs it.
	for size := range t.sizes() {
		if t.read(size, func(*table) {}) != nil {
			break
		}
	}
	return t.sizes() - 1
}

// Probe returns a position's value for the side to move, if the tables know it.
func (t *Tables) Probe(p oware.Position) (Value, bool) {
	b := board.Board(p)
	size := b.InPlay()
	if size >= t.sizes() {
		return 0, false
	}
	value, whole := t.bySize[size].probe(indexOf(b))
	if !whole {
		_ = t.lose(size) // Watch tells of it
		return 0, false
	}
	return value, true
}

// Move is a legal move and its value for the side that plays it.
type Move struct {
	Move  oware.Move
	Value Value
}

// Moves returns a position's moves, the best first, if the tables know it.
// Like a Value, it ignores the stop at 25 seeds.
func (t *Tables) Moves(p oware.Position) (moves []Move, ok bool) {
	b := board.Board(p).WithoutStores()
	if b.InPlay() >= t.sizes() {
		return nil, false
	}
	rules := t.rules.Set().Moves
	legal := b.Legal(rules)
	if legal != 0 {
		moves = make([]Move, 0, board.RowPits)
	}
	t.expectMoves(b, legal, rules)
	for ; legal != 0; legal = legal.Rest() {
		next := b.Play(legal.First(), rules)
		reply, ok := t.Probe(oware.Position(next))
		if !ok {
			return nil, false
		}
		if !next.SameMover(b) {
			reply = -reply
		}
		value := Value(b.InPlay()-next.InPlay()) + reply
		moves = append(moves, Move{oware.Move(legal.First() + int(p.Turn())*board.RowPits), value})
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(b.Value, a.Value) })
	return moves, true
}

// expectMoves lets the waits for memory overlap, which are most of the cost of a probe.
func (t *Tables) expectMoves(b board.Board, moves board.Moves, rules board.MoveRules) {
	defer survive(debug.SetPanicOnFault(true))
	for ; moves != 0; moves = moves.Rest() {
		next := b.Play(moves.First(), rules)
		t.bySize[next.InPlay()].expect(indexOf(next))
	}
}

// Score returns the final score, indexed by oware.Side, that a value for the
// side to move implies. Seeds that stay in play for ever are shared evenly, an
// odd one for nobody.
func (v Value) Score(p oware.Position) [2]int {
	score, seeds := p.Stores(), board.Board(p).InPlay()
	score[p.Turn()] += (seeds + int(v)) / 2
	score[p.Turn().Other()] += (seeds - int(v)) / 2
	return score
}

// Counts returns how many boards of one size have each value, or nil if the
// tables lack that size.
func (t *Tables) Counts(seeds int) map[Value]int {
	if seeds < 0 || seeds >= t.sizes() {
		return nil
	}
	var tally [256]int
	if t.read(seeds, func(one *table) {
		for block := range blocksOf(seeds) {
			var buffer [blockBoards]int8
			for _, v := range one.decode(block, &buffer) {
				tally[uint8(v)]++
			}
		}
	}) != nil {
		return nil
	}
	counts := map[Value]int{}
	for v, n := range tally {
		if n > 0 {
			counts[Value(int8(v))] = n
		}
	}
	return counts
}
