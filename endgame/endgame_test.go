package endgame

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

// testSeeds is the largest size checked. The vectors reach 16: set OWARE_TEST_SEEDS for that.
func testSeeds() int {
	if seeds, err := strconv.Atoi(os.Getenv("OWARE_TEST_SEEDS")); err == nil {
		return seeds
	} else if testing.Short() {
		return 8
	}
	return 13
}

func build(t testing.TB, dir string, rules oware.Rules, seeds int) *Tables {
	t.Helper()
	testkit.Must(t, Build(t.Context(), dir, rules, seeds, Options{Threads: 3}))
	tables, err := Open(dir, rules, MaxSeeds)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = tables.Close() })
	return tables
}

func checkCounts(t *testing.T, tables *Tables, path string) {
	t.Helper()
	want := map[int]map[Value]int{}
	for _, row := range testkit.Rows(t, path) {
		var seeds, count int
		var value Value
		_, err := fmt.Sscan(strings.Join(row, " "), &seeds, &value, &count)
		testkit.Must(t, err)
		if want[seeds] == nil {
			want[seeds] = map[Value]int{}
		}
		if count > 0 {
			want[seeds][value] = count
		}
	}
	for seeds, counts := range want {
		if got := tables.Counts(seeds); seeds <= testSeeds() && !maps.Equal(got, counts) {
			t.Errorf("%d seeds: got %v, want %v", seeds, got, counts)
		}
	}
}

func TestAbapaVectors(t *testing.T) {
	tables := build(t, t.TempDir(), oware.Traditional, testSeeds())
	checkCounts(t, tables, "testdata/endgame-counts.tsv")
	for _, row := range testkit.Rows(t, "testdata/endgames.tsv") {
		p := testkit.Game(t, oware.Abapa, row[0], "").Position()
		value, known := tables.Probe(p)
		if known != (board.Board(p).InPlay() <= testSeeds()) {
			t.Fatalf("%v: known is %v", p, known)
		}
		moves, _ := tables.Moves(p)
		var got []string
		for _, m := range moves {
			got = append(got, fmt.Sprintf("%v=%d", m.Move, m.Value))
		}
		if slices.Sort(got); known && (fmt.Sprint(value) != row[1] || strings.Join(got, " ") != row[2]) {
			t.Errorf("%v: got %d %v, want %v", p, value, got, row[1:])
		}
	}
	testkit.Must(t, tables.Verify(t.Context(), Options{}))
}

func TestPublishedAwariCounts(t *testing.T) {
	path := testkit.Public(t, "awari-counts.tsv")
	tables := build(t, t.TempDir(), oware.Awari, testSeeds())
	checkCounts(t, tables, path)
	if tables.Seeds(oware.Abapa) != -1 {
		t.Error("awari tables offered to serve abapa")
	}
}

func TestIndexesNumberEveryBoardOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	all := rowsUpTo(MaxSeeds)
	for seeds := range MaxSeeds + 1 {
		boards := boardsOf(seeds)
		for _, index := range []uint64{0, boards - 1, rng.Uint64N(boards), rng.Uint64N(boards)} {
			at := cursor{rows: all, seeds: seeds}
			if b := at.board(index); b.InPlay() != seeds || indexOf(b) != index {
				t.Fatalf("board %d of %d seeds is %v, which is number %d", index, seeds, oware.Position(b), indexOf(b))
			}
		}
	}
}

func TestUnmovesMirrorQuietMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 20_000 {
		rules, b := []board.Rules{board.Abapa, board.Awari, board.Ouri}[i%3].Set().Moves, board.Board(testkit.RandomPosition(1+rng.IntN(48), rng))
		leadsTo := func(from, to board.Board) bool {
			for m := from.Legal(rules); m != 0; m = m.Rest() {
				if from.Play(m.First(), rules) == to {
					return true
				}
			}
			return false
		}
		for _, before := range b.Before(rules, nil) {
			if !leadsTo(before, b) {
				t.Fatalf("%v does not lead to %v", oware.Position(before), oware.Position(b))
			}
		}
		for m := b.Legal(rules); m != 0; m = m.Rest() {
			if next := b.Play(m.First(), rules); next.InPlay() == b.InPlay() && !slices.Contains(next.Before(rules, nil), b) {
				t.Fatalf("%v is missing before %v", oware.Position(b), oware.Position(next))
			}
		}
	}
}

func TestBadFilesAreNamedNeverUsedAndBuiltAgain(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, errors.Join(Build(t.Context(), dir, oware.Abapa, 6, Options{}), Build(t.Context(), dir, oware.Awari, 5, Options{})))
	path := pathOf(dir, board.Abapa, 5)
	good, err := os.ReadFile(path)
	testkit.Must(t, err)
	foreign, err := os.ReadFile(pathOf(dir, board.Awari, 5))
	testkit.Must(t, err)
	changed := func(at int) []byte {
		data := bytes.Clone(good)
		data[at]++
		return data
	}
	for i, c := range []struct {
		cause string
		data  []byte
	}{
		{"damaged", good[:len(good)-1]}, {"damaged", good[:5]}, {"damaged", changed(500)}, {"format 2", changed(len(magic))},
		{"not an endgame table", nil}, {"not an endgame table", []byte("hello")}, {"under awari", foreign},
	} {
		testkit.Must(t, os.WriteFile(path, c.data, 0o600))
		tables, err := Open(dir, oware.Abapa, MaxSeeds)
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), c.cause) || tables.Seeds(oware.Abapa) != 4 {
			t.Errorf("case %d: usable up to %d, %v", i, tables.Seeds(oware.Abapa), err)
		}
		testkit.Must(t, tables.Close())
	}
	testkit.Must(t, os.Remove(path))
	gapped, err := Open(dir, oware.Abapa, MaxSeeds)
	if testkit.Must(t, gapped.Close()); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("a missing size: %v", err)
	}
	build(t, dir, oware.Abapa, 6)
	if again, _ := os.ReadFile(path); !bytes.Equal(again, good) {
		t.Error("the file was not built again as it had been")
	}
}

