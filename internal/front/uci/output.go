package uci

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync"

	"example.com/oware"
	"example.com/oware/engine"
)

// output writes whole lines from any goroutine.
type output struct {
	mu   sync.Mutex
	w    io.Writer
	fail func(error)
}

func (o *output) line(format string, args ...any) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if _, err := fmt.Fprintf(o.w, format+"\n", args...); err != nil {
		o.fail(err)
	}
}

// note says something to the user. It may quote the input, and a GUI may decode
// in any locale, so all but printable ASCII is replaced.
func (o *output) note(format string, args ...any) {
	o.line("info string %.300s", strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, fmt.Sprintf(format, args...)))
}

func (o *output) analysis(a engine.Analysis) {
	var nps uint64
	if a.Elapsed > 0 {
		nps = uint64(float64(a.Nodes) / a.Elapsed.Seconds())
	}
	for i, line := range a.Lines {
		rank := ""
		if len(a.Lines) > 1 {
			rank = fmt.Sprintf(" multipv %d", i+1)
		}
		o.line("info depth %d%s score %s nodes %d nps %d time %d pv %s",
			a.Depth, rank, formatScore(line), a.Nodes, nps, a.Elapsed.Milliseconds(), oware.Letters(line.Moves))
	}
}

// mostCentipawns is what Aalina sends for a win. Aualé shows a score as seeds, of which 25 win.
const mostCentipawns = 2500

// formatScore gives cp even beside mate, because Aualé reads nothing else.
func formatScore(line engine.Line) string {
	score := line.Score
	text := fmt.Sprintf("cp %d", max(-mostCentipawns, min(score.Centipawns(), mostCentipawns)))
	if sowings, forced := score.Forced(); forced {
		text += fmt.Sprintf(" mate %d", cmp.Compare(sowings, 0)*ownMoves(line.Moves, max(sowings, -sowings)))
	}
	return text
}

// ownMoves returns how many of so many sowings are the first player's, which is
// what UCI counts. Beyond the end of the line the sides are taken to alternate.
func ownMoves(line []oware.Move, sowings int) (own int) {
	side := line[0].Side()
	for n := range sowings {
		if side = side.Other(); n < len(line) {
			side = line[n].Side()
		}
		if side == line[0].Side() {
			own++
		}
	}
	return own
}

func (o *output) bestMove(line []oware.Move) {
	switch {
	case len(line) == 0:
		o.line("bestmove 0000")
	case len(line) == 1 || line[1].Side() == line[0].Side(): // there is no reply to ponder on
		o.line("bestmove %v", line[0])
	default:
		o.line("bestmove %v ponder %v", line[0], line[1])
	}
}
