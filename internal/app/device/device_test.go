package device

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

var words, _ = locale.Load(locale.English)

type links struct {
	mu   sync.Mutex
	byID map[string]Link
}

func (l *links) with(do func()) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	do()
	return nil
}

func (*links) Lock(context.Context) (func(), error) { return func() {}, nil }

func (l *links) All(context.Context) (all []Link, err error) {
	err = l.with(func() { all = slices.Collect(maps.Values(l.byID)) })
	return all, err
}
func (l *links) Put(link Link) error    { return l.with(func() { l.byID[link.ID] = link }) }
func (l *links) Delete(id string) error { return l.with(func() { delete(l.byID, id) }) }

// pitPlayer takes a second to play the first legal pit, or the last.
type pitPlayer struct {
	think.Engine
	last bool
}

func (p pitPlayer) BestMove(_ context.Context, g *oware.Game, _ engine.Level, _ uint64, limits engine.Limits) (oware.Move, error) {
	time.Sleep(limits.Time)
	if legal := g.Legal(); p.last {
		return legal[len(legal)-1], nil
	}
	return g.Legal()[0], nil
}

func newCore(last bool) api.Core {
	thinker := think.New(think.Options{NewEngine: func() think.Engine { return pitPlayer{last: last} }})
	games := new(saved.Memory)
	return api.Core{Store: games, Library: library.New(new(library.Memory), games), Thinker: thinker, Log: slog.New(slog.DiscardHandler)}
}

type weather int

const (
	fair weather = iota
	down
	silent
	answersLost
)

// A bus carries a device in and out of a server's reach.
type bus struct {
	*testing.T
	device  *Device
	server  api.Core
	cookie  string
	mu      sync.Mutex
	weather weather
}

func onBus(t *testing.T, test func(*bus)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bus{T: t, server: newCore(true), cookie: "ama"}
		b.device = New(newCore(false), &links{byID: map[string]Link{}}, b.ask, func(string) {})
		test(b)
		b.settle()
	})
}

func (b *bus) set(w weather) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.weather = w
}

func (b *bus) settle() {
	b.set(fair)
	testkit.Must(b.T, b.device.Sync(b.Context()))
	time.Sleep(time.Hour)
	synctest.Wait()
}

func carry(request, answer any) (*api.Call, func(any)) {
	body, _ := json.Marshal(request)
	var named wire.Named
	_ = json.Unmarshal(body, &named)
	return &api.Call{Body: body, Words: words, Param: func(string) string { return named.ID }}, func(value any) {
		text, _ := json.Marshal(value)
		_ = json.Unmarshal(text, answer)
	}
}

func (b *bus) onServer(ctx context.Context, name string, request, answer any) error {
	c, send := carry(request, answer)
	c.Core, c.Holder = &b.server, b.cookie
	op := api.Operations[slices.IndexFunc(api.Operations, func(op api.Operation) bool { return op.Name == name })]
	if err := op.Run(ctx, c, send); err != nil {
		return c.Explain(name, err)
	}
	return nil
}

func (b *bus) ask(ctx context.Context, name string, request, answer any) error {
	b.mu.Lock()
	now := b.weather
	b.mu.Unlock()
	switch {
	case now == silent:
		select {
		case <-ctx.Done():
		case <-time.After(time.Minute):
		}
	case now == answersLost && !strings.HasSuffix(name, "Copies"):
		_ = b.onServer(ctx, name, request, answer)
	case now != down:
		return b.onServer(ctx, name, request, answer)
	}
	return errors.New("no answer")
}

// A side is where an operation is run.
type side func(ctx context.Context, name string, request, answer any) error

func (b *bus) onDevice(ctx context.Context, name string, request, answer any) error {
	c, send := carry(request, answer)
	if why := b.device.Run(ctx, name, c, send); why != nil {
		return *why
	}
	return nil
}

