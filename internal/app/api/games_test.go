package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/testkit"
)

func (v *visitor) create(body string) wire.Game { return call[wire.Game](v, "createGame", body) }

func (v *visitor) act(g wire.Game, fields string) wire.Game {
	v.t.Helper()
	return call[wire.Game](v, "act", fmt.Sprintf(`{"revision":%d,%s}`, g.Revision, fields), "id", g.ID)
}

func (v *visitor) download(w io.Writer) {
	v.t.Helper()
	file, err := v.run("exportGames", "")
	testkit.Must(v.t, err)
	testkit.Must(v.t, file.(wire.File).Write(w))
}

func (v *visitor) export() string {
	var text strings.Builder
	v.download(&text)
	return text.String()
}

func TestAGameAgainstTheComputer(t *testing.T) {
	v := newVisitor(t)
	v.speak("ca")
	start := v.create(`{"rules":"abapa","levels":[0,3]}`)
	if o := start.Now.Options; o[3].Account.Letter != 3 || o[6].Account != nil || !strings.Contains(o[6].Text, "forat") {
		t.Errorf("options %+v", o)
	}
	g := v.act(start, `"type":"move","pit":3`)
	if again := v.act(start, `"type":"move","pit":2`); again.Revision != g.Revision || !again.Stale {
		t.Errorf("a move for an old position gave %+v", again.GameSummary)
	}
	g = v.act(g, `"type":"reply"`)
	if hint := call[struct{ Pit int }](v, "hint", "", "id", g.ID); g.Now.Options[hint.Pit].Account == nil {
		t.Errorf("the hint %d is illegal", hint.Pit)
	}
	if g = v.act(g, `"type":"resign","side":"north"`); *g.Outcome.Winner != oware.NorthWins {
		t.Errorf("a person resigned for the computer: %+v", g.Outcome)
	}
	if text := v.export(); !strings.Contains(text, `[North "Oware, level 3"]`) || !strings.Contains(text, "1. D ") {
		t.Errorf("exported %s", text)
	}
	if g = v.act(v.act(g, `"type":"undo"`), `"type":"undo"`); g.MoveCount != 0 || g.CanUndo {
		t.Errorf("after two undos: %+v", g.GameSummary)
	}
	if g = v.act(g, `"type":"stop"`); g.Declined == "" || g.Outcome.Ending != nil {
		t.Errorf("the computer stopped at the start: %+v", g.Outcome)
	}
}

func TestARepetitionIsAnnounced(t *testing.T) {
	v := newVisitor(t)
	g := v.create(`{"rules":"abapa","levels":[0,0],"position":"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"}`)
	for _, pit := range []int{5, 11, 0, 6, 1, 7, 2, 8, 3, 9, 4} {
		g = v.act(g, fmt.Sprint(`"type":"move","pit":`, pit))
	}
	if o := g.Now.Options[10]; !strings.Contains(o.Warning, "24–24") || len(o.Account.Gathering) != 2 {
		t.Errorf("got %+v", o)
	}
}

const circle = `{"rules":"traditional","levels":[0,0],"position":"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"}`

// lengthen plays a stored game on to so many moves.
func (v *visitor) lengthen(id string, moves int) wire.Game {
	g, err := v.game(v.t.Context(), id)
	testkit.Must(v.t, err)
	for g.Len() < moves {
		testkit.Play(v.t, g.Game.Game, g.Legal()[0])
	}
	_, err = saved.Update(v.Store, g, g.Game)
	testkit.Must(v.t, err)
	return call[wire.Game](v, "getGame", "", "id", id)
}

func firstMove(g wire.Game) string {
	return fmt.Sprint(`"type":"move","brief":true,"pit":`, slices.IndexFunc(g.Now.Options[:], func(o wire.Option) bool { return o.Account != nil }))
}

