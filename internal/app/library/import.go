package library

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/record"
)

// MaxFile is the most bytes in a file to import.
const MaxFile = 16 << 20

// maxRemarks is as many as anybody reads.
const maxRemarks = 100

// A Report says what became of a file's games.
type Report struct {
	Added, Known, Refused int
	// Refusals and Warnings have only the first few.
	Refusals, Warnings []Remark
	// FullAt is the number of the game for which there was no room, or 0.
	FullAt int
}

// A Remark is about one of a file's games.
type Remark struct {
	Game  int       // from 1
	Names [2]string // if it could be read
	Cause error
}

func remark(list []Remark, game int, r *record.Record, cause error) []Remark {
	if len(list) == maxRemarks {
		return list
	}
	var names [2]string
	if r != nil {
		names = [2]string{r.Tag("South"), r.Tag("North")}
	}
	return append(list, Remark{game, names, cause})
}

// Import adds a file's games, but for those that are there already and those that cannot be read.
func (l *Library) Import(ctx context.Context, holder string, file []byte) (report Report, _ error) {
	err := l.write(ctx, holder, func(w *writer) error {
		report = Report{}
		in := importer{w, &report, map[string]bool{}, time.Now()}
		for _, c := range w.cards {
			if c.Kind == Played {
				in.known[playOf(c)] = true
			} else if c.isEntry() {
				in.known[c.ID], in.known[c.Print] = true, true
			}
		}
		return in.read(ctx, record.NewReader(bytes.NewReader(file), record.Options{}))
	})
	return report, err
}

// playOf is the same for a played game and for its export.
func playOf(c *Card) string {
	return saved.Digest(c.Rules.String(), c.Start.String(), c.Moves, c.Names[0], c.Names[1], c.Date, c.Title, string(c.Winner))
}

type importer struct {
	*writer
	report *Report
	known  map[string]bool
	began  time.Time
}

func (in importer) read(ctx context.Context, reader *record.Reader) error {
	for number := 1; ctx.Err() == nil; number++ {
		r, err := reader.Read()
		added := false
		if err == nil {
			added, err = in.add(ctx, r, in.began.Add(time.Duration(number)*time.Millisecond)) // which keeps the file's order
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, ErrFull):
			in.report.FullAt = number
			return nil
		case errors.As(err, new(*record.Problem)), errors.Is(err, ErrTooLong), errors.Is(err, ErrTooBig):
			in.report.Refused++
			in.report.Refusals = remark(in.report.Refusals, number, r, err)
		case err != nil:
			return err
		case !added:
			in.report.Known++
		default:
			in.report.Added++
			for _, warning := range reader.Warnings() {
				in.report.Warnings = remark(in.report.Warnings, number, r, warning)
			}
		}
	}
	return ctx.Err()
}

func (in importer) add(ctx context.Context, r *record.Record, now time.Time) (added bool, _ error) {
	text, err := textOf(r)
	id := saved.Digest(text)
	if err != nil || in.known[id] {
		return false, err
	}
	f, err := in.next(ctx, id, text, r, now)
	if annotated := f.card.Tree != "" || strings.ContainsAny(text[strings.LastIndex(text, "\"]")+1:], "{!?$"); err != nil || !annotated && in.known[playOf(&f.card)] {
		return false, err
	}
	in.known[id] = true
	return true, in.put(f)
}
