package office

import (
	"cmp"
	"context"
	"math"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/tournament"
)

const tournamentLogPage = 100

func (o *Office) bulletinOperations() []Operation {
	export := operation(o, Readers, "exportTournament", "GET "+tournamentRoute+"/export", (*call).exportTournament)
	export.Patient = true
	return []Operation{
		export,
		operation(o, Readers, "getCrosstable", "GET "+tournamentRoute+"/crosstable", (*call).getCrosstable),
		operation(o, Readers, "getWall", "GET "+tournamentRoute+"/wall", (*call).getWall),
		operation(o, Readers, "tournamentLog", "GET "+tournamentRoute+"/log", (*call).tournamentLog),
	}
}

// TournamentExport asks for a file: "csv" is the crosstable, "trf" FIDE's report, and "ogn" the games played on screens.
type TournamentExport struct {
	InTournament
	Format string `json:"format" in:"query"`
}

// TournamentLogRequest asks for a page of the log.
type TournamentLogRequest struct {
	InTournament
	Before int `json:"before,omitempty" in:"query"` // the last revision of the page before
}

// TournamentLog is changes to a tournament, the latest first.
type TournamentLog struct {
	Lines []bulletin.LogLine `json:"lines"`
	More  bool               `json:"more"`
}

func (c *call) exportTournament(ctx context.Context, request TournamentExport) (wire.File, error) {
	return read(ctx, c, request.InTournament, func(w bulletin.Writer) (wire.File, error) {
		switch request.Format {
		case "csv":
			return w.CSV(), nil
		case "trf":
			return w.TRF(c.club.Name)
		case "ogn":
			return w.OGN(ctx, c.office.Hall.Find)
		}
		return wire.File{}, wire.ErrBadRequest
	})
}

func (c *call) getCrosstable(ctx context.Context, request InTournament) (bulletin.Crosstable, error) {
	return read(ctx, c, request, func(w bulletin.Writer) (bulletin.Crosstable, error) { return w.Crosstable(), nil })
}

func (c *call) getWall(ctx context.Context, request InTournament) (bulletin.Wall, error) {
	wall := bulletin.Wall{Boards: []bulletin.WallBoard{}}
	games, err := read(ctx, c, request, func(w bulletin.Writer) ([]bulletin.TournamentGame, error) { return w.WallGames(), nil })
	if err != nil {
		return wall, err
	}
	for _, g := range games {
		if room, err := c.office.Hall.Run(ctx, g.Room); err == nil {
			wall.Boards = append(wall.Boards, bulletin.Board(g, room))
		} else if !director.Lost(err) {
			return wall, err
		}
	}
	return wall, nil
}

func (c *call) tournamentLog(ctx context.Context, request TournamentLogRequest) (TournamentLog, error) {
	log := TournamentLog{Lines: []bulletin.LogLine{}}
	roll, err := read(ctx, c, request.InTournament, func(w bulletin.Writer) (director.Roll, error) { return w.Roll, nil })
	if err != nil {
		return log, err
	}
	lines, err := c.office.Store.TournamentLogBefore(ctx, request.key(), cmp.Or(request.Before, math.MaxInt32), tournamentLogPage+1)
	for _, line := range lines[:min(len(lines), tournamentLogPage)] {
		change, err := tournament.ReadChange(line)
		if err != nil {
			return log, err
		}
		log.Lines = append(log.Lines, bulletin.Line(change, roll, c.Words))
	}
	log.More = len(lines) > len(log.Lines)
	return log, err
}
