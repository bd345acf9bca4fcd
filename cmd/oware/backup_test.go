package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/testkit"
)

func backUp(args ...string) error {
	root := newRootCommand()
	root.SetArgs(append([]string{"backup"}, args...))
	root.SetErr(new(strings.Builder))
	root.SilenceUsage = true
	return root.Execute()
}

func TestABackupMadeDuringPlayRestores(t *testing.T) {
	const setup = `{"clock":{"initial":900,"increment":5}}`
	data, restored, ctx := t.TempDir(), t.TempDir(), t.Context()
	_, url := startServer(t, data)
	players := []*player{newPlayer(), newPlayer()}
	id, err := players[0].create(ctx, url, setup)
	testkit.Must(t, err)
	var playing sync.WaitGroup
	for _, p := range players {
		playing.Go(func() {
			err := p.enter(ctx, url, id)
			for err == nil && p.game.Len() < 6 {
				if p.toMove() {
					err = p.move(ctx)
				} else {
					err = p.receive(ctx)
				}
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	playing.Wait()
	want := oware.Letters(players[0].game.Moves())

	// Others open games for as long as the backups take, or until the server has had enough of them.
	done := make(chan struct{})
	playing.Go(func() {
		for err := error(nil); err == nil; {
			select {
			case <-done:
				return
			default:
				_, err = newPlayer().create(ctx, url, setup)
			}
		}
	})
	for range 5 {
		if err := backUp(filepath.Join(restored, store.FileName), "--data", data, "--force"); err != nil {
			t.Error(err)
		}
	}
	close(done)
	playing.Wait()
	if files, _ := os.ReadDir(restored); len(files) != 1 {
		t.Errorf("the backup is %v, not one file", files)
	}

	_, url = startServer(t, restored)
	testkit.Must(t, players[0].enter(ctx, url, id))
	if got := oware.Letters(players[0].game.Moves()); got != want {
		t.Errorf("restored %s, want %s", got, want)
	}
}

func TestABackupHoldsAClubAndItsTournament(t *testing.T) {
	data, restored, ctx := t.TempDir(), t.TempDir(), t.Context()
	_, url := startServer(t, data)
	club := foundClub(t, url, 7)
	swiss := club.hold(t, url, `"format":"swiss","rounds":3,"wood":true`)
	var view bulletin.TournamentView
	order := func(fields string) {
		t.Helper()
		testkit.Must(t, club.host.ask(ctx, url+swiss, "", &view))
		testkit.Must(t, club.host.ask(ctx, url+swiss+"/orders", fmt.Sprintf(`{"revision":%d,%s}`, view.Revision, fields), nil))
		testkit.Must(t, club.host.ask(ctx, url+swiss, "", &view))
	}
	order(`"deed":"pair","round":1`)
	for _, g := range slices.Clone(view.Games) {
		order(fmt.Sprintf(`"deed":"report","game":%d,"result":{"seeds":[27,21]}`, g.ID))
	}
	pages := func() (all []any) {
		for _, path := range []string{club.path, club.path + "/ratings", swiss, swiss + "/log"} {
			var page any
			testkit.Must(t, club.host.ask(ctx, url+path, "", &page))
			all = append(all, page)
		}
		return all
	}
	want := pages()
	testkit.Must(t, backUp(filepath.Join(restored, store.FileName), "--data", data))

	_, url = startServer(t, restored)
	if got := pages(); !reflect.DeepEqual(got, want) {
		t.Errorf("restored %v, want %v", got, want)
	}
	if order(`"deed":"pair","round":2`); view.Round != 2 {
		t.Errorf("the tournament is in round %d, not 2", view.Round)
	}
}

func TestABackupReplacesNothingByMistake(t *testing.T) {
	data, folder := t.TempDir(), t.TempDir()
	games, err := store.Open(t.Context(), data)
	testkit.Must(t, err)
	testkit.Must(t, games.Close())
	database, file := filepath.Join(data, store.FileName), filepath.Join(folder, "copy.db")
	testkit.Must(t, backUp(file, "--data", data))
	sound, err := os.ReadFile(file)
	testkit.Must(t, err)
	refused := func(want string, args ...string) {
		t.Helper()
		if err := backUp(append(args, "--data", data)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", args, err, want)
		}
	}
	refused("replace it with --force", file)
	refused("not an ordinary file", folder, "--force")
	refused("cannot write", filepath.Join(folder, "missing", "copy.db"))
	refused("the database itself", database, "--force")
	refused("the database itself", database+"-wal")
	for _, damaged := range [][]byte{sound[:len(sound)/2], []byte("not a database"), nil} {
		testkit.Must(t, os.WriteFile(database, damaged, 0o600))
		refused("damaged", file, "--force")
	}
	kept, _ := os.ReadFile(file)
	if files, _ := os.ReadDir(folder); len(files) != 1 || string(kept) != string(sound) {
		t.Errorf("the first backup was not left as it was, alone: %v", files)
	}
}
