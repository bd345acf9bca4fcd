package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/wire"
	"example.com/oware/record"
)

// find gives the games of the kind asked for, and counts those of every kind.
func (c *Call) find(ctx context.Context, asked wire.Search) (hits []library.Hit, counts wire.Found, err error) {
	query := library.Query{Words: asked.Words, Result: asked.Result}
	if !slices.Contains([]library.Result{"", library.SouthWon, library.NorthWon, library.Drawn, library.Undecided, library.Won, library.Lost}, asked.Result) ||
		!slices.Contains([]library.Kind{"", library.Played, library.Imported, library.Analysis}, asked.Kind) || asked.Count < 0 || len(asked.Words) > maxWords {
		return nil, counts, wire.ErrBadRequest
	}
	if asked.Line != nil {
		if query.Game, err = asked.Line.Game(); err != nil {
			return nil, counts, err
		}
	}
	cards, err := c.Library.Cards(ctx, c.Holder)
	for _, hit := range library.Search(cards, query) {
		switch hit.Kind {
		case library.Played:
			counts.Played++
		case library.Imported:
			counts.Imported++
		case library.Analysis:
			counts.Analyses++
		}
		if asked.Kind == "" || asked.Kind == hit.Kind {
			hits = append(hits, hit)
		}
	}
	return hits, counts, err
}

// maxWords is in bytes.
const maxWords = 400

func (c *Call) searchLibrary(ctx context.Context, asked wire.Search) (wire.Found, error) {
	hits, found, err := c.find(ctx, asked)
	if err == nil {
		found.Games = wire.NewFoundGames(hits[:min(len(hits), cmp.Or(asked.Count, gamesPerPage))])
	}
	return found, err
}

func (c *Call) importGames(ctx context.Context, asked wire.ImportRequest) (wire.ImportReport, error) {
	report, err := c.Library.Import(ctx, c.Holder, asked.File)
	return wire.ImportReport{
		Added: report.Added, Known: report.Known, Refused: report.Refused, FullAt: report.FullAt,
		Refusals: c.remarks(report.Refusals), Warnings: c.remarks(report.Warnings),
	}, err
}

func (c *Call) remarks(all []library.Remark) []wire.ImportRemark {
	told := make([]wire.ImportRemark, len(all))
	for n, remark := range all {
		told[n] = wire.ImportRemark{Game: remark.Game, Names: remark.Names}
		if problem, ok := errors.AsType[*record.Problem](remark.Cause); ok {
			told[n].Text = c.Words.Problem(problem)
		} else {
			told[n].Text = c.Explain("importGames", remark.Cause).Message
		}
	}
	return told
}

func (c *Call) keepStudy(ctx context.Context, study wire.Study) (library.Form, error) {
	r, err := study.Record()
	if err != nil {
		return library.Form{}, err
	}
	if err := record.NewWriter(io.Discard, record.OGN).Write(r); err != nil {
		return library.Form{}, c.unwritten(err)
	}
	card, err := c.Library.Keep(ctx, c.Holder, *cmp.Or(study.Kept, new(library.Form)), r)
	if err != nil {
		return library.Form{}, err
	}
	return library.Form{ID: card.ID, Mark: card.Mark}, nil
}

func (c *Call) entryStudy(entry library.Entry) (wire.Study, error) {
	r, err := entry.Record()
	if err != nil {
		return wire.Study{}, err
	}
	study, err := wire.NewStudy(r, c.Words)
	if err != nil {
		return wire.Study{}, err
	}
	study.Kept = &library.Form{ID: entry.ID, Mark: entry.Mark()}
	return *study, nil
}

func (c *Call) deleteEntries(ctx context.Context, asked wire.Deletion) (none wire.Nothing, _ error) {
	cards := []*library.Card{{ID: asked.ID}}
	if (asked.ID == "") == (asked.Found == nil) {
		return none, wire.ErrBadRequest
	} else if asked.Found != nil {
		hits, _, err := c.find(ctx, *asked.Found)
		if cards = nil; err != nil {
			return none, err
		}
		for _, hit := range hits {
			cards = append(cards, hit.Card)
		}
	}
	return none, c.Library.Delete(ctx, c.Holder, cards)
}
