package endgame

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

// plainBoard is the pits, the mover's first. It shares no code with the solver or the packed rules.
type plainBoard [12]int8

type plainMove struct {
	pit, taken int
	next       plainBoard
	again      bool
}

func seedsIn(pits []int8) (seeds int) {
	for _, n := range pits {
		seeds += int(n)
	}
	return seeds
}

// moves are those of Ouri or else of Ayo, under both of which a slam harvests.
func (b plainBoard) moves(ouri bool) []plainMove {
	var all, preferred []plainMove
	for from := range 6 {
		pits, at := b, from
		pits[from] = 0
		for hand := b[from]; hand > 0; {
			if at = (at + 1) % 12; at != from {
				pits[at]++
				hand--
			}
		}
		if b[from] == 0 || seedsIn(pits[6:]) == 0 {
			continue
		}
		m := plainMove{pit: from}
		for ; at >= 6 && (pits[at] == 2 || pits[at] == 3); at-- {
			m.taken, pits[at] = m.taken+int(pits[at]), 0
		}
		slam := seedsIn(pits[6:]) == 0
		if m.next, m.again = pits, ouri && slam; !m.again {
			copy(m.next[:], pits[6:])
			copy(m.next[6:], pits[:6])
		}
		if all = append(all, m); ouri && b[from] > 1 || !ouri && !slam {
			preferred = append(preferred, m)
		}
	}
	if preferred != nil {
		return preferred
	}
	return all
}

func plainBoards(b plainBoard, pit, seeds int, list []plainBoard) []plainBoard {
	if pit == len(b)-1 {
		b[pit] = int8(seeds)
		return append(list, b)
	}
	for n := range seeds + 1 {
		b[pit] = int8(n)
		list = plainBoards(b, pit+1, seeds-n, list)
	}
	return list
}

type plainValues map[plainBoard]int

func (v plainValues) of(m plainMove) int {
	if m.again {
		return m.taken + v[m.next]
	}
	return m.taken - v[m.next]
}

// solve adds the boards of the next size. Each starts at 0, the worth of endless
// play, and takes the value of its best move until none changes.
func (v plainValues) solve(boards []plainBoard, ouri bool) {
	const lowest = -MaxSeeds
	number := make(map[plainBoard]int, len(boards))
	for i, b := range boards {
		number[b] = i
	}
	exits, quiet := make([]int, len(boards)), make([][]int, len(boards))
	for i, b := range boards {
		moves := b.moves(ouri)
		if exits[i] = lowest; moves == nil {
			exits[i] = seedsIn(b[:6]) - seedsIn(b[6:])
		}
		for _, m := range moves {
			if m.taken > 0 {
				exits[i] = max(exits[i], v.of(m))
			} else {
				quiet[i] = append(quiet[i], number[m.next])
			}
		}
	}
	values := make([]int, len(boards))
	for changed := true; changed; {
		changed = false
		for i, best := range exits {
			for _, next := range quiet[i] {
				best = max(best, -values[next])
			}
			changed, values[i] = changed || best != values[i], best
		}
	}
	for i, b := range boards {
		v[b] = values[i]
	}
}

// position gives the mover 24 seeds, so that any harvest passes the stop that a table ignores.
func (b plainBoard) position(t *testing.T) oware.Position {
	var pits [oware.Pits]int
	for pit, seeds := range b {
		pits[pit] = int(seeds)
	}
	p, err := oware.NewPosition(pits, [2]int{board.Majority - 1, board.Majority - 1 - seedsIn(b[:])}, oware.South)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLocalTablesEqualAPlainSolver(t *testing.T) {
	for _, rules := range []oware.Rules{oware.Ouri, oware.Ayo} {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			last, ouri, want := min(10, testSeeds()), rules == oware.Ouri, plainValues{}
			tables, err := InMemory(t.Context(), &mapShelf{files: map[string][]byte{}}, rules, last, Options{})
			testkit.Must(t, err)
			testkit.Must(t, tables.Verify(t.Context(), Options{}))
			for seeds := range last + 1 {
				boards := plainBoards(plainBoard{}, 0, seeds, nil)
				want.solve(boards, ouri)
				for i, b := range boards {
					if got, _ := tables.Probe(b.position(t)); int(got) != want[b] {
						t.Fatalf("%v is worth %d, want %d", b, got, want[b])
					}
					if i%7 == 0 {
						checkMoves(t, tables, b, b.moves(ouri), want)
					}
				}
			}
		})
	}
}

func checkMoves(t *testing.T, tables *Tables, b plainBoard, moves []plainMove, values plainValues) {
	got, _ := tables.Moves(b.position(t))
	for _, m := range moves {
		if want := (Move{oware.Move(m.pit), Value(values.of(m))}); len(got) != len(moves) || !slices.Contains(got, want) {
			t.Fatalf("%v has the moves %v, want %d with %v", b, got, len(moves), want)
		}
	}
}
