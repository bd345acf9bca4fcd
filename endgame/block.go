package endgame

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
	"unsafe"

	"example.com/oware/internal/system/machine"
)

// A block holds the values of 256 boards, each as its rank among the table's
// values, in a Rice code: first the two low bits of every rank, then the rest of
// every rank in unary (so many zeros, then a one). That is within a few percent
// of the values' entropy, and counting ones finds any board with no decoding.
const (
	blockBoards = 256
	lowBits     = 2
	lowBytes    = blockBoards * lowBits / 8
)

// rankValues orders a size's values, the commonest first. A sample is enough.
func rankValues(c cells, boards uint64, seeds int) (byRank [ranks]int8, rankOf [256]uint8) {
	const stride = 61
	var counts [2*MaxSeeds + 1]int
	for index := uint64(0); index < boards; index += stride {
		counts[MaxSeeds+c.at(index).value()]++
	}
	possible := byRank[:0]
	for v := -seeds; v <= seeds; v++ {
		// One seed cannot circle, so nobody gains all but one. That makes room for the largest size.
		if 2*seeds < ranks || max(v, -v) != seeds-1 {
			possible = append(possible, int8(v))
		}
	}
	slices.SortStableFunc(possible, func(a, b int8) int { return cmp.Compare(counts[MaxSeeds+b], counts[MaxSeeds+a]) })
	for code := range rankOf {
		rankOf[code] = uint8(slices.Index(possible, int8(cell(code).value())))
	}
	return byRank, rankOf
}

func appendBlock(data []byte, c cells, first, end uint64, rankOf *[256]uint8) []byte {
	var low [lowBytes]byte
	var high [blockBoards * (ranks >> lowBits) / 8]byte
	var bit int
	for i := range end - first {
		rank := rankOf[c.at(first+i)]
		low[i/4] |= rank & 3 << (i % 4 * lowBits)
		bit += int(rank >> lowBits)
		high[bit/8] |= 1 << (bit % 8)
		bit++
	}
	return append(append(data, low[:]...), high[:(bit+7)/8]...)
}

func (t *table) valueOf(block []byte, nth, zeros int) int8 {
	return t.byRank[(zeros<<lowBits|int(block[nth/4]>>(nth%4*lowBits)&3))%ranks]
}

// expectStart begins to fetch what expect needs.
func (t *table) expectStart(index uint64) {
	machine.Prefetch(unsafe.Pointer(&t.starts[index/blockBoards*4]))
}

// expect begins to fetch the parts of a block that a value needs.
func (t *table) expect(index uint64) {
	block, nth := t.blocks[t.start(int(index/blockBoards)):], int(index%blockBoards)
	machine.Prefetch(unsafe.Pointer(&block[nth/4]))
	machine.Prefetch(unsafe.Pointer(&block[lowBytes]))
	machine.Prefetch(unsafe.Pointer(&block[min(lowBytes+nth/3, len(block)-1)])) // a code has about 2.6 bits in unary
}

func (t *table) value(index uint64) Value {
	block, nth := t.blocks[t.start(int(index/blockBoards)):], int(index%blockBoards)
	// The board's zeros lie between the one that ends the code before and its own.
	skip, zeros := nth, 0
	for high := block[lowBytes:]; len(high) >= 8; high = high[8:] {
		word := binary.LittleEndian.Uint64(high)
		if ones := bits.OnesCount64(word); ones <= skip {
			if skip -= ones; ones > 0 {
				zeros = 0
			}
			zeros += bits.LeadingZeros64(word)
			continue
		}
		if skip > 0 {
			word, zeros = word>>nthOne(word, skip-1)>>1, 0
		}
		zeros += bits.TrailingZeros64(word)
		break
	}
	return Value(t.valueOf(block, nth, zeros))
}

// nthOne returns the place of a word's nth one, both counted from 0.
func nthOne(word uint64, n int) (place int) {
	// It halves the word without branches, each of which would be mispredicted half the time.
	skip := func(width int) {
		ones := bits.OnesCount64(word & (1<<width - 1))
		beyond := (ones - n - 1) >> 63
		word, n, place = word>>(width&beyond), n-ones&beyond, place+width&beyond
	}
	skip(32)
	skip(16)
	skip(8)
	skip(4)
	skip(2)
	skip(1)
	return place
}

// decode returns all of a block's values.
func (t *table) decode(number int, buffer *[blockBoards]int8) []int8 {
	block, values := t.blocks[t.start(number):], buffer[:min(blockBoards, int(t.boards)-number*blockBoards)]
	nth, previous := 0, -1
	for base, high := 0, block[lowBytes:]; nth < len(values) && len(high) >= 8; base, high = base+64, high[8:] {
		for word := binary.LittleEndian.Uint64(high); word != 0 && nth < len(values); word &= word - 1 {
			place := base + bits.TrailingZeros64(word)
			values[nth] = t.valueOf(block, nth, place-previous-1)
			nth, previous = nth+1, place
		}
	}
	return values
}
