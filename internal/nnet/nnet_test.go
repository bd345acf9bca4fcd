package nnet

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/board"
	"example.com/oware/internal/testkit"
)

func randomBoards(n int) (boards []board.Board) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range n {
		boards = append(boards, board.Board(testkit.RandomPosition(rng.IntN(board.Seeds+1), rng)))
	}
	return boards
}

// plainForward is the network as its description has it, unit by unit.
func plainForward(n *Network, b board.Board) (sum int32) {
	own, opp := b.Words()
	for unit := range hidden {
		var total int32
		for input := range inputs {
			total += int32(uint16(n.input[input][count(own, opp, input)][unit/lanes]>>(16*(unit%lanes)))) - inputBias
		}
		sum += max(0, total) * int32(n.output[phase(b)][unit])
	}
	return sum
}

func TestKernelsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	wild := NewLearner(rng)
	for input := range wild.Input {
		for seeds := range wild.Input[input] {
			for unit := range hidden {
				// Units 0 to 2 reach the ends of the range, and the rest spread over it.
				wild.Input[input][seeds][unit] = []float32{99, -99, 0, float32(rng.NormFloat64() * 6)}[min(unit, 3)]
			}
		}
	}
	extreme := new(Network)
	wild.Quantise(extreme)
	heap := board.New(board.Row{}, board.Row{Pits: [6]int{5: board.Seeds}}, true)
	for _, n := range []*Network{&Embedded().Outcome, &Embedded().Margin, extreme} {
		for _, b := range append(randomBoards(300), heap) {
			own, opp := b.Words()
			out, want := &n.output[phase(b)], plainForward(n, b)
			if fast, generic := forward(&n.input, out, own, opp), forwardGeneric(&n.input, out, own, opp); fast != want || generic != want {
				t.Fatalf("%v: %s gives %d and generic %d, want %d", oware.Position(b), Kernel(), fast, generic, want)
			}
		}
	}
}

func TestLearnerFitsAndSurvivesQuantising(t *testing.T) {
	target := func(b board.Board) float32 { return float32(b.Pit(0)-b.Pit(7)) / 4 }
	learner, boards := NewLearner(rand.New(rand.NewPCG(3, 3))), randomBoards(100)
	for range 100 {
		for _, b := range boards {
			learner.Learn(b, 0.01, func(out float32) float32 { return out - target(b) })
		}
	}
	n := new(Network)
	learner.Quantise(n)
	for _, b := range boards {
		if got := float32(n.Evaluate(b)) / One; math.Abs(float64(got-target(b))) > 0.1 {
			t.Fatalf("%v: got %v, want %v", oware.Position(b), got, target(b))
		}
	}
}

func FuzzDecode(f *testing.F) {
	damaged := bytes.Clone(embedded)
	damaged[100]++
	for _, seed := range [][]byte{embedded, damaged, embedded[:999], nil} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if pair, err := Decode(data); err == nil && !bytes.Equal(pair.Encode(), data) {
			t.Fatal("a file was accepted that Encode would not write")
		}
	})
}

func BenchmarkEvaluate(b *testing.B) {
	n, boards := &Embedded().Outcome, randomBoards(256)
	for i := 0; b.Loop(); i++ {
		n.Evaluate(boards[i%256])
	}
}
