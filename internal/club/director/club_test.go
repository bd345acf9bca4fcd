package director_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

var words, _ = locale.Load(locale.English)

// flakyStore can refuse to store a tournament's changes or to read a room, and counts the logs that are read.
type flakyStore struct {
	*store.Store
	broken, blind atomic.Bool
	loads         atomic.Int32
}

func (s *flakyStore) Room(ctx context.Context, id string) (saved.Row, error) {
	if s.blind.Load() {
		return saved.Row{}, errors.New("unreadable")
	}
	return s.Store.Room(ctx, id)
}

func (s *flakyStore) TournamentLog(ctx context.Context, key director.Key) ([]string, error) {
	s.loads.Add(1)
	return s.Store.TournamentLog(ctx, key)
}

func (s *flakyStore) StoreBatch(b director.Batch) error {
	if s.broken.Load() {
		return saved.ErrNotSaved
	}
	return s.Store.StoreBatch(b)
}

// A club is a server on a fake clock, with a host, some members and one tournament.
type club struct {
	*testing.T
	store    *flakyStore
	hall     *room.Hall
	director *director.Director
	serving  context.Context
	stop     context.CancelFunc
	host     membership.Member
	members  []string
	id       string
}

func inClub(t *testing.T, members int, test func(*club)) {
	synctest.Test(t, func(t *testing.T) {
		opened, err := store.Open(t.Context(), t.TempDir())
		testkit.Must(t, err)
		defer opened.Close()
		c := &club{T: t, store: &flakyStore{Store: opened}}
		c.must(opened.TakeName("browser", "Host", ""))
		devices, err := opened.DevicesIn(t.Context(), "browser")
		c.must(err)
		id, err := opened.CreateClub("Club", devices[0].Player)
		c.must(err)
		c.host, err = opened.MemberOf(t.Context(), id, devices[0].Player)
		c.must(err)
		var names []string
		for i := range members {
			names = append(names, fmt.Sprint("Player ", i))
		}
		c.members, _, err = opened.AddMembers(c.host, names)
		c.must(err)
		c.start()
		defer c.shutDown()
		test(c)
	})
}

func (c *club) must(err error) { c.Helper(); testkit.Must(c.T, err) }

func (c *club) want(got, want error) {
	c.Helper()
	if !errors.Is(got, want) {
		c.Fatalf("got the error %v, want %v", got, want)
	}
}

func (c *club) start() {
	log := slog.New(slog.DiscardHandler)
	c.hall = room.NewHall(c.store, func(string) play.Computer { return nil }, log)
	c.director = director.New(c.store, c.hall, log)
	c.hall.Organise(c.director)
	c.serving, c.stop = context.WithCancel(c.Context())
	go c.director.Run(c.serving)
	synctest.Wait()
}

func (c *club) shutDown() {
	c.hall.Close()
	c.stop()
	synctest.Wait()
}

func (c *club) restart() { c.shutDown(); c.start() }

func (c *club) wait(delay time.Duration) { time.Sleep(delay); synctest.Wait() }

func (c *club) key() director.Key { return director.Key{Club: c.host.Club, ID: c.id} }

func (c *club) create(s tournament.Settings) {
	c.Helper()
	var err error
	s.Name, s.Rated = "Open", true
	c.id, err = c.director.Create(c.Context(), c.host, s, c.members)
	c.must(err)
}

func (c *club) read(use func(bulletin.Writer)) {
	c.Helper()
	c.must(c.director.Look(c.Context(), c.key(), func(e *director.Event) { use(bulletin.Writer{Event: e, Words: words}) }))
}

func (c *club) view() (view bulletin.TournamentView) {
	c.Helper()
	c.read(func(w bulletin.Writer) { view = w.View(bulletin.Scope{Round: bulletin.AllRounds, Count: 100}) })
	return view
}

func (c *club) order(o tournament.Order) error {
	o.Revision = c.view().Revision
	return c.director.Obey(c.Context(), c.host, c.id, o)
}

func (c *club) pairNext() {
	c.Helper()
	c.must(c.order(tournament.Order{Deed: tournament.Pair, Round: c.view().Round + 1}))
}

func (c *club) report(game, south int) error {
	return c.order(tournament.Order{Deed: tournament.Report, Game: game, Result: &tournament.Score{Seeds: [2]int{south, 48 - south}}, Insist: true})
}

func (c *club) playerOf(member string) string {
	roll, err := c.director.Roll(c.Context(), c.host.Club)
	c.must(err)
	return roll[member].Player
}

// arrive has members keep the app open.
func (c *club) arrive(members ...string) {
	for _, member := range members {
		player, serving, d := c.playerOf(member), c.serving, c.director
		go func() {
			for known := ""; serving.Err() == nil; {
				known = d.Await(serving, player, known).Room
			}
		}()
	}
	synctest.Wait()
}

// command has one side of a game come to its room, do something and go.
func (c *club) command(g bulletin.TournamentGame, side int, command wire.Command) error {
	v, err := c.hall.Enter(c.Context(), g.Room, c.playerOf(g.Players[side].ID))
	c.must(err)
	defer synctest.Wait()
	defer v.Leave()
	command.Step = new(v.Snapshot().Step)
	return v.Obey(c.Context(), command, words)
}

func (c *club) sow(g bulletin.TournamentGame, side int) {
	c.Helper()
	c.must(c.command(g, side, wire.Command{Type: wire.DoMove, Pit: new(6 * side)}))
}

// northResigns plays a move each first.
func (c *club) northResigns(g bulletin.TournamentGame) {
	c.Helper()
	c.sow(g, 0)
	c.sow(g, 1)
	c.must(c.command(g, 1, wire.Command{Type: wire.DoResign}))
}

// ratings are by name, with the games played.
func (c *club) ratings() map[string]string {
	roll, err := c.director.Roll(c.Context(), c.host.Club)
	c.must(err)
	standings, err := c.store.Ratings(c.Context(), c.host.Club)
	c.must(err)
	all := map[string]string{}
	for _, s := range standings {
		all[roll.Name(s.Member)] = fmt.Sprintf("%.6f±%.6f after %d", s.Value, s.Deviation, s.Games)
	}
	return all
}
