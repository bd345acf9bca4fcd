package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

const maxListed = 5000

// readRecords reads a file's bytes. It opens the game numbered in the query, or a lone one, and otherwise lists them.
func (c *Call) readRecords(ctx context.Context, asked wire.FileRequest) (wire.OpenedFile, error) {
	reader, wanted := record.NewReader(bytes.NewReader(asked.File), record.Options{}), asked.Game
	var list, first wire.OpenedFile
	for number := 1; ctx.Err() == nil; number++ {
		game, err := reader.Read()
		problem, refused := errors.AsType[*record.Problem](err)
		switch {
		case errors.Is(err, io.EOF) && wanted != 0:
			return list, wire.ErrNotFound
		case errors.Is(err, io.EOF) && len(list.Games) == 1:
			return first, nil
		case errors.Is(err, io.EOF):
			return list, nil
		case err != nil && !refused:
			return list, err
		case number > maxListed:
			list.More = true
			return list, nil
		case number == wanted:
			return openGame(game, problem, reader.Warnings(), c.Words), nil
		case number == 1:
			first = openGame(game, problem, reader.Warnings(), c.Words)
		}
		list.Games = append(list.Games, newListedGame(game, problem, c.Words))
	}
	return list, ctx.Err()
}

func openGame(game *record.Record, problem *record.Problem, warnings []*record.Problem, words *locale.Catalogue) wire.OpenedFile {
	if problem != nil {
		return wire.OpenedFile{Problem: words.Problem(problem)}
	}
	s, err := wire.NewStudy(game, words)
	if err != nil { // the reader has played every move, which leaves only the length
		return wire.OpenedFile{Problem: words.T("error." + wire.ErrStudyTooLong.Code)}
	}
	opened := wire.OpenedFile{Study: s}
	for _, warning := range warnings {
		opened.Warnings = append(opened.Warnings, words.Problem(warning))
	}
	return opened
}

func newListedGame(r *record.Record, problem *record.Problem, words *locale.Catalogue) wire.ListedGame {
	if problem != nil {
		return wire.ListedGame{Problem: words.Problem(problem)}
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
	listed := wire.ListedGame{Players: joined(" – ", "South", "North"), Event: joined(" · ", "Event", "Date"), Moves: len(r.Main.Nodes)}
	if game, err := r.Game(); err == nil && game.Outcome().Over() {
		listed.Result = words.Result(game.Outcome())
	}
	return listed
}

func (c *Call) writeStudy(_ context.Context, study wire.Study) (wire.Written, error) {
	game, err := study.Record()
	if err != nil {
		return wire.Written{}, err
	}
	var text strings.Builder
	if err := record.NewWriter(&text, record.OGN).Write(game); err != nil {
		return wire.Written{}, c.unwritten(err)
	}
	return wire.Written{Text: text.String(), Caution: c.Words.PeerCaution(game)}, nil
}

// unwritten is the refusal of a study that makes no record.
func (c *Call) unwritten(err error) wire.Refusal {
	why := wire.ErrBadRequest
	if problem, ok := errors.AsType[*record.Problem](err); ok {
		why.Message = c.Words.Problem(problem)
	}
	return why
}