func TestVerifyFindsAWrongValue(t *testing.T) {
	dir := t.TempDir()
	s := newSolver(build(t, dir, oware.Abapa, 4), 4, Options{}, 0, 1)
	for size := range 5 {
		testkit.Must(t, s.unpack(size))
	}
	s.solved[4].set(99, final(s.solved[4].at(99).value()%2+3))
	var file bytes.Buffer
	testkit.Must(t, s.writeTable(&file, 4))
	other := t.TempDir()
	testkit.Must(t, errors.Join(Build(t.Context(), other, oware.Abapa, 3, Options{}), os.WriteFile(pathOf(other, board.Abapa, 4), file.Bytes(), 0o600)))
	if err := build(t, other, oware.Abapa, 4).Verify(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), "abapa-04.otb") {
		t.Errorf("got %v", err)
	}
}

func TestSizesThatAreReadFromTheirFilesGiveTheSameTables(t *testing.T) {
	const seeds, small = 9, 3
	for _, rules := range []oware.Rules{oware.Abapa, oware.Ouri} {
		want, dir := build(t, t.TempDir(), rules, seeds), t.TempDir()
		tables := build(t, dir, rules, small+2)
		s := newSolver(tables, seeds, Options{Threads: 3}, 0, 1)
		s.small = small
		testkit.Must(t, s.buildUpTo(t.Context(), dir, seeds))
		if !bytes.Equal(tables.bySize[seeds].file, want.bySize[seeds].file) || s.solved[seeds-1] != nil {
			t.Errorf("%v: the table differs, or a large size was kept", rules)
		}
		s = newSolver(tables, seeds, Options{}, 0, 1)
		s.small = small
		testkit.Must(t, s.verify(t.Context()))
	}
}

func TestEveryValueOfTheLargestSizeHasARank(t *testing.T) {
	c := newCells(1)
	for v := -MaxSeeds; v <= MaxSeeds; v++ {
		c.set(0, final(v))
		if byRank, rankOf := rankValues(c, 1, MaxSeeds); max(v, -v) != MaxSeeds-1 && (int(byRank[0]) != v || rankOf[final(v)] != 0 || byRank[rankOf[final(-v)]] != int8(-v)) {
			t.Errorf("%d: %v", v, byRank)
		}
	}
}

func TestBuildsResumeAndTakeTurns(t *testing.T) {
	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	err := Build(ctx, dir, oware.Abapa, 7, Options{Progress: func(p Progress) {
		if p.Seeds == 5 {
			interrupt()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("an interrupted build: %v", err)
	}
	leftover := filepath.Join(dir, ".oware-killed.tmp")
	testkit.Must(t, os.WriteFile(leftover, nil, 0o600))

	var builds sync.WaitGroup
	for range 2 {
		builds.Go(func() {
			if err := Build(t.Context(), dir, oware.Abapa, 7, Options{Progress: func(p Progress) {
				if p.Seeds < 5 && !p.Waiting {
					t.Errorf("solved %d seeds again", p.Seeds)
				}
			}}); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	testkit.Must(t, build(t, dir, oware.Abapa, 7).Verify(t.Context(), Options{}))
	if _, err := os.Stat(leftover); err == nil {
		t.Error("a killed build's file was left")
	}
}

func TestReleasedFormatOpens(t *testing.T) {
	tables, err := Open("testdata/format-1", oware.Abapa, MaxSeeds)
	testkit.Must(t, err)
	defer tables.Close()
	if got := tables.Counts(2); tables.Seeds(oware.Abapa) != 4 || !maps.Equal(got, map[Value]int{-2: 41, 0: 13, 2: 24}) {
		t.Errorf("up to %d seeds, with %v", tables.Seeds(oware.Abapa), got)
	}
	testkit.Must(t, tables.Verify(t.Context(), Options{}))
}

func TestLookUpsEqualDecoding(t *testing.T) {
	one := build(t, t.TempDir(), oware.Abapa, 9).bySize[9]
	var buffer [blockBoards]int8
	for block := range blocksOf(9) {
		for nth, want := range one.decode(block, &buffer) {
			if got := one.value(uint64(block*blockBoards + nth)); got != Value(want) {
				t.Fatalf("board %d of block %d: got %d, want %d", nth, block, got, want)
			}
		}
	}
}

func FuzzParseTable(f *testing.F) {
	sample, err := os.ReadFile("testdata/format-1/abapa-03.otb")
	testkit.Must(f, err)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, data []byte) {
		one, err := parseTable(data, board.Abapa, 3)
		if err != nil {
			return
		}
		one.decode(1, new([blockBoards]int8))
		for index := range one.boards {
			if v := one.value(index); v < -3 || v > 3 {
				t.Fatalf("board %d has the value %d", index, v)
			}
		}
	})
}