func call[T any](b *bus, on side, name string, request any) (answer T) {
	b.Helper()
	testkit.Must(b.T, on(b.Context(), name, request, &answer))
	return answer
}

func (b *bus) act(on side, id string, a wire.Action) wire.Game {
	b.Helper()
	a.ID, a.Revision = id, new(call[wire.Game](b, on, "getGame", wire.Named{ID: id}).Revision)
	return call[wire.Game](b, on, "act", a)
}

// play makes moves, or with "<" takes one back, in a game that it makes if there is no id.
func (b *bus) play(on side, id, moves string) string {
	b.Helper()
	if id == "" {
		id = call[wire.Game](b, on, "createGame", wire.GameSetup{}).ID
	}
	for _, letter := range moves {
		if move, err := oware.ParseMove(string(letter)); err == nil {
			b.act(on, id, wire.Action{Type: wire.ActMove, Pit: new(int(move))})
		} else {
			b.act(on, id, wire.Action{Type: wire.ActUndo})
		}
		time.Sleep(time.Second)
	}
	return id
}

func (b *bus) copies(on side) []saved.Copy {
	var asked wire.CopyRequest
	for _, stamp := range call[[]wire.Stamp](b, on, "listCopies", wire.StampRequest{}) {
		asked.IDs = append(asked.IDs, stamp.ID)
	}
	return call[wire.Copies](b, on, "readCopies", asked).Games
}

// want checks that both sides come to hold just these games.
func (b *bus) want(games ...string) {
	b.Helper()
	b.settle()
	slices.Sort(games)
	for name, on := range map[string]side{"server": b.onServer, "device": b.onDevice} {
		var held []string
		for _, g := range b.copies(on) {
			held = append(held, g.Moves)
		}
		if slices.Sort(held); !slices.Equal(held, games) {
			b.Errorf("the %s has %q, want %q", name, held, games)
		}
	}
}

func TestAGameGoesOnInATunnelAndArrivesOnce(t *testing.T) {
	for _, tunnel := range []weather{down, silent, answersLost} {
		onBus(t, func(b *bus) {
			old := b.play(b.onServer, "", "Aa")
			b.play(b.onDevice, old, "B")
			b.set(tunnel)
			b.play(b.onDevice, old, "b<cC")
			b.play(b.onDevice, "", "Ff<e")
			b.want("AaBcC", "Fe")
		})
	}
}

func TestWhatWasPlayedOfflineIsSentUnasked(t *testing.T) {
	onBus(t, func(b *bus) {
		b.set(down)
		b.play(b.onDevice, "", "Ff")
		b.set(fair)
		if time.Sleep(time.Minute); len(b.copies(b.onServer)) != 1 {
			t.Error("the game did not reach the server")
		}
	})
}

func TestWhereBothHavePlayedOnBothAreKept(t *testing.T) {
	onBus(t, func(b *bus) {
		id := b.play(b.onDevice, "", "Aa")
		b.set(down)
		b.play(b.onDevice, id, "B")
		b.play(b.onServer, id, "C")
		b.want("AaB", "AaC")
		b.play(b.onDevice, id, "b")
		b.want("AaBb", "AaC")
	})
}

func TestADeletionReachesTheServerUnlessTheGameWentOnThere(t *testing.T) {
	onBus(t, func(b *bus) {
		first, second := b.play(b.onDevice, "", "A"), b.play(b.onDevice, "", "B")
		b.set(down)
		b.play(b.onServer, second, "b")
		for _, id := range []string{first, second} {
			call[wire.Nothing](b, b.onDevice, "deleteGame", wire.Named{ID: id})
		}
		b.want("Bb")
	})
}

