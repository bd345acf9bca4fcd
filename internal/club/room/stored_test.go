package room

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/disk/store"
)

func TestARoomOfSchema2GoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, dir := &club{T: t, id: "aaaaaaaaaaaaaaaa"}, t.TempDir()
		dump, err := os.ReadFile("testdata/schema-2.sql")
		c.want(err, nil)
		db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
		c.want(err, nil)
		_, err = db.ExecContext(t.Context(), string(dump))
		c.want(errors.Join(err, db.Close()), nil)

		c.open(dir)
		defer c.games.Close()
		defer c.hall.Close()
		north := c.enter("kofi")
		c.wantClocks(north, 172*time.Second, 3*time.Minute)
		if s := north.Snapshot(); oware.Letters(s.Moves()) != "FfC" || s.Seats[0].Name != "Ama" || s.Clock.Initial != 3*time.Minute || s.Step != 3 {
			t.Errorf("got %+v", s)
		}
		c.want(c.do(north, wire.DoAccept, play.Stop), nil)
	})
}
