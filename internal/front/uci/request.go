package uci

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
)

const (
	// fallbackTime ends a search whose limits could not be used, since its
	// sender expects a move and will not say stop.
	fallbackTime = 100 * time.Millisecond
	// Larger numbers are cut to these, so that no arithmetic on them overflows.
	maxMilliseconds = 1 << 35
	maxCount        = 1 << 10
)

// request is the content of a go command.
type request struct {
	limits           engine.Limits
	infinite, ponder bool
}

func bounded(l engine.Limits) bool {
	return l.Depth > 0 || l.Nodes > 0 || l.Time > 0 || l.Clock != nil
}

// parseRequest reads as much of a go command as it can; the error tells of
// the first thing that it had to leave out.
func parseRequest(words []string, game *oware.Game) (r request, problem error) {
	complain := func(err error) {
		if problem == nil {
			problem = err
		}
	}
	numbers := map[string]int64{}
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch word {
		case "infinite":
			r.infinite = true
		case "ponder":
			r.ponder = true
		case "searchmoves":
			var err error
			r.limits.Moves, words, err = parseSearchMoves(words, game)
			complain(err)
		case "depth", "nodes", "movetime", "wtime", "btime", "winc", "binc", "movestogo":
			if n, ok := leadingNumber(words); ok {
				numbers[word], words = max(n, 0), words[1:]
			} else {
				complain(fmt.Errorf("%s needs a whole number", word))
			}
		default:
			complain(fmt.Errorf("unknown word %.40q", word))
		}
	}
	r.setLimits(numbers, game.Position().Turn())
	if !bounded(r.limits) && !r.infinite && !r.ponder && (problem != nil || len(numbers) > 0) {
		complain(errors.New("no limit for the side to move"))
		r.limits.Time = fallbackTime
	}
	return r, problem
}

func leadingNumber(words []string) (int64, bool) {
	if len(words) == 0 {
		return 0, false
	}
	n, err := strconv.ParseInt(words[0], 10, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseSearchMoves takes the leading words that are moves, and keeps the legal ones.
func parseSearchMoves(words []string, game *oware.Game) (legal []oware.Move, rest []string, problem error) {
	var seen [oware.Pits]bool
	for ; len(words) > 0; words = words[1:] {
		moves, err := parseMoves(words[0])
		if err != nil {
			break
		}
		for _, move := range moves {
			if err := game.Check(move); err != nil {
				problem = fmt.Errorf("searchmoves: %w", err)
			} else if !seen[move] {
				seen[move], legal = true, append(legal, move)
			}
		}
	}
	return legal, words, problem
}

// setLimits raises a given limit to at least 1, since 0 means none to the engine.
func (r *request) setLimits(numbers map[string]int64, mover oware.Side) {
	duration := func(n int64) time.Duration { return time.Duration(min(n, maxMilliseconds)) * time.Millisecond }
	if n, ok := numbers["depth"]; ok {
		r.limits.Depth = int(min(max(n, 1), maxCount))
	}
	if n, ok := numbers["nodes"]; ok {
		r.limits.Nodes = uint64(max(n, 1))
	}
	if n, ok := numbers["movetime"]; ok {
		r.limits.Time = duration(max(n, 1))
	}
	colour := [...]string{oware.South: "w", oware.North: "b"}[mover]
	if n, ok := numbers[colour+"time"]; ok {
		r.limits.Clock = &engine.Clock{
			Remaining: duration(max(n, 1)),
			Increment: duration(numbers[colour+"inc"]),
			MovesToGo: int(min(numbers["movestogo"], maxCount)),
		}
	}
}