func TestADeletionOnAnotherDeviceArrivesUnlessTheGameWentOnHere(t *testing.T) {
	onBus(t, func(b *bus) {
		b.server.WasDeleted = func(context.Context, string, string) (bool, error) { return true, nil }
		first, second := b.play(b.onDevice, "", "A"), b.play(b.onDevice, "", "B")
		b.set(down)
		b.play(b.onDevice, second, "b")
		for _, id := range []string{first, second} {
			call[wire.Nothing](b, b.onServer, "deleteGame", wire.Named{ID: id})
		}
		b.want("Bb")
	})
}

func TestAServerThatForgetsLosesNothing(t *testing.T) {
	onBus(t, func(b *bus) {
		id := b.play(b.onDevice, "", "Aa")
		backup := b.copies(b.onServer)[0]
		b.play(b.onDevice, id, "B")
		b.want("AaB")
		b.server.Store = new(saved.Memory)
		testkit.Must(t, b.server.Store.Create(backup.Row(b.cookie)))
		b.want("AaB")
		b.cookie = "a new cookie"
		b.play(b.onDevice, id, "b")
		b.want("AaBb")
		b.cookie = "ama"
		b.want("AaBb")
	})
}

func TestARestoredServerThatIsPlayedOnTakesNoMoveAway(t *testing.T) {
	onBus(t, func(b *bus) {
		id := b.play(b.onDevice, "", "A")
		backup := b.copies(b.onServer)[0]
		b.play(b.onDevice, id, "aB")
		synctest.Wait()
		b.server.Store = new(saved.Memory)
		testkit.Must(t, b.server.Store.Create(backup.Row(b.cookie)))
		b.play(b.onServer, id, "bCc")
		b.want("AaB", "AbCc")
	})
}

// brittleLinks fails at one write, as when the tab is killed there.
type brittleLinks struct {
	Links
	writesLeft int
}

func (l *brittleLinks) Put(link Link) error {
	if l.writesLeft--; l.writesLeft == -1 {
		return errors.New("killed")
	}
	return l.Links.Put(link)
}

func TestASyncThatIsKilledAnywhereDoublesNothing(t *testing.T) {
	for writes := range 4 {
		onBus(t, func(b *bus) {
			id := b.play(b.onDevice, "", "A")
			synctest.Wait()
			b.device.mirror.links = &brittleLinks{b.device.mirror.links, writes}
			b.set(down)
			b.play(b.onDevice, id, "a")
			b.play(b.onServer, id, "b")
			b.set(fair)
			time.Sleep(time.Hour)
			b.want("Aa", "Ab")
		})
	}
}

func TestARoomThatTheServerHasLostIsKeptOnceBegun(t *testing.T) {
	for moves, kept := range map[string][]string{"A": nil, "Aa": {"Aa"}} {
		onBus(t, func(b *bus) {
			game, err := play.New(testkit.Game(t, oware.Abapa, "", moves), [2]play.Seat{{Holder: "kofi"}, {Holder: b.cookie}}, play.Clock{}, 1)
			testkit.Must(t, err)
			_, err = saved.Create(b.server.Store, saved.Game{Game: game, Heading: saved.Heading{Owner: b.cookie}, InRoom: true})
			testkit.Must(t, err)
			b.settle()
			b.server.Store = new(saved.Memory)
			b.settle()
			b.want(kept...)
		})
	}
}

func TestARoomIsMirroredWithNobodysSecret(t *testing.T) {
	onBus(t, func(b *bus) {
		game, err := play.New(oware.NewGame(oware.Abapa), [2]play.Seat{{Holder: "kofi-secret"}, {Holder: b.cookie}}, play.Clock{}, 1)
		testkit.Must(t, err)
		room, err := saved.Create(b.server.Store, saved.Game{Game: game, Heading: saved.Heading{Owner: b.cookie}, InRoom: true})
		testkit.Must(t, err)
		b.settle()
		if listed := call[wire.GameList](b, b.onDevice, "listGames", nil).Games; *listed[0].Room.You != oware.North || strings.Contains(b.copies(b.onDevice)[0].State, "secret") {
			t.Errorf("the device has %+v", b.copies(b.onDevice))
		}
		over, err := game.Apply(0, play.Resign(oware.South))
		testkit.Must(t, err)
		_, err = saved.Update(b.server.Store, room, over)
		testkit.Must(t, err)
		if study := call[wire.Study](b, b.onDevice, "gameStudy", wire.Named{ID: room.ID}); study.Decision == nil {
			t.Error("the room's result did not reach the device")
		}
	})
}

