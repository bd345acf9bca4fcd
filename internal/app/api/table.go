// Package api is the one table of what a person can ask of Oware. It has no HTTP,
// database or files below it: a server or a browser's worker only carries calls to it.
package api

import (
	"context"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/think"
	"example.com/oware/record"
)

// Core is what the operations work with.
type Core struct {
	Store    saved.Store
	Thinker  *think.Thinker
	Rooms    Rooms    // nil where there is no server
	Opponent Opponent // nil for the visitor's share of the Thinker
	Log      Log
	// Puzzles, if not nil, waits until the collection is at hand.
	Puzzles func(context.Context) error
}

// Log is the part of a *slog.Logger that is used.
type Log interface {
	Warn(message string, args ...any)
	Error(message string, args ...any)
}

// The bounds on a request's bytes.
const (
	MaxBody      = 64 << 10
	maxStudyBody = 2 * record.MaxBytes // a record's text, and JSON around it
)

// Operations is everything that can be asked.
var Operations = append(stored(
	value("listGames", "GET /api/games", (*Call).listGames),
	value("createGame", "POST /api/games", (*Call).createGame).creating(),
	value("getGame", "GET /api/games/{id}", (*Call).getGame),
	value("deleteGame", "DELETE /api/games/{id}", (*Call).deleteGame),
	value("act", "POST /api/games/{id}/actions", (*Call).act),
	value("hint", "POST /api/games/{id}/hint", (*Call).hint),
	value("gameStudy", "GET /api/games/{id}/study", (*Call).gameStudy),
	value("gameRecord", "GET /api/games/{id}/record", (*Call).gameRecord),
	value("exportGames", "GET /api/export", (*Call).exportGames).patient().whole(),

	value("listCopies", "GET /api/copies", (*Call).listCopies).whole(),
	value("readCopies", "POST /api/copies/read", (*Call).readCopies),
	value("createCopy", "POST /api/copies", (*Call).createCopy).creating(),
	value("updateCopy", "POST /api/copies/update", (*Call).updateCopy),
	value("restoreGames", "POST /api/copies/restore", (*Call).restoreGames).whole().creating().upTo(record.MaxBytes),
),
	value("chooseMove", "POST /api/line/move", (*Call).chooseMove),
	value("hintLine", "POST /api/line/hint", (*Call).hintLine),
	value("playLine", "POST /api/line", (*Call).playLine),
	value("lineFacts", "POST /api/line/facts", (*Call).lineFacts),
	value("checkPosition", "POST /api/position", (*Call).checkPosition),
	stream("analyse", "POST /api/analysis", (*Call).analyse),
	stream("review", "POST /api/review", (*Call).review).upTo(maxStudyBody).patient(),
	value("readRecords", "POST /api/records/read", (*Call).readRecords).upTo(record.MaxBytes),
	value("writeStudy", "POST /api/records/write", (*Call).writeStudy).upTo(maxStudyBody),

	value("listLessons", "GET /api/lessons", (*Call).listLessons),
	value("getLesson", "GET /api/lessons/{id}", (*Call).getLesson),
	value("listExamples", "GET /api/examples", (*Call).listExamples),
	value("getPuzzle", "GET /api/puzzles/{id}", (*Call).getPuzzle),
	value("dailyPuzzle", "GET /api/puzzles/daily/{date}", (*Call).dailyPuzzle),
	value("nextPuzzle", "POST /api/puzzles/next", (*Call).nextPuzzle),

	value("site", "GET /api/site", (*Call).site).served(),
	value("drillStep", "POST /api/drills", (*Call).drillStep),

	value("createRoom", "POST /api/rooms", (*Call).createRoom).creating().served(),
	value("lobby", "GET /api/rooms", (*Call).lobby).served(),
	value("invitation", "GET /api/rooms/{id}/invitation", (*Call).invitation).served(),
)
