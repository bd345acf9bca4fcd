package nnet

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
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
	for h := range l.Heads {
		for i := range l.Heads[h] {
			layer := &l.Heads[h][i]
			for n := range layer.Weights.Values {
				layer.Weights.Values[n] = (2*rng.Float32() - 1) * []float32{firstLimit, laterLimit, laterLimit}[i]
			}
			layer.Biases.Values = randomFloats(widest, rng)
		}
	}
	return l.Network()
}

// plainFirst is the network as far as the head's first layer, unit by unit.
func plainFirst(n *Network, h *head, columns []uint16) [first]int32 {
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
		for i, b := range append(randomBoards(300), heaps()...) {
			var fast, generic trace
			head := headOf(b, i%3 == 0)
			n.run(b, head, &fast)
			clear(fast.columns[pits:])
			own, opp := b.Words()
			h := &n.heads[head]
			forwardGeneric(n, h, own, opp, &generic)
			if want := plainFirst(n, h, generic.columns[:pits]); fast != generic || generic.readProducts(h) != want {
				t.Fatalf("%v: %s gives\n%v and generic\n%v, want first sums of %v", oware.Position(b), Kernel(), fast, generic, want)
			}
		}
	}
}

func samplesOf(boards []board.Board) (batch []Sample) {
	for _, b := range boards {
		if b.Sowable() != 0 {
			s := NewSample(b, board.MoveRules{})
			s.Gain, s.Best = int16(b.Pit(0)-b.Pit(7))*Seed/2, 1<<b.Sowable().First()
			batch = append(batch, s)
		}
	}
	return batch
}

func TestEveryArithmeticLearnsAlike(t *testing.T) {
	defer func(fastest *arithmetic) { vectors = fastest }(vectors)
	wild, batch := wildNetwork(), samplesOf(randomBoards(100))
	var want *Learner
	for i, a := range slices.Backward(arithmetics()) {
		vectors = a
		l := LearnerOf(wild)
		if l.Learn(batch, 0.01); want == nil {
			want = l
		}
		for name, pair := range map[string][2][]float32{
			"own slopes": {l.Own.Means, want.Own.Means}, "shared slopes": {l.Shared.Means, want.Shared.Means},
			"shared weights": {l.Shared.Values, want.Shared.Values}, "a head": {l.Heads[9][0].Weights.Means, want.Heads[9][0].Weights.Means},
		} {
			var size, difference float64
			for at, v := range pair[1] {
				size, difference = size+math.Abs(float64(v)), difference+math.Abs(float64(v-pair[0][at]))
			}
			if size == 0 || difference > size/10_000 {
				t.Errorf("arithmetic %d: %s differ by %v in %v", i, name, difference, size)
			}
		}
	}
}

func TestALearnerBeginsAsItsNetwork(t *testing.T) {
	got, want := LearnerOf(Embedded()).Network(), Embedded()
	if got.columns != want.columns || got.heads != want.heads {
		t.Error("the network has changed")
	}
}

func TestColumnsAddUpOverMoreThanABlock(t *testing.T) {
	tape, slopes := &machine.MakeInHugePages[columnTape](1)[0], [products]float32{0: 1}
	through := trace{units: column{0: 1, group / 2: unitOne}}
	for i := range block + 2 {
		through.columns[1] = uint16(i % 2)
		tape.add(&through, &slopes)
	}
	tape.flush()
	if all, half := tape.sums[0].row[0], tape.sums[columnsPerPit+1].row[0]; all != block+2 || half != all/2 {
		t.Errorf("the sums are %v and %v", all, half)
	}
}

func TestLearnerFitsGainsAndMoves(t *testing.T) {
	batch := samplesOf(randomBoards(60))
	learner := NewLearner(rand.New(rand.NewPCG(3, 3)))
	const steps = 200
	for step := range steps {
		learner.Learn(batch, 0.003*float32(steps-step)/steps)
	}
	judge := NewJudge(learner.Network(), 1<<10)
	for _, s := range batch {
		got, best := judge.Judge(s.Board()), s.Board().Sowable().First()
		if math.Abs(float64(got.Gain-s.Gain)) > Seed/2 || got.Doubt > Seed {
			t.Errorf("%v: got %+v, want a gain of %v", oware.Position(s.Board()), got, s.Gain)
		}
		for others := s.Board().Sowable().Rest(); others != 0; others = others.Rest() {
			if got.Policy[others.First()] >= got.Policy[best] {
				t.Errorf("%v: the policy %v does not favour pit %d", oware.Position(s.Board()), got.Policy, best)
			}
		}
	}
}

func TestMemoryChangesNoJudgement(t *testing.T) {
	judge, boards := NewJudge(Embedded(), 1<<10), randomBoards(100)
	for i, b := range slices.Concat(boards, boards, boards) {
		var fresh trace
		rules := board.MoveRules{SinglesLast: i%3 == 0}
		judge.Follow(rules)
		if Embedded().run(b.WithoutStores(), headOf(b, rules.SinglesLast), &fresh); *judge.Judge(b) != fresh.judgement() {
			t.Fatalf("%v: remembered %+v, want %+v", oware.Position(b), judge.Judge(b), fresh.judgement())
		}
	}
}

func TestEmbeddedNetworkIsSmallAndEncodesBack(t *testing.T) {
	if len(embedded) >= 2_200_000 || !bytes.Equal(Embedded().Encode(), embedded) {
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
		n.run(boards[i%16], 0, &t)
	}
}
