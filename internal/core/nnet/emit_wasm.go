//go:build hostkernel

package nnet

import (
	"unsafe"

	"example.com/oware/internal/core/board"
	w "example.com/oware/internal/system/wasm"
)

const vectorBytes = 16

// Where the fields of a trace and of a head begin.
const (
	atUnits    = int(unsafe.Offsetof(trace{}.units))
	atProducts = int(unsafe.Offsetof(trace{}.products))
	atFirsts   = int(unsafe.Offsetof(trace{}.first))
	atSeconds  = int(unsafe.Offsetof(trace{}.second))
	atColumns  = int(unsafe.Offsetof(trace{}.columns))
	atOutputs  = int(unsafe.Offsetof(trace{}.outputs))
	atPolicy   = int(unsafe.Offsetof(trace{}.policy))

	atFirst      = int(unsafe.Offsetof(head{}.First))
	atFirstBias  = int(unsafe.Offsetof(head{}.FirstBias))
	atSecond     = int(unsafe.Offsetof(head{}.Second))
	atSecondBias = int(unsafe.Offsetof(head{}.SecondBias))
	atThird      = int(unsafe.Offsetof(head{}.Third))
	atThirdBias  = int(unsafe.Offsetof(head{}.ThirdBias))
)

// An emitter writes forwardGeneric, stage by stage, in WebAssembly's vector instructions.
type emitter struct {
	*w.Function
	network, head, words, trace w.Local
}

func emitKernel() []byte {
	f, p := w.NewFunction(4)
	e := emitter{f, p[0], p[1], p[2], p[3]}
	e.chooseColumns()
	e.sumAndMultiply()
	e.finish(e.readProducts())
	return f.Module()
}

var zero = w.Bytes(0)

// vectors declares so many variables.
func (e emitter) vectors(count int, value func(i int) w.Code) (all []w.Local) {
	for i := range count {
		all = append(all, e.Vector(value(i)))
	}
	return all
}

// store copies variables into the trace, and returns them.
func (e emitter) store(at int, vectors []w.Local) []w.Local {
	for i, v := range vectors {
		e.Do(w.Store(at+i*vectorBytes, e.trace, v))
	}
	return vectors
}

func (e emitter) chooseColumns() {
	var pitBytes, nextPits [vectorBytes]byte
	for pit := range pits {
		pitBytes[pit], nextPits[pit] = byte(pit/board.RowPits*8+pit%board.RowPits), byte((pit+1)%pits)
	}
	// wrap takes n from each byte that is at least as large.
	wrap := func(x w.Code, n byte) w.Local {
		v := e.Vector(x)
		return e.Vector(w.Min8U(v, w.Sub8(v, w.Bytes(n))))
	}
	const lap = pits - 1
	seeds := e.Vector(w.Swizzle(w.Load(0, e.words), w.Bytes(pitBytes[:]...)))
	further := e.Vector(w.SubToZero8U(seeds, w.Bytes(1)))
	landing := wrap(w.Add8(wrap(wrap(wrap(further, 4*lap), 2*lap), lap), w.Bytes(nextPits[:]...)), pits)
	neighbour := wrap(w.Add8(landing, w.Select(w.Bytes(1), w.Bytes(lap), w.Equal8(further, zero))), pits)
	// No byte of these products carries into the next.
	context := e.Vector(w.Add8(
		w.Mul16(w.Min8U(w.Swizzle(seeds, landing), w.Bytes(landings-1)), w.Bytes(neighbours, 0)),
		w.Min8U(w.Average8U(w.Swizzle(seeds, neighbour), zero), w.Bytes(neighbours-1))))
	count := e.Vector(w.Min8U(seeds, w.Bytes(topCount)))
	for i, widen := range []w.Op{w.WidenLow16U, w.WidenHigh16U} {
		e.Do(w.Store(atColumns+i*vectorBytes, e.trace, w.Add16(w.Mul16(widen(count), w.Bytes(contexts, 0)), widen(context))))
	}
}

