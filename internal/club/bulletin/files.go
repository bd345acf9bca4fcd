package bulletin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/club/trf"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/system/sheet"
	"example.com/oware/record"
)

func (w Writer) file(extension string, write func(io.Writer) error) wire.File {
	words := strings.FieldsFunc(strings.ToLower(w.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
	return wire.File{Name: strings.Join(append([]string{"oware"}, words...), "-") + extension, Write: write}
}

func (w Writer) cannot(cause string) error {
	return wire.Refusal{Code: wire.ErrNotNow.Code, Message: w.Words.T("tournament.file." + cause)}
}

// CSV is the crosstable. A game has three columns, since a spreadsheet would take 3-1 or +4 for a date or a sum.
func (w Writer) CSV() wire.File {
	table, column := w.Crosstable(), func(name string) string { return w.Words.T("tournament.column." + name) }
	heads := []any{column("number"), column("rank"), column("name"), column("rating"), column("points")}
	for _, tieBreak := range w.TieBreaks {
		heads = append(heads, column(string(tieBreak)))
	}
	for i := range table.Columns {
		label := strconv.Itoa(i/w.Legs + 1)
		if w.Legs > 1 {
			label += string(rune('a' + i%w.Legs))
		}
		heads = append(heads, column("opponent")+" "+label, column("side")+" "+label, column("result")+" "+label)
	}
	rows := [][]any{heads}
	for i, r := range table.Rows {
		row := []any{i + 1, r.Rank, r.Name, unlessZero(r.Rating), r.Points}
		for _, value := range r.TieBreaks {
			row = append(row, value)
		}
		for _, cell := range r.Cells {
			row = append(row, w.csvCell(cell)...)
		}
		rows = append(rows, append(row, make([]any, len(heads)-len(row))...))
	}
	return w.file(".csv", func(to io.Writer) error { return sheet.Write(to, rows) })
}

func (w Writer) csvCell(cell CrossCell) []any {
	var how, points any = nil, float64(cell.Halves) / 2
	switch cell.Kind {
	case PendingCell:
		how, points = w.Words.Side(*cell.Side), nil
	case PlayedCell:
		how = w.Words.Side(*cell.Side)
	case ForfeitCell, ByeCell, AbsentCell:
		if how = w.Words.T("tournament.cell." + string(cell.Kind)); cell.Kind == AbsentCell && cell.Halves > 0 {
			how = w.Words.T("desk.bye")
		}
	}
	return []any{unlessZero(cell.Opponent), how, points}
}

func unlessZero(n int) any {
	if n == 0 {
		return nil
	}
	return n
}

// TRF is FIDE's tournament report, in which an arena's or a class's games stand in each player's own order. So it has none.
func (w Writer) TRF(club string) (wire.File, error) {
	if !w.ByRounds() {
		return wire.File{}, w.cannot("no-rounds")
	}
	table, heading := w.TableOfGames(), trf.Heading{Name: w.Name, Club: club, Start: w.Began, Kind: "Individual: Swiss-System"}
	for i, e := range w.Entrants {
		table.Players[i] = crosstable.Player{Name: w.named(e.Member).Name, Rating: e.Rating, Entries: table.Players[i].Entries}
	}
	if w.Format == tournament.RoundRobin {
		heading.Kind = "Individual: Round-Robin"
	}
	if w.Stage() == tournament.Finished {
		heading.End = w.Latest
	}
	if w.Clock != nil {
		heading.Clock = fmt.Sprintf("%d+%d", w.Clock.Initial, w.Clock.Increment)
	}
	var text bytes.Buffer
	if trf.Write(&text, heading, table, w.Standings()) != nil {
		return wire.File{}, w.cannot("too-large")
	}
	return w.file(".trf", func(to io.Writer) error { _, err := text.WriteTo(to); return err }), nil
}

// OGN is the games that were played on screens, read one at a time as the file is written.
func (w Writer) OGN(ctx context.Context, find func(ctx context.Context, room string) (saved.Game, error)) (wire.File, error) {
	var games []TournamentGame
	for _, g := range w.games(w.Games) {
		if g.Room != "" && g.Result != nil && !g.Result.Forfeit {
			games = append(games, g)
		}
	}
	if len(games) == 0 {
		return wire.File{}, w.cannot("no-games")
	}
	event, words := w.Name, w.Words
	return w.file(".ogn", func(to io.Writer) error {
		file := record.NewWriter(to, record.OGN)
		for _, g := range games {
			game, err := find(ctx, g.Room)
			if errors.Is(err, saved.ErrNotFound) { // a host gave its result before it began
				continue
			} else if err == nil {
				err = file.Write(recordOf(game, g, event, words))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}), nil
}

// recordOf has the names as they are now. The moves keep their own result, so a host's other one is a tag.
func recordOf(game saved.Game, g TournamentGame, event string, words *locale.Catalogue) *record.Record {
	game.Seats[0].Name, game.Seats[1].Name = g.Players[0].Name, g.Players[1].Name
	r := game.Record()
	if r.SetTag("Event", event); game.Outcome().Winner != g.Result.Winner {
		r.SetTag("Ruling", resultText(g.Result, g.Players[0].Name, g.Players[1].Name, words))
	}
	return r
}
