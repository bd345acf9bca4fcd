package nnet

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

func randomBoards(n int) (boards []board.Board) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range n {
		boards = append(boards, board.Board(testkit.RandomPosition(rng.IntN(board.Seeds+1), rng)))
	}
	return boards
}

func heaps() (boards []board.Board) {
	for pit := range board.RowPits {
		for seeds := range board.Seeds - 5 {
			heap, other := board.Row{}, board.Row{Pits: [6]int{1, 2, 0, 3}}
			heap.Pits[pit] = seeds
			boards = append(boards, board.New(heap, other, true), board.New(other, heap, false))
		}
	}
	return append(boards, board.New(board.Row{}, board.Row{Pits: [6]int{5: board.Seeds}}, true))
}

func randomFloats(n int, rng *rand.Rand) (floats []float32) {
	for range n {
		floats = append(floats, float32(rng.NormFloat64()))
	}
	return floats
}

// wildNetwork wraps its bytes and saturates its words.
func wildNetwork() *Network {
	rng := rand.New(rand.NewPCG(2, 2))
	l := NewLearner(rng)
	l.Own.Values = randomFloats(len(l.Own.Values), rng)
	for phase := range l.Heads {
		for i := range l.Heads[phase] {
			layer := &l.Heads[phase][i]
			for n := range layer.Weights.Values {
				layer.Weights.Values[n] = (2*rng.Float32() - 1) * []float32{firstLimit, laterLimit, laterLimit}[i]
			}
			layer.Biases.Values = randomFloats(wide, rng)
		}
	}
	return l.Network()
}

// plainMiddle is the network as far as the head's first layer, unit by unit.
func plainMiddle(n *Network, h *head, columns []uint16) [middle]int32 {
	unit := func(i int) int32 {
		var sum int8
		for pit, c := range columns {
			sum += n.columns[pit*columnsPerPit+int(c)][i]
		}
		return int32(max(0, min(unitOne, sum)))
	}
	sums := h.FirstBias
	for p := range products {
		i := p/(group/4)*group + p%(group/4)*2
		product := math.Round(float64(unit(i)*unit(i+group/2)+unit(i+1)*unit(i+1+group/2)) * productOne / unitOne / unitOne)
		for out := range sums {
			sums[out] += int32(product) * int32(h.First[p/4][out][p%4])
		}
	}
	return sums
}

func TestKernelsAgree(t *testing.T) {
	for _, n := range []*Network{wildNetwork(), Embedded()} {
		for _, b := range append(randomBoards(300), heaps()...) {
			var fast, generic trace
			n.run(b, &fast)
			clear(fast.columns[pits:])
			own, opp := b.Words()
			h := &n.heads[phase(b)]
			forwardGeneric(n, h, own, opp, &generic)
			if want := plainMiddle(n, h, generic.columns[:pits]); fast != generic || generic.middle != want {
				t.Fatalf("%v: %s gives\n%v and generic\n%v, want a middle of %v", oware.Position(b), Kernel(), fast, generic, want)
			}
		}
	}
}

func TestTheLearnersKernelsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	same := func(name string, fast, generic []float32) {
		for i := range fast {
			if math.Abs(float64(fast[i]-generic[i])) > 1e-4 {
				t.Fatalf("%s, at %d: %s gives %v and generic %v", name, i, Kernel(), fast[i], generic[i])
			}
		}
	}
	rows, terms := randomFloats(3*units, rng), []term{{0, 1}, {7, -2}, {units, 0.5}}
	var fast, generic [units]float32
	for i, width := range []int{16, 32, 80, units} {
		combine(fast[:width], rows, terms[i%4:])
		combineGeneric(generic[:width], rows, terms[i%4:])
		same("combine", fast[:], generic[:])
	}

	var sums, rounded column
	roundColumn(&sums, (*[units]float32)(rows), (*[units]float32)(rows[units:]))
	if roundColumnGeneric(&rounded, (*[units]float32)(rows), (*[units]float32)(rows[units:])); sums != rounded {
		t.Errorf("rounded to %v and %v", sums, rounded)
	}
	unitSlopes(&fast, &sums, (*[products]float32)(rows))
	unitSlopesGeneric(&generic, &sums, (*[products]float32)(rows))
	same("unitSlopes", fast[:], generic[:])

	p, a, b := pace{0.01, 0.9, 1, 0.1, 0.005, 0.001}, newWeights(units), newWeights(units)
	for i := range 3 {
		descend(fast[:], a.Means, a.Squares, rows[i*units:], &p)
		descendGeneric(generic[:], b.Means, b.Squares, rows[i*units:], &p)
		same("descend", fast[:], generic[:])
	}
}

func TestLearnerFitsGainsAndMoves(t *testing.T) {
	var batch []Sample
	for _, b := range randomBoards(60) {
		if b.Sowable() != 0 {
			batch = append(batch, Sample{b, float32(b.Pit(0)-b.Pit(7)) / 2, 1 << b.Sowable().First()})
		}
	}
	learner := NewLearner(rand.New(rand.NewPCG(3, 3)))
	const steps = 200
	for step := range steps {
		learner.Learn(batch, 0.003*float32(steps-step)/steps)
	}
	judge := NewJudge(learner.Network(), 1<<10)
	for _, s := range batch {
		got, best := judge.Judge(s.Board), s.Board.Sowable().First()
		if math.Abs(float64(got.Gain)/Seed-float64(s.Gain)) > 0.5 || got.Doubt > Seed {
			t.Errorf("%v: got %+v, want a gain of %v", oware.Position(s.Board), got, s.Gain)
		}
		for others := s.Board.Sowable().Rest(); others != 0; others = others.Rest() {
			if got.Policy[others.First()] >= got.Policy[best] {
				t.Errorf("%v: the policy %v does not favour pit %d", oware.Position(s.Board), got.Policy, best)
			}
		}
	}
}

func TestMemoryChangesNoJudgement(t *testing.T) {
	judge, boards := NewJudge(Embedded(), 1<<10), randomBoards(100)
	for _, b := range append(boards, boards...) {
		var fresh trace
		if Embedded().run(b.WithoutStores(), &fresh); *judge.Judge(b) != fresh.judgement() {
			t.Fatalf("%v: remembered %+v, want %+v", oware.Position(b), judge.Judge(b), fresh.judgement())
		}
	}
}

func TestEmbeddedNetworkIsSmallAndEncodesBack(t *testing.T) {
	if len(embedded) >= 2_000_000 || !bytes.Equal(Embedded().Encode(), embedded) {
		t.Errorf("the file of %d bytes is too large, or not what Encode writes", len(embedded))
	}
}

func FuzzDecode(f *testing.F) {
	damaged := bytes.Clone(embedded)
	damaged[100]++
	for _, seed := range [][]byte{embedded, damaged, embedded[:999], nil} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Decode(data); err == nil && (len(data) != fileBytes || bytes.Equal(data, damaged)) {
			t.Fatal("a file was accepted that Encode would not write")
		}
	})
}

func BenchmarkNetwork(b *testing.B) {
	var t trace
	n, boards := Embedded(), randomBoards(16)
	for i := 0; b.Loop(); i++ {
		n.run(boards[i%16], &t)
	}
}