// sumAndMultiply takes a group at a time, which leaves registers to spare.
func (e emitter) sumAndMultiply() {
	var columns [pits]w.Local
	for pit := range columns {
		columns[pit] = e.Int(w.Add(e.network, w.Mul(w.LoadUint16(atColumns+2*pit, e.trace), w.Int(units))))
	}
	one, lowBytes, half := e.Vector(w.Bytes(unitOne)), e.Vector(w.Bytes(0xff, 0)), e.Vector(w.Bytes(1<<(productShift-1), 0))
	for g := range units / group {
		u := e.vectors(group/vectorBytes, func(i int) w.Code { return w.Load(g*group+i*vectorBytes, columns[0]) })
		for pit := 1; pit < pits; pit++ {
			for i, sum := range u {
				e.Set(sum, w.Add8(sum, w.Load(pit*columnsPerPit*units+g*group+i*vectorBytes, columns[pit])))
			}
		}
		for _, sum := range e.store(atUnits+g*group, u) {
			e.Set(sum, w.Min8(w.Max8(sum, zero), one))
		}
		product := func(i int) w.Code {
			a, b := u[i], u[i+len(u)/2]
			even, odd := w.Mul16(w.And(a, lowBytes), w.And(b, lowBytes)), w.Mul16(w.Right16U(a, w.Int(8)), w.Right16U(b, w.Int(8)))
			return w.Right16U(w.Add16(w.Add16(even, odd), half), w.Int(productShift))
		}
		for i := 0; i < len(u)/2; i += 2 {
			e.Do(w.Store(atProducts+g*group/4+i*vectorBytes/2, e.trace, w.Narrow8U(product(i), product(i+1))))
		}
	}
}

// addNeighbours adds the 32-bit lanes of two variables in pairs.
func addNeighbours(a, b w.Local) w.Code {
	return w.Add32(w.Shuffle32(a, b, 0, 2, 4, 6), w.Shuffle32(a, b, 1, 3, 5, 7))
}

// readProducts returns the first layer's sums, four to a variable. It takes half of them at a
// time, which leaves registers to spare, and until the end each has two lanes.
func (e emitter) readProducts() (sums []w.Local) {
	for from := 0; from < first; from += first / 2 {
		pairs := e.vectors(first/4, func(int) w.Code { return zero })
		e.Loop(products, 8, func(product w.Local) {
			at, weights := e.Int(w.Add(e.trace, product)), e.Int(w.Add(e.head, w.Mul(product, w.Int(first))))
			for step := range 2 {
				four := e.Vector(w.WidenLow16U(w.LoadRepeated(atProducts+4*step, at)))
				for i, pair := range pairs {
					e.Set(pair, w.Add32(pair, w.Dot32(w.LoadWidened(atFirst+4*(step*first+from+2*i), weights), four)))
				}
			}
		})
		sums = append(sums, e.vectors(len(pairs)/2, func(i int) w.Code {
			return w.Add32(addNeighbours(pairs[2*i], pairs[2*i+1]), w.Load(atFirstBias+4*from+i*vectorBytes, e.head))
		})...)
	}
	return sums
}

func shiftAndNarrow(sums []w.Local, shift int) w.Code {
	return w.Narrow16(w.Right32(sums[0], w.Int(shift)), w.Right32(sums[1], w.Int(shift)))
}

// nextLayer stores sums in the trace as 16-bit units, and returns the sums of so many units that read them.
func (e emitter) nextLayer(inputs []w.Local, shift, at, count, atWeights, atBiases int) []w.Local {
	e.store(at, e.vectors(len(inputs)/2, func(i int) w.Code { return w.Max16(shiftAndNarrow(inputs[2*i:], shift), zero) }))
	sums := e.vectors(count/4, func(i int) w.Code { return w.Load(atBiases+i*vectorBytes, e.head) })
	for pair := range 2 * len(inputs) {
		two := e.Vector(w.LoadRepeated(at+4*pair, e.trace))
		for i, sum := range sums {
			e.Set(sum, w.Add32(sum, w.Dot32(w.Load(atWeights+4*count*pair+i*vectorBytes, e.head), two)))
		}
	}
	return sums
}

func (e emitter) finish(firsts []w.Local) {
	seconds := e.nextLayer(firsts, hiddenShift, atFirsts, second, atSecond, atSecondBias)
	thirds := e.nextLayer(seconds, weightShift, atSeconds, outputs, atThird, atThirdBias)
	out := e.store(atOutputs, e.vectors(len(thirds), func(i int) w.Code {
		return w.Add32(w.Right32(thirds[i], w.Int(outputShift)), firsts[shortCuts/4+i])
	}))
	e.Do(w.StoreHalf(atPolicy, e.trace, w.Narrow8(shiftAndNarrow(out, policyShift), zero)))
}
