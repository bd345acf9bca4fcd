package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"example.com/oware/internal/testkit"
)

// A desk is a tournament with its log, at which everybody is present and nobody is rated.
type desk struct {
	*Tournament
	test *testing.T
	now  time.Time
	log  []string
}

func newDesk(t *testing.T, s Settings, players int) *desk {
	d := &desk{Tournament: &Tournament{}, test: t, now: time.UnixMilli(1798171200000)}
	s.Name = "Open"
	d.must(Order{Deed: Settle, Settings: &s})
	for i := range players {
		d.must(Order{Deed: Enter, Members: []string{name(i)}})
	}
	return d
}

func name(i int) string { return fmt.Sprint("p", i) }

func (d *desk) world() World {
	return World{d.now, func(string) int { return 0 }, func(string) bool { return true }}
}

func (d *desk) apply(changes []Change, err error) error {
	for _, c := range changes {
		c = d.Stamp(c, "host", d.now)
		testkit.Must(d.test, d.Apply(c))
		line, _ := json.Marshal(c)
		d.log = append(d.log, string(line))
	}
	return err
}

// order comes from a host who has seen everything, unless it says otherwise.
func (d *desk) order(o Order) error {
	if o.Revision == 0 {
		o.Revision = d.Revision
	}
	return d.apply(d.Decide(o, d.world()))
}

func (d *desk) must(o Order) {
	d.test.Helper()
	testkit.Must(d.test, d.order(o))
}

func (d *desk) refuses(cause string, o Order) {
	d.test.Helper()
	before := d.Revision
	if err := d.order(o); err == nil || err.Error() != cause || d.Revision != before {
		d.test.Fatalf("%+v: got %v, want %s", o, err, cause)
	}
}

func (d *desk) wait(delay time.Duration) {
	d.now = d.now.Add(delay)
	testkit.Must(d.test, d.apply(d.Due(d.world())))
}

func (d *desk) pairNext() { d.test.Helper(); d.must(Order{Deed: Pair, Round: d.Round() + 1}) }

func seeds(south, north int) *Score { return &Score{Seeds: [2]int{south, north}} }

// southWins gives every pending game to South.
func (d *desk) southWins() {
	for _, g := range d.Games {
		if g.Result == nil {
			d.must(Order{Deed: Report, Game: g.ID, Result: seeds(27, 21), Insist: true})
		}
	}
}

func (d *desk) points(member string) float64 {
	for _, s := range d.Standings() {
		if d.Entrants[s.Number-1].Member == member {
			return s.Points
		}
	}
	return -1
}

func replay(lines []string) (*Tournament, error) {
	t := &Tournament{}
	for _, line := range lines {
		c, err := ReadChange(line)
		if err == nil {
			err = t.Apply(c)
		}
		if err != nil {
			return t, errors.Join(errors.New(line), err)
		}
	}
	return t, nil
}
