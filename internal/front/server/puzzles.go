package server

import (
	"net/http"
	"time"

	"example.com/oware"
	"example.com/oware/internal/coach/puzzle"
	"example.com/oware/internal/locale"
)

// These are the types of web/src/puzzles/api.ts, which explains their fields.

type puzzleView struct {
	ID     string       `json:"id"`
	Rating int          `json:"rating"`
	Themes []string     `json:"themes"`
	Steps  []puzzleStep `json:"steps"`
}

type puzzleStep struct {
	Spot     spot                       `json:"spot"`
	Answer   int                        `json:"answer"`
	Hints    [2]string                  `json:"hints"`
	Verdicts [oware.Pits]*puzzleVerdict `json:"verdicts"`
}

type puzzleVerdict struct {
	Text  string    `json:"text"`
	Moves []account `json:"moves"`
}

const maxPuzzleRating = 4000

func (s *Server) routePuzzles(mux *http.ServeMux) {
	s.handle(mux, "GET /api/puzzles/{id}", showPuzzle)
	s.handle(mux, "GET /api/puzzles/daily/{date}", showDailyPuzzle)
	s.handle(mux, "POST /api/puzzles/next", showNextPuzzle)
}

func showPuzzle(r *request) (any, error) {
	puzzle, ok := puzzle.Find(r.PathValue("id"))
	if !ok {
		return nil, errNotFound
	}
	return newPuzzleView(puzzle, r.words), nil
}

// showDailyPuzzle takes the date from the player, whose midnight may not be the server's.
func showDailyPuzzle(r *request) (any, error) {
	date, err := time.Parse(time.DateOnly, r.PathValue("date"))
	if err != nil {
		return nil, errBadRequest
	}
	return newPuzzleView(puzzle.Daily(date), r.words), nil
}

func showNextPuzzle(r *request) (any, error) {
	var player struct {
		Rating int
		Seen   []string
	}
	if r.decode(&player) != nil || player.Rating < 0 || player.Rating > maxPuzzleRating {
		return nil, errBadRequest
	}
	return newPuzzleView(puzzle.Next(player.Rating, player.Seen), r.words), nil
}

// newPuzzleView carries the verdict on every move, so that no try waits for the network.
func newPuzzleView(puzzle puzzle.Puzzle, words *locale.Catalogue) puzzleView {
	view := puzzleView{ID: puzzle.ID(), Rating: puzzle.Rating, Themes: puzzle.Themes}
	for n := range puzzle.Steps() {
		game := puzzle.Game(2 * n)
		step := puzzleStep{Spot: newSpot(game, words), Hints: puzzle.Hints(n, words)}
		for _, verdict := range puzzle.Verdicts(n, words) {
			step.Verdicts[verdict.Move] = &puzzleVerdict{verdict.Text, newAccounts(verdict.Game, game.Len(), words)}
			if verdict.Right {
				step.Answer = int(verdict.Move)
			}
		}
		view.Steps = append(view.Steps, step)
	}
	return view
}