func TestRestoringMergesAndCanBeRepeated(t *testing.T) {
	onBus(t, func(b *bus) {
		longer, parted, lost := b.play(b.onDevice, "", "AaB"), b.play(b.onDevice, "", "Cc"), b.play(b.onDevice, "", "F")
		backup := wire.Copies{Games: append(b.copies(b.onDevice), saved.Copy{Version: 1, Moves: "?"})}
		b.play(b.onDevice, longer, "<")
		b.play(b.onDevice, parted, "<d")
		call[wire.Nothing](b, b.onDevice, "deleteGame", wire.Named{ID: lost})
		for _, want := range []wire.Restored{{Added: 3, Damaged: 1}, {Known: 3, Damaged: 1}} {
			if got := call[wire.Restored](b, b.onDevice, "restoreGames", backup); got != want {
				t.Errorf("restored %+v, want %+v", got, want)
			}
			b.want("AaB", "Cc", "Cd", "F")
		}
	})
}

func TestAnyWeatherEndsInStep(t *testing.T) {
	for seed := range uint64(60) {
		onBus(t, func(b *bus) {
			rng, games, ids := rand.New(rand.NewPCG(seed, 1)), [3]*oware.Game{}, [3]string{}
			for i := range games {
				games[i], ids[i] = oware.NewGame(play.UsualRules), b.play(b.onDevice, "", "")
			}
			for range 30 {
				b.set(weather(rng.IntN(4)))
				if i := rng.IntN(len(games)); rng.IntN(3) == 0 && games[i].Undo() {
					b.play(b.onDevice, ids[i], "<")
				} else if moves := testkit.PlayRandomly(games[i], 1, rng).Moves(); len(moves) > 0 {
					b.play(b.onDevice, ids[i], fmt.Sprint(moves[len(moves)-1]))
				}
			}
			b.want(oware.Letters(games[0].Moves()), oware.Letters(games[1].Moves()), oware.Letters(games[2].Moves()))
		})
	}
}

func TestTheTopLevelAnswersInTimeFromWhicheverEngineCan(t *testing.T) {
	for now, want := range map[weather]int{fair: 4, down: 0, silent: 0} {
		onBus(t, func(b *bus) {
			position, _ := oware.ParsePosition("4-4-4-4-4-0-5-5-5-5-4-0-2-2-S")
			g := call[wire.Game](b, b.onDevice, "createGame", wire.GameSetup{Levels: play.Levels{10, 0}, Position: &position})
			b.set(now)
			start := time.Now()
			if g = b.act(b.onDevice, g.ID, wire.Action{Type: wire.ActReply}); g.Moves[0].Pit != want || time.Since(start) > answerTime {
				t.Errorf("in weather %d it played %d after %v", now, g.Moves[0].Pit, time.Since(start))
			}
		})
	}
}

func FuzzCopies(f *testing.F) {
	f.Add(`{"version":1,"id":"aaaaaaaaaaaaaaaa","rules":"abapa","start":"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S","moves":"Ff","seed":"1","state":"{\"version\":1,\"clock\":{\"initial\":9}}"}`)
	f.Fuzz(func(t *testing.T, text string) {
		var game saved.Copy
		_ = json.Unmarshal([]byte(text), &game)
		if row, err := game.Checked("ama"); err == nil {
			if again, err := row.Copy().Checked("ama"); err != nil || again != row {
				t.Errorf("%+v came back as %+v: %v", row, again, err)
			}
		}
	})
}
