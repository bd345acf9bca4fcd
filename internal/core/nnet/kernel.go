package nnet

import (
	"encoding/binary"
	"math"
	"unsafe"

	"example.com/oware/internal/core/board"
)

// Kernel names the code that runs the network on this processor. Setting
// GODEBUG=cpu.all=off selects "generic" anywhere.
func Kernel() string {
	if useVectors() {
		return vectorKernel()
	}
	return "generic"
}

func forwardGeneric(n *Network, h *head, own, opp uint64, t *trace) {
	t.chooseColumns(own, opp)
	t.sumColumns(n)
	t.multiply()
	t.finish(h, t.readProducts(h))
}

// contextPits holds, for a pit and its seeds, the landing pit and its neighbour.
var contextPits = func() (table [pits][64][2]uint8) {
	for pit := range table {
		for seeds := range table[pit] {
			landing := board.Drop(pit, max(0, seeds-1))
			neighbour := (landing + pits - 1) % pits
			if seeds <= 1 {
				neighbour = (landing + 1) % pits // the one before is the pit itself
			}
			table[pit][seeds] = [2]uint8{uint8(landing), uint8(neighbour)}
		}
	}
	return table
}()

func (t *trace) chooseColumns(own, opp uint64) {
	var seeds [16]uint8
	binary.LittleEndian.PutUint64(seeds[:], own)
	binary.LittleEndian.PutUint64(seeds[board.RowPits:], opp)
	for pit := range pits {
		at := contextPits[pit][seeds[pit]%64]
		context := min(uint(seeds[at[0]%16]), landings-1)*neighbours + min((uint(seeds[at[1]%16])+1)/2, neighbours-1)
		t.columns[pit] = uint16(min(uint(seeds[pit]), topCount)*contexts + context)
	}
}

const alternateBytes = 0x00ff_00ff_00ff_00ff

// sumColumns adds eight units at once. Alternate bytes are summed apart, so
// that their carries fall between them.
func (t *trace) sumColumns(n *Network) {
	var all, even [units / 8]uint64
	for pit := 0; pit < pits; pit += 4 {
		chosen := func(pit int) *[units]byte { return n.columns[pit*columnsPerPit+int(t.columns[pit])].bytes() }
		a, b, c, d := chosen(pit), chosen(pit+1), chosen(pit+2), chosen(pit+3)
		for i := range all {
			w, x := binary.LittleEndian.Uint64(a[8*i:][:8]), binary.LittleEndian.Uint64(b[8*i:][:8])
			y, z := binary.LittleEndian.Uint64(c[8*i:][:8]), binary.LittleEndian.Uint64(d[8*i:][:8])
			all[i] += w + x + y + z
			even[i] += w&alternateBytes + x&alternateBytes + y&alternateBytes + z&alternateBytes
		}
	}
	for i := range all {
		binary.LittleEndian.PutUint64(t.units.bytes()[8*i:][:8], even[i]&alternateBytes|(all[i]-even[i])&^alternateBytes)
	}
}

func (c *column) bytes() *[units]byte { return (*[units]byte)(unsafe.Pointer(c)) }

var clipped = func() (table [256]uint8) {
	for i := range table {
		table[i] = uint8(max(0, min(unitOne, int8(i))))
	}
	return table
}()

func (t *trace) multiply() {
	for g := range units / group {
		u, out := (*[group]byte)(t.units.bytes()[g*group:]), (*[group / 4]uint8)(t.products[g*group/4:])
		for i := range out {
			sum := uint32(clipped[u[2*i]])*uint32(clipped[u[2*i+group/2]]) + uint32(clipped[u[2*i+1]])*uint32(clipped[u[2*i+1+group/2]])
			out[i] = uint8((sum + 1<<(productShift-1)) >> productShift)
		}
	}
}

// readProducts does four multiplications in one: two units' weights, made
// unsigned and spread over a word, times two products in the opposite order,
// leave each unit's sum in a lane of its own.
func (t *trace) readProducts(h *head) (firsts [first]int32) {
	const toUnsigned, sumLanes = 0x8080_8080_8080_8080, 0x0000_ffff_0000_ffff
	var sums [first / 2]uint64
	var total int32
	for i := range h.First {
		p, weights := (*[4]uint8)(t.products[4*i:]), (*[4 * first]byte)(unsafe.Pointer(&h.First[i]))
		even, odd := uint64(p[0])<<16|uint64(p[2]), uint64(p[1])<<16|uint64(p[3])
		total += int32(p[0]) + int32(p[1]) + int32(p[2]) + int32(p[3])
		for pair := range sums {
			w := binary.LittleEndian.Uint64(weights[8*pair:][:8]) ^ toUnsigned
			sums[pair] += w&alternateBytes*even>>16&sumLanes + w>>8&alternateBytes*odd>>16&sumLanes
		}
	}
	for unit := range firsts {
		firsts[unit] = h.FirstBias[unit] + int32(sums[unit/2]>>(unit%2*32)) - 0x80*total
	}
	return firsts
}

func (t *trace) finish(h *head, firsts [first]int32) {
	for i, sum := range &firsts {
		t.first[i] = rectify(sum >> hiddenShift)
	}
	seconds, thirds := h.SecondBias, h.ThirdBias
	for i := range h.Second {
		addPair(seconds[:], h.Second[i][:], t.first[2*i], t.first[2*i+1])
	}
	for i, sum := range &seconds {
		t.second[i] = rectify(sum >> weightShift)
	}
	for i := range h.Third {
		addPair(thirds[:], h.Third[i][:], t.second[2*i], t.second[2*i+1])
	}
	for i, sum := range &thirds {
		t.outputs[i] = sum>>outputShift + firsts[shortCuts+i]
		t.policy[i] = int8(max(math.MinInt8, min(math.MaxInt8, t.outputs[i]>>policyShift)))
	}
}

// addPair adds two inputs to each of a layer's sums.
func addPair(sums []int32, weights [][2]int16, x, y int16) {
	if x|y != 0 {
		for unit, w := range weights[:len(sums)] {
			sums[unit] += int32(x)*int32(w[0]) + int32(y)*int32(w[1])
		}
	}
}

func rectify(x int32) int16 { return int16(max(0, min(math.MaxInt16, x))) }
