package uci

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
)

// maxQueued bounds the searches that a piped script may send ahead.
const maxQueued = 10_000

// job is one go command, with all that it needs of the state at that moment.
type job struct {
	request
	settings settings
	gameID   uint64
	game     *oware.Game // nil if the position was refused
	ctx      context.Context
	stop     context.CancelFunc
	// pondering ends at ponderhit, as well as with ctx.
	pondering context.Context
	hit       context.CancelFunc
}

// endless reports whether the job may never end unless it is stopped.
func (j *job) endless() bool {
	return j.infinite || !bounded(j.limits) || j.ponder && j.pondering.Err() == nil
}

func (j *job) seed() uint64 { return cmp.Or(uint64(j.settings.seed), j.gameID) }

// searcher runs jobs in order, off the goroutine that reads commands, and
// answers each with exactly one bestmove.
type searcher struct {
	out           *output
	running       sync.WaitGroup
	defaultTables string // the folder for an empty EndgamePath

	mu    sync.Mutex
	queue []*job // the first is being searched

	// These belong to the running job, or to the holder of mu while there is none.
	engine  *engine.Engine
	options engine.Options
	gameID  uint64
	tables  *endgame.Tables
	source  *tableSource
}

func (s *searcher) submit(ctx context.Context, j *job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) >= maxQueued {
		s.out.note("go: refused, since %d searches are waiting", maxQueued)
		s.out.bestMove(nil)
		return
	}
	j.ctx, j.stop = context.WithCancel(ctx)
	j.pondering, j.hit = context.WithCancel(j.ctx)
	if s.queue = append(s.queue, j); len(s.queue) == 1 {
		s.running.Go(func() { s.drain(j) })
	}
}

// latest returns the last job submitted, or nil once it is answered.
func (s *searcher) latest() *job {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		return nil
	}
	return s.queue[len(s.queue)-1]
}

// stopEndless is for when no stop can come any more for the latest job.
func (s *searcher) stopEndless() {
	if j := s.latest(); j != nil && j.endless() {
		j.stop()
	}
}

func (s *searcher) stopAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.queue {
		j.stop()
	}
}

// warmUp does the slow preparation now, if it can, so that it is off the clock.
func (s *searcher) warmUp(settings settings, gameID uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.queue) == 0 {
		s.prepare(settings, gameID)
	}
}

func (s *searcher) prepare(settings settings, gameID uint64) {
	s.openTables(settings.tableSource())
	options := settings.engine
	if s.engine == nil || options != s.options {
		s.engine = engine.New(options)
	} else if gameID == s.gameID {
		return
	}
	s.engine.Reset()
	s.options, s.gameID = options, gameID
}

func (s *searcher) drain(j *job) {
	for j != nil {
		line := s.run(j)
		j.stop()
		// Whoever has read the bestmove must find the job gone.
		s.mu.Lock()
		s.out.bestMove(line)
		s.queue[0] = nil
		if j, s.queue = nil, s.queue[1:]; len(s.queue) > 0 {
			j = s.queue[0]
		}
		s.mu.Unlock()
	}
}

func (s *searcher) run(j *job) []oware.Move {
	s.prepare(j.settings, j.gameID)
	unlimited := engine.Limits{Moves: j.limits.Moves}
	switch {
	case j.infinite:
		line := s.search(j.ctx, j, unlimited)
		<-j.ctx.Done()
		return line
	case j.ponder:
		line := s.search(j.pondering, j, unlimited)
		<-j.pondering.Done()
		if j.ctx.Err() != nil || !bounded(j.limits) {
			return line
		}
	}
	return s.search(j.ctx, j, j.limits)
}

// search returns the best line, which is empty if there is no move.
func (s *searcher) search(ctx context.Context, j *job, limits engine.Limits) []oware.Move {
	if j.game == nil {
		return nil
	}
	choose := s.analyse
	if engine.Level(j.settings.level) < engine.MaxLevel {
		choose = s.playAtLevel
	}
	line, err := choose(ctx, j, limits)
	if errors.Is(err, oware.ErrGameOver) {
		outcome := j.game.Outcome()
		s.out.note("the game is over: %s, %d-%d", outcome.Ending, outcome.Score[oware.South], outcome.Score[oware.North])
	} else if err != nil {
		s.out.note("go: %v", err)
	}
	return line
}

func (s *searcher) playAtLevel(ctx context.Context, j *job, limits engine.Limits) ([]oware.Move, error) {
	move, err := s.engine.BestMove(ctx, j.game, engine.Level(j.settings.level), j.seed(), limits)
	if err != nil {
		return nil, err
	}
	return []oware.Move{move}, nil
}

func (s *searcher) analyse(ctx context.Context, j *job, limits engine.Limits) ([]oware.Move, error) {
	// A GUI that sets no limit, names moves or wants several lines is asking for analysis.
	if j.settings.ownBook && bounded(limits) && len(limits.Moves) == 0 && j.settings.multiPV == 1 {
		if known, ok := engine.ChooseFromBook(j.game, j.seed()); ok {
			line := engine.Line{Moves: bookLine(j.game, known.Move), Score: known.Score}
			s.out.note("book move")
			s.out.analysis(engine.Analysis{Depth: 1, Lines: []engine.Line{line}})
			return line.Moves, nil
		}
	}
	limits.Lines, limits.Tables = j.settings.multiPV, s.tables
	var reported engine.Analysis
	result, err := s.engine.Analyse(ctx, j.game, limits, func(a engine.Analysis) {
		reported = a
		s.out.analysis(a)
	})
	if err != nil {
		return nil, err
	}
	if result.Nodes != reported.Nodes || result.Depth != reported.Depth {
		s.out.analysis(result)
	}
	return result.Lines[0].Moves, nil
}

// bookLine adds the book's best reply to a move, for the GUI to ponder on.
func bookLine(game *oware.Game, move oware.Move) []oware.Move {
	if next := game.Clone(); next.Play(move) == nil {
		if replies := engine.Book(next); len(replies) > 0 {
			return []oware.Move{move, replies[0].Move}
		}
	}
	return []oware.Move{move}
}
