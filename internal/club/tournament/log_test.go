package tournament

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/testkit"
)

// meddle does something that a host, a player or the clock might do, sensible or not.
func (d *desk) meddle(rng *rand.Rand) {
	member := func() string { return name(rng.IntN(9)) }
	o := Order{Insist: rng.IntN(2) == 0, Members: []string{member()}, Round: d.Round() + rng.IntN(2), Game: 1 + rng.IntN(d.lastGame+1)}
	switch deeds := []Deed{Enter, Enter, Withdraw, Excuse, Start, Pair, Pair, Pair, Rearrange, Unpair, Report, Close, Reopen, Reopen, Merge, Begin, ""}; deeds[rng.IntN(len(deeds))] {
	case "":
		d.southWins()
	case Begin:
		d.now = d.now.Add(time.Minute)
		_ = d.apply(d.Due(d.world())) // it may be stuck
		for _, g := range d.Ready(d.now) {
			_ = d.apply([]Change{{Deed: Begin, Rooms: map[int]string{g.ID: "room"}}}, nil)
		}
		_ = d.apply(d.Played(o.Game, "room", Score{Forfeit: true}), nil)
	case Merge:
		if from, into := member(), member(); from != into && d.Entrant(from) != nil && d.CanMerge(from, into) {
			_ = d.apply([]Change{{Deed: Merge, Members: []string{from, into}}}, nil)
		}
	default:
		o.Deed = deeds[rng.IntN(len(deeds))]
		o.Halves, o.Result = []*int{nil, new(1)}[rng.IntN(2)], []*Score{nil, seeds(20, 28), {Forfeit: true, Winner: oware.SouthWins}}[rng.IntN(3)]
		o.Pairs, o.Bye = [][2]string{{member(), member()}}, []string{"", member()}[rng.IntN(2)]
		_ = d.order(o) // most are refused
	}
}

func TestALogPlaysAgainToTheSameTournament(t *testing.T) {
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 0))
		d := newDesk(t, Settings{
			Format: []Format{Swiss, RoundRobin, Arena, Class}[seed%4], Rounds: 5, Minutes: 20, Legs: 1 + rng.IntN(2), Cycles: 1 + rng.IntN(2),
			Wood: rng.IntN(2) == 0, Break: 10, TieBreaks: crosstable.TieBreaks,
		}, 2+rng.IntN(6))
		for range 150 {
			d.meddle(rng)
			if len(d.Standings()) != len(d.Entrants) || len(d.TableOfGames().Players) != len(d.Entrants) {
				t.Fatalf("seed %d: somebody has no place", seed)
			}
			for _, e := range d.Entrants {
				for round := 1; d.ByRounds() && round <= d.Round(); round++ {
					if games := len(e.gamesOf(round)); games != 0 && (games != d.Legs || d.Byes[round-1] == e.Member) {
						t.Fatalf("seed %d: %s has %d games in round %d\n%s", seed, e.Member, games, round, strings.Join(d.log, "\n"))
					}
				}
			}
		}
		if again, err := replay(d.log); err != nil || !reflect.DeepEqual(again, d.Tournament) {
			t.Fatalf("seed %d: it plays again otherwise: %v", seed, err)
		}
	}
}

func sample(t testing.TB) string {
	text, err := os.ReadFile("testdata/log-1.jsonl")
	testkit.Must(t, err)
	return string(text)
}

func TestALogOfVersion1Opens(t *testing.T) {
	opened, err := replay(strings.Split(strings.TrimSpace(sample(t)), "\n"))
	testkit.Must(t, err)
	points := map[string]float64{}
	for _, s := range opened.Standings() {
		points[opened.Entrants[s.Number-1].Member] = s.Points
	}
	if want := map[string]float64{"ama": 2, "kofi": 1, "yaw": 1, "esi": 0.5}; !reflect.DeepEqual(points, want) || opened.Stage() != Finished || opened.Clock.Initial != 900 {
		t.Errorf("got %v, %s, %+v", points, opened.Stage(), opened.Settings)
	}
	if _, err := ReadChange(`{"version":2}`); err == nil {
		t.Error("a later version was read")
	}
}

func FuzzLog(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, log string) {
		played, _ := replay(strings.Split(log, "\n")) // as far as it is sound
		if len(played.Standings()) != len(played.Entrants) || played.Pending() > len(played.Games) {
			t.Error("it does not add up")
		}
		played.Ready(time.Time{})
	})
}

func TestALineThatCouldNotBeShownIsDamaged(t *testing.T) {
	d := newDesk(t, woodenSwiss, 2)
	d.pairNext()
	for _, c := range []Change{{Deed: Excuse, Members: []string{"p0"}, Round: 2, Halves: new(3)}, {Deed: Report, Game: 1, Result: seeds(27, 21)}} {
		if d.Apply(d.Stamp(c, "", d.now)) == nil {
			t.Errorf("%+v was played", c)
		}
	}
}
