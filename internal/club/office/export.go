package office

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

// An export is a backup as the app writes one (web/src/backup/file.ts), so that any Oware can restore it, with a player added.
type export struct {
	Format     string                     `json:"format"`
	Version    int                        `json:"version"`
	Made       time.Time                  `json:"made"`
	Player     exportedPlayer             `json:"player"`
	Remembered map[string]json.RawMessage `json:"remembered"`
}

type exportedPlayer struct {
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	MyDevices
	Clubs []exportedPlace `json:"clubs"`
}

type exportedPlace struct {
	Club    string          `json:"club"`
	Name    string          `json:"name"`
	CameAs  string          `json:"cameAs"`
	Role    membership.Role `json:"role"`
	Ratings []RatingPoint   `json:"ratings"`
}

func (c *call) exportMe(ctx context.Context, _ wire.Nothing) (wire.File, error) {
	me, playerErr := c.exportPlayer(ctx)
	progress, progressErr := c.office.Store.Progress(ctx, []string{c.Holder})
	games, gamesErr := c.Store.List(ctx, c.Holder, 0, math.MaxInt32)
	all := export{"oware-backup", 1, time.Now().UTC(), me, map[string]json.RawMessage{}}
	for key, value := range progress[c.Holder].Remembered {
		all.Remembered[key] = json.RawMessage(value)
	}
	head, err := json.Marshal(all)
	return wire.File{Name: "oware-player-" + all.Made.Format(time.DateOnly) + ".json", Write: func(w io.Writer) error {
		_, err := fmt.Fprintf(w, `%s,"games":[`, head[:len(head)-len("}")])
		if err == nil {
			err = c.exportGames(ctx, w, games)
		}
		if err == nil {
			err = c.exportLibrary(ctx, w)
		}
		if err == nil {
			_, err = io.WriteString(w, "]}\n")
		}
		return err
	}}, errors.Join(playerErr, progressErr, gamesErr, err)
}

// exportGames holds one game in memory at a time.
func (c *call) exportGames(ctx context.Context, w io.Writer, games []saved.Heading) error {
	comma := ""
	for _, game := range games {
		row, err := c.Store.Get(ctx, c.Holder, game.ID)
		if errors.Is(err, saved.ErrNotFound) {
			continue
		} else if err != nil {
			return err
		}
		text, _ := json.Marshal(row.CopyFor(c.Holder)) // it has only numbers and strings
		if _, err := fmt.Fprintf(w, "%s%s", comma, text); err != nil {
			return err
		}
		comma = ","
	}
	return nil
}

// exportLibrary closes the list of games, and leaves its own open.
func (c *call) exportLibrary(ctx context.Context, w io.Writer) error {
	if _, err := io.WriteString(w, `],"library":[`); err != nil {
		return err
	}
	comma := ""
	return c.Library.Each(ctx, c.Holder, func(entry library.Entry) error {
		text, _ := json.Marshal(entry) // it has only numbers and strings
		_, err := fmt.Fprintf(w, "%s%s", comma, text)
		comma = ","
		return err
	})
}

func (c *call) exportPlayer(ctx context.Context) (exportedPlayer, error) {
	store := c.office.Store
	player, playerErr := store.Player(ctx, c.Holder)
	devices, devicesErr := c.myDevices(ctx, wire.Nothing{})
	places, placesErr := store.MembershipsOf(ctx, c.Holder)
	me := exportedPlayer{player.Name, player.Created, devices, []exportedPlace{}}
	for _, m := range places {
		club, clubErr := store.Club(ctx, m.Club)
		history, err := c.historyOf(ctx, m)
		if err = errors.Join(clubErr, err); err != nil {
			return me, err
		}
		me.Clubs = append(me.Clubs, exportedPlace{club.Name, m.Name, m.CameAs, m.Role, history.Points})
	}
	return me, errors.Join(playerErr, devicesErr, placesErr)
}
