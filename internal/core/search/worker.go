package search

import (
	"unsafe"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/system/machine"
)

const (
	// MaxDepth is the deepest iteration.
	MaxDepth = 100
	maxPly   = 128
)

// A node is a board reached by a move, already looked at once.
type node struct {
	board  board.Board
	hash   uint64
	score  int // for the opponent of the side that moved: exact if over, and otherwise the tempered evaluation
	move   int
	doubt  int // the network's, less one seed
	policy nnet.Policy
	over   bool
	again  bool // the side that moved is still to move
}

// A worker is one thread's search.
type worker struct {
	judge     *nnet.Judge
	table     *table
	control   *control
	rules     board.RuleSet // a copy, which spares each node a look-up
	objective Objective
	salt      uint64 // keeps apart in the table what was found under other conditions

	tables                *endgame.Tables
	tableSeeds, rootSeeds int
	trustsTables          bool

	// path holds the game's boards since its last harvest, then the line being
	// searched. onPath counts them by hash, which spares nearly every scan.
	path   []board.Board
	onPath [1 << 12]uint16

	nodes, counted, nextPoll uint64
	depth                    int // what the iteration in hand has to spend
	finished                 int // the number of the last one finished, which users know as a depth
	stopped                  bool

	children [maxPly][board.RowPits]node
	lines    [maxPly + 1]line // the best line found from each ply
	roots    []rootMove
	rootsBuf [board.RowPits]rootMove
}

// A line is a sequence of pits, each counted in its own row.
type line struct {
	length int
	moves  [maxPly]uint8
}

func (l *line) set(move int, rest *line) {
	l.moves[0] = uint8(move)
	l.length = 1 + copy(l.moves[1:], rest.moves[:rest.length])
}

// prepare takes over a game's rules and as much of its history as can recur.
func (w *worker) prepare(game *oware.Game, objective Objective, limits Limits) {
	for len(w.path) > 0 {
		w.pop(w.hash(w.path[len(w.path)-1]))
	}
	w.rules, w.objective = board.Rules(game.Rules()).Set(), objective
	w.judge.Follow(w.rules.Moves)
	w.tables, w.trustsTables = limits.Tables, limits.TrustTables
	w.tableSeeds, w.rootSeeds = w.tables.Seeds(game.Rules()), board.Board(game.Position()).InPlay()
	w.salt = (uint64(w.tableSeeds+1)<<8 | uint64(game.Rules())<<1 | uint64(objective)) * 0x9e3779b97f4a7c15
	if w.trustsTables {
		w.salt = ^w.salt
	}
	w.nodes, w.counted, w.stopped = 0, 0, false

	// Players who go on from a repetition have shown that old positions do not stop them.
	refused := w.rules.Circle == board.ByAgreement && game.Repeated()
	first, stores := game.Len(), game.Position().Stores()
	for first > 0 && !refused && game.PositionAt(first-1).Stores() == stores {
		first--
	}
	if room := game.Len() - first + 1 + maxPly; cap(w.path) < room {
		w.path = make([]board.Board, 0, 2*room)
	}
	for n := first; n <= game.Len(); n++ {
		b := board.Board(game.PositionAt(n))
		w.push(b, w.hash(b))
	}
}

func (w *worker) hash(b board.Board) uint64 { return b.Hash() ^ w.salt }

func (w *worker) timesOnPath(hash uint64) *uint16 { return &w.onPath[hash%uint64(len(w.onPath))] }

func (w *worker) push(b board.Board, hash uint64) {
	w.path = append(w.path, b)
	*w.timesOnPath(hash)++
}

func (w *worker) pop(hash uint64) {
	w.path = w.path[:len(w.path)-1]
	*w.timesOnPath(hash)--
}

// visitChild is visit below the root, where the parent's score says something of the child's.
func (w *worker) visitChild(child, parent *node, move, topLogit, ply int, deeper bool) {
	w.visit(child, parent.board, move, ply, deeper)
	if !child.over && !child.again && child.board.InPlay() > w.tableSeeds {
		temper(child, parent, topLogit-int(parent.policy[move]))
	}
}

// visit plays a move from the last board of the path, and fills n with the
// board that it reaches at the given ply. The endings are those of oware.Game,
// but a repetition that needs an agreement to stop is taken for one.
func (w *worker) visit(n *node, from board.Board, move, ply int, deeper bool) {
	w.nodes++
	b := from.Play(move, w.rules.Moves)
	n.board, n.hash, n.move, n.over = b, w.hash(b), move, true
	switch {
	case b.Settled() && w.objective == Outcome:
		n.score = w.ending(b, 0, 0, ply)
	case b.Sowable() == 0:
		own, opp := b.Rows()
		n.score = w.ending(b, own, opp, ply)
	case *w.timesOnPath(n.hash) != 0 && b.RepetitionCounts(w.rules.Circle) && b.Repeats(w.path):
		n.score = w.repetition(b, ply)
	default:
		if deeper {
			machine.Prefetch(unsafe.Pointer(w.table.bucket(n.hash))) // it arrives while the network runs
		}
		if n.over = false; b.InPlay() <= w.tableSeeds {
			w.consult(n, ply)
		} else {
			w.evaluate(n)
		}
	}
	if n.again = b.SameMover(from); n.again {
		n.score = -n.score
	}
}
