package nnet

import (
	"math/bits"
	"unsafe"

	"example.com/oware/internal/core/board"
	"example.com/oware/internal/system/machine"
)

// Judge runs a network for one thread. It remembers its latest judgements,
// since each depth of a search meets most boards of the one before.
type Judge struct {
	trace   trace
	network *Network
	memory  []remembered

	singlesLast bool
	salt        uint64 // keeps apart what other heads said of a board
}

// The low 48 bits of the hash tell boards apart, and the high ones choose the place.
type remembered struct {
	Judgement
	checkHigh uint16
	checkLow  uint32
}

const rememberedBytes = 16

// NewJudge returns a judge with so much memory. The network must not change while it is in use.
func NewJudge(network *Network, bytes int) *Judge {
	return &Judge{network: network, memory: machine.MakeInHugePages[remembered](max(1, bytes/rememberedBytes))}
}

// Follow sets the rules for the judgements to come. At first they are the tournament's.
func (j *Judge) Follow(rules board.MoveRules) {
	j.singlesLast = rules.SinglesLast
	j.salt = uint64(headOf(board.Board{}, j.singlesLast))
}

func (j *Judge) place(b board.Board) (r *remembered, hash uint64) {
	hash = b.WithoutStores().Hash() ^ j.salt
	i, _ := bits.Mul64(hash, uint64(len(j.memory)))
	return &j.memory[i], hash
}

// Expect starts fetching what is remembered of a board. Waiting for that would
// take nearly as long as running the network.
func (j *Judge) Expect(b board.Board) {
	r, _ := j.place(b)
	machine.Prefetch(unsafe.Pointer(r))
}

// Judge returns what the network says of a board's pits. The next call may overwrite it.
func (j *Judge) Judge(b board.Board) *Judgement {
	r, hash := j.place(b)
	if r.checkLow != uint32(hash) || r.checkHigh != uint16(hash>>32) {
		j.network.run(b, headOf(b, j.singlesLast), &j.trace)
		*r = remembered{j.trace.judgement(), uint16(hash >> 32), uint32(hash)}
	}
	return &r.Judgement
}
