package server

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

const (
	maxRecordFile = record.MaxBytes
	maxStudyBody  = 2 * maxRecordFile // a record's text, and JSON around it
	maxListed     = 5000
)

// A listedGame is one of a file's games, or the reason that it cannot be read.
type listedGame struct {
	Players string `json:"players"`
	Event   string `json:"event"`
	Moves   int    `json:"moves"`
	Result  string `json:"result"`
	Problem string `json:"problem,omitempty"`
}

// An openedFile has the study asked for, or else a problem or a list to choose from.
type openedFile struct {
	Study    *study       `json:"study,omitempty"`
	Warnings []string     `json:"warnings,omitempty"`
	Problem  string       `json:"problem,omitempty"`
	Games    []listedGame `json:"games,omitempty"`
	More     bool         `json:"more,omitempty"`
}

// readRecords reads a file's bytes. It opens the game numbered in the query, or a lone one, and otherwise lists them.
func readRecords(r *request) (any, error) {
	wanted, _ := strconv.Atoi(r.URL.Query().Get("game")) // 0 if none is named
	reader := record.NewReader(bytes.NewReader(r.body), record.Options{})
	var list, first openedFile
	for number := 1; r.Context().Err() == nil; number++ {
		game, err := reader.Read()
		problem, refused := errors.AsType[*record.Problem](err)
		switch {
		case errors.Is(err, io.EOF) && wanted != 0:
			return nil, errNotFound
		case errors.Is(err, io.EOF) && len(list.Games) == 1:
			return first, nil
		case errors.Is(err, io.EOF):
			return list, nil
		case err != nil && !refused:
			return nil, err
		case number > maxListed:
			list.More = true
			return list, nil
		case number == wanted:
			return openGame(game, problem, reader.Warnings(), r.words), nil
		case number == 1:
			first = openGame(game, problem, reader.Warnings(), r.words)
		}
		list.Games = append(list.Games, newListedGame(game, problem, r.words))
	}
	return nil, r.Context().Err()
}

func openGame(game *record.Record, problem *record.Problem, warnings []*record.Problem, words *locale.Catalogue) openedFile {
	if problem != nil {
		return openedFile{Problem: tellProblem(problem, words)}
	}
	s, err := newStudy(game, words)
	if err != nil { // the reader has played every move, which leaves only the length
		return openedFile{Problem: words.T("error." + errStudyTooLong.code)}
	}
	opened := openedFile{Study: s}
	for _, warning := range warnings {
		opened.Warnings = append(opened.Warnings, tellProblem(warning, words))
	}
	return opened
}

func newListedGame(r *record.Record, problem *record.Problem, words *locale.Catalogue) listedGame {
	if problem != nil {
		return listedGame{Problem: tellProblem(problem, words)}
	}
	joined := func(between string, tags ...string) string {
		var values []string
		for _, name := range tags {
			if value := r.Tag(name); value != "" {
				values = append(values, value)
			}
		}
		return strings.Join(values, between)
	}
	listed := listedGame{Players: joined(" – ", "South", "North"), Event: joined(" · ", "Event", "Date"), Moves: len(r.Main.Nodes)}
	if game, err := r.Game(); err == nil && game.Outcome().Over() {
		listed.Result = words.Result(game.Outcome())
	}
	return listed
}

// tellProblem gives a problem's place and cause in the player's language.
func tellProblem(p *record.Problem, words *locale.Catalogue) string {
	var cause string
	illegal, isIllegal := errors.AsType[*oware.IllegalMoveError](p)
	switch {
	case p.Kind == "illegal-move" && isIllegal:
		cause = words.Illegal(illegal)
	case p.Kind == "bad-position":
		cause = badPosition(p.Err, words)
	default:
		text := p.Text
		if rules, err := oware.ParseRules(text); err == nil && p.Kind == "other-rules" {
			text = words.RuleSet(rules).Name
		}
		cause = words.T("problem."+p.Kind, locale.With{"Text": text})
	}
	switch {
	case p.Line > 0 && p.Move > 0:
		return words.T("problem.at.move", locale.With{"Line": p.Line, "Number": p.Move, "Record": p.Printed, "Cause": cause})
	case p.Line > 0:
		return words.T("problem.at.line", locale.With{"Line": p.Line, "Cause": cause})
	}
	return cause
}

// writeStudy gives a study as OGN.
func writeStudy(r *request) (any, error) {
	var s study
	if err := r.decode(&s); err != nil {
		return nil, err
	}
	game, err := s.record()
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	if err := record.NewWriter(&text, record.OGN).Write(game); err != nil {
		why := errBadRequest
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			why.message = tellProblem(problem, r.words)
		}
		return nil, why
	}
	return map[string]string{"text": text.String()}, nil
}