func TestABriefAnswerDoesNotGrowWithTheGame(t *testing.T) {
	v := newVisitor(t)
	size := func(moves int) int {
		g := v.lengthen(v.create(circle).ID, moves)
		after := v.act(g, firstMove(g))
		if undone := v.act(after, `"type":"undo","brief":true`); after.Kept != moves || len(after.Moves) != 1 || undone.Kept != moves || len(undone.Moves) != 0 {
			t.Errorf("a move kept %d and sent %d; undo kept %d", after.Kept, len(after.Moves), undone.Kept)
		}
		if stale := v.act(g, firstMove(g)); stale.Kept != 0 || len(stale.Moves) != moves {
			t.Errorf("a stale answer kept %d and sent %d", stale.Kept, len(stale.Moves))
		}
		text, _ := json.Marshal(after)
		return len(text)
	}
	if short, long := size(50), size(500); long > short*11/10 {
		t.Errorf("%d bytes at 50 moves, and %d at 500", short, long)
	}
}

func TestAGameStopsAtTheLimitOfMoves(t *testing.T) {
	v := newVisitor(t)
	g := v.lengthen(v.create(circle).ID, play.MaxMoves-1)
	if g = v.act(g, firstMove(g)); g.Outcome.Ending == nil || *g.Outcome.Ending != oware.Agreement {
		t.Fatalf("got %+v", g.Outcome)
	}
	if g = v.act(g, `"type":"undo","brief":true`); g.Outcome.Ending != nil || g.MoveCount >= play.MaxMoves {
		t.Errorf("undo left %+v", g.GameSummary)
	}
}

func TestADamagedGameSpoilsNoOther(t *testing.T) {
	v := newVisitor(t)
	v.create(circle)
	bad := v.lengthen(v.create(circle).ID, 6)
	v.create(circle)
	row, err := v.Store.Get(t.Context(), v.Holder, bad.ID)
	row.Moves, row.Revision = "F\x00"+row.Moves[2:], row.Revision+1
	testkit.Must(t, errors.Join(err, v.Store.Update(row)))

	if list := call[wire.GameList](v, "listGames", ""); len(list.Games) != 2 || len(list.Damaged) != 1 || list.Damaged[0].ID != bad.ID {
		t.Errorf("listed %+v", list)
	}
	if log := v.log.String(); !strings.Contains(log, bad.ID[:6]) || strings.Contains(log, bad.ID) {
		t.Errorf("logged %s", log)
	}
	if text := v.export(); strings.Count(text, "[Variant") != 2 {
		t.Errorf("exported %s", text)
	}
	v.wantRefusal("damaged", "getGame", "", "id", bad.ID)
	call[wire.Nothing](v, "deleteGame", "", "id", bad.ID)
	v.wantRefusal("not-found", "getGame", "", "id", bad.ID)
}

// watchedStore notes the most games that were read with nothing written between.
type watchedStore struct {
	saved.Store
	held, most int
}

func (s *watchedStore) Get(ctx context.Context, holder, id string) (saved.Row, error) {
	s.held++
	s.most = max(s.most, s.held)
	return s.Store.Get(ctx, holder, id)
}

func (s *watchedStore) Write(text []byte) (int, error) {
	s.held = 0
	return len(text), nil
}

func TestAnExportHoldsOneGameAtATime(t *testing.T) {
	v := newVisitor(t)
	for range 2 * gamesPerPage {
		v.create(circle)
	}
	watched := &watchedStore{Store: v.Store}
	v.Store = watched
	if v.download(watched); watched.most != 1 {
		t.Errorf("it held %d games", watched.most)
	}
}

func TestAWholeGame(t *testing.T) {
	v := newVisitor(t)
	g := v.create(`{"rules":"abapa","levels":[0,5]}`)
	for g.Outcome.Ending == nil {
		if g.ComputerToMove {
			g = v.act(g, `"type":"reply"`)
		} else {
			g = v.act(g, firstMove(g))
		}
	}
	stored := call[wire.GameList](v, "listGames", "").Games[0]
	if study := call[wire.Study](v, "gameStudy", "", "id", g.ID); stored.Outcome.Score != g.Outcome.Score || len(study.Nodes) != g.MoveCount {
		t.Errorf("played %+v, and stored %+v", g.GameSummary, stored)
	}
}
