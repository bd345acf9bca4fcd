package director

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/tournament"
)

// Event is a tournament with its people.
type Event struct {
	Key
	*tournament.Tournament // nil until loaded
	Roll                   Roll
	// Stuck is why a round that is due could not be paired by itself.
	Stuck error

	made      time.Time
	standings []crosstable.Standing // nil until asked for, after each change
}

// Heading is what a list shows.
func (e *Event) Heading() TournamentHeading {
	return TournamentHeading{e.ID, e.Settings, e.Stage(), e.Round(), e.AllRounds(), len(e.Entrants), cmp.Or(e.Began, e.made).UTC()}
}

// Standings are worked out once for all who ask.
func (e *Event) Standings() []crosstable.Standing {
	if e.standings == nil {
		e.standings = e.Tournament.Standings()
	}
	return e.standings
}

type event struct {
	director *Director
	timed    atomic.Bool
	stale    atomic.Bool // its members and rooms are to be read again
	// These three are guarded by the director's lock.
	holds int
	used  time.Time
	ended []saved.Game

	mu sync.Mutex
	Event
	batch   Batch
	failure error // why the batch must not be stored
	// live has the rooms to which players have been summoned, and who they are.
	live map[string][2]string
}

// turn does something under the lock. What was changed is stored even if do then fails.
func (e *event) turn(ctx context.Context, do func(context.Context) error) error {
	ctx = context.WithoutCancel(ctx)
	refreshed, err := e.refresh(ctx)
	if err != nil {
		e.unload(err)
		return err
	}
	for _, g := range e.director.takeEnded(e) {
		e.played(g)
	}
	refused := do(ctx)
	if len(e.batch.Changes) > 0 || refreshed || e.failure != nil {
		err = e.commit(ctx)
	}
	return cmp.Or(err, refused)
}

// refresh reads the log and the members if need be, and catches up with what has happened meanwhile.
func (e *event) refresh(ctx context.Context) (refreshed bool, err error) {
	if stale := e.stale.Swap(false); e.Tournament == nil {
		err = e.load(ctx)
	} else if !stale {
		return false, nil
	}
	if err == nil {
		err = e.followMembers(ctx)
	}
	if err == nil {
		err = e.followRooms(ctx)
	}
	return true, err
}

func (e *event) load(ctx context.Context) error {
	lines, err := e.director.store.TournamentLog(ctx, e.Key)
	if err != nil {
		return err
	} else if len(lines) == 0 {
		return saved.ErrNotFound
	}
	e.Tournament = &tournament.Tournament{}
	for _, line := range lines {
		c, err := tournament.ReadChange(line)
		if err == nil {
			err = e.Apply(c)
		}
		if err != nil {
			return &DamagedError{e.Revision + 1, err}
		}
		e.made = cmp.Or(e.made, c.Time())
	}
	return nil
}

// unload forgets all that may not be stored, so that the next turn begins from the disk.
func (e *event) unload(why error) {
	e.Tournament, e.standings, e.batch, e.failure = nil, nil, Batch{}, nil
	if errors.Is(why, saved.ErrNotFound) || errors.As(why, new(*DamagedError)) {
		e.timed.Store(false)
		e.summon(nil)
	}
}

// apply changes the tournament in memory, for the turn to store.
func (e *event) apply(by string, changes ...tournament.Change) {
	for _, c := range changes {
		c = e.Stamp(c, by, time.Now())
		if e.failure = cmp.Or(e.failure, e.Apply(c)); e.failure != nil {
			return
		}
		e.batch.Changes, e.standings, e.Stuck, e.made = append(e.batch.Changes, c), nil, nil, cmp.Or(e.made, c.Time())
		if e.Rated {
			e.batch.Ratings = append(e.batch.Ratings, ratedGames(c)...)
		}
	}
}

func ratedGames(c tournament.Change) (games []RatedGame) {
	for _, id := range c.Drop {
		games = append(games, RatedGame{Game: id})
	}
	if c.Deed == tournament.Report {
		g := RatedGame{Game: c.Game}
		if c.Result != nil && !c.Result.Forfeit {
			g = RatedGame{c.Game, true, [2]string(c.Members), float64(c.Result.Halves(0)) / 2, c.Time()}
		}
		games = append(games, g)
	}
	return games
}

func (e *event) commit(ctx context.Context) error {
	e.beginGames()
	batch, err := e.batch, e.failure
	if e.batch = (Batch{}); err == nil && len(batch.Changes) > 0 {
		batch.Key, batch.Heading = e.Key, e.Heading()
		err = e.director.store.StoreBatch(batch)
	}
	if err != nil {
		e.unload(err)
		return err
	}
	e.timed.Store(e.Timed())
	e.arrangeRooms(ctx)
	return nil
}

func (e *event) keepTime(ctx context.Context) error {
	if e.Stuck == nil {
		var due []tournament.Change
		due, e.Stuck = e.Due(e.world(ctx))
		e.apply("", due...)
	}
	e.beginGames()
	return nil
}

func (e *event) world(ctx context.Context) tournament.World {
	return tournament.World{
		Now:     time.Now(),
		Present: func(member string) bool { return e.director.porter.free(e.Roll[member].Player) },
		Rating: func(member string) int {
			last, err := e.director.store.Rating(ctx, member)
			if err != nil && !errors.Is(err, saved.ErrNotFound) {
				e.failure = err
			}
			return last.Rounded()
		},
	}
}
