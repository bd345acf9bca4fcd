// Package api is the one table of what a person can ask of Oware. It has no HTTP,
// database or files below it: a server or a browser's worker only carries calls to it.
package api

import (
	"context"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/think"
	"example.com/oware/record"
)

// Core is what the operations work with.
type Core struct {
	Store    saved.Store
	Library  *library.Library
	Thinker  *think.Thinker
	Rooms    Rooms    // nil where there is no server
	Opponent Opponent // nil for the visitor's share of the Thinker
	Log      Log
	// WasDeleted, if not nil, tells a game that its player has deleted from one that the store has lost.
	WasDeleted func(ctx context.Context, holder, id string) (bool, error)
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
	Value("listGames", "GET /api/games", (*Call).listGames),
	Value("createGame", "POST /api/games", (*Call).createGame).creating(),
	Value("getGame", "GET /api/games/{id}", (*Call).getGame),
	Value("deleteGame", "DELETE /api/games/{id}", (*Call).deleteGame),
	Value("act", "POST /api/games/{id}/actions", (*Call).act),
	Value("hint", "POST /api/games/{id}/hint", (*Call).hint),
	Value("gameStudy", "GET /api/games/{id}/study", (*Call).gameStudy),
	Value("gameRecord", "GET /api/games/{id}/record", (*Call).gameRecord),
	Value("exportGames", "GET /api/export", (*Call).exportGames).patient().whole(),

	Value("explore", "POST /api/explorer", (*Call).explore).glancing(),
	Value("searchLibrary", "POST /api/library/search", (*Call).searchLibrary).glancing(),
	Value("importGames", "POST /api/library/import", (*Call).importGames).creating().upTo(library.MaxFile),
	Value("keepStudy", "POST /api/library", (*Call).keepStudy).creating().upTo(maxStudyBody),
	Value("deleteEntries", "POST /api/library/delete", (*Call).deleteEntries),
	Value("compareLibrary", "POST /api/library/compare", (*Call).compareLibrary).whole(),
	Value("readEntries", "POST /api/library/read", (*Call).readEntries).glancing(),
	Value("mergeEntries", "POST /api/library/merge", (*Call).mergeEntries).creating().upTo(maxStudyBody),

	Value("listCopies", "GET /api/copies", (*Call).listCopies).whole(),
	Value("readCopies", "POST /api/copies/read", (*Call).readCopies),
	Value("createCopy", "POST /api/copies", (*Call).createCopy).creating(),
	Value("updateCopy", "POST /api/copies/update", (*Call).updateCopy),
	Value("restoreGames", "POST /api/copies/restore", (*Call).restoreGames).whole().creating().upTo(record.MaxBytes),
),
	Value("chooseMove", "POST /api/line/move", (*Call).chooseMove),
	Value("hintLine", "POST /api/line/hint", (*Call).hintLine),
	Value("playLine", "POST /api/line", (*Call).playLine),
	Value("lineFacts", "POST /api/line/facts", (*Call).lineFacts),
	Value("checkPosition", "POST /api/position", (*Call).checkPosition),
	stream("analyse", "POST /api/analysis", (*Call).analyse),
	stream("review", "POST /api/review", (*Call).review).upTo(maxStudyBody).patient(),
	Value("readRecords", "POST /api/records/read", (*Call).readRecords).upTo(record.MaxBytes),
	Value("writeStudy", "POST /api/records/write", (*Call).writeStudy).upTo(maxStudyBody),

	Value("listLessons", "GET /api/lessons", (*Call).listLessons),
	Value("getLesson", "GET /api/lessons/{id}", (*Call).getLesson),
	Value("listExamples", "GET /api/examples", (*Call).listExamples),
	Value("getPuzzle", "GET /api/puzzles/{id}", (*Call).getPuzzle),
	Value("dailyPuzzle", "GET /api/puzzles/daily/{date}", (*Call).dailyPuzzle),
	Value("nextPuzzle", "POST /api/puzzles/next", (*Call).nextPuzzle),

	Value("site", "GET /api/site", (*Call).site).served(),
	Value("drillStep", "POST /api/drills", (*Call).drillStep),

	Value("createRoom", "POST /api/rooms", (*Call).createRoom).creating().served(),
	Value("lobby", "GET /api/rooms", (*Call).lobby).served(),
	Value("invitation", "GET /api/rooms/{id}/invitation", (*Call).invitation).served(),
)
