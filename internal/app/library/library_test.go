package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/testkit"
	"example.com/oware/record"
)

const (
	final  = `[Event "Accra Open"] [Date "2026.03.14"] [South "Ámà Mensah"] [North "Kofi"] 1. F f {Sharp.} 2. C (2. A b) b 1-0` + "\n"
	heat   = `[Event "Lisboa"] [Date "2025.??.??"] [South "Kofi"] [North "Ama Mensah"] 1. A a 2. B 1-0` + "\n"
	broken = `[South "Yaw"] 1. A a 2. A *` + "\n"
	trap   = `[Title "A trap"] 1. F f *` + "\n"
)

// owner has a library of their own, in memory.
type owner struct {
	testing.TB
	*Library
	games *saved.Memory
}

func newOwner(t testing.TB) owner {
	games := new(saved.Memory)
	return owner{t, New(new(Memory), games), games}
}

func (o owner) add(file string) Report {
	report, err := o.Import(o.Context(), "", []byte(file))
	testkit.Must(o, err)
	return report
}

func (o owner) cards() []*Card {
	cards, err := o.Cards(o.Context(), "")
	testkit.Must(o, err)
	return cards
}

func (o owner) find(q Query) []Hit { return Search(o.cards(), q) }

func (o owner) events(q Query) (events string) {
	for _, hit := range o.find(q) {
		events += hit.Event + hit.Title + ";"
	}
	return events
}

func (o owner) retag(c *Card, event string) *Card {
	entry, err := o.Entry(o.Context(), "", c.ID)
	testkit.Must(o, err)
	r, err := entry.Record()
	testkit.Must(o, err)
	r.SetTag("Event", event)
	kept, err := o.Keep(o.Context(), "", Form{c.ID, c.Mark}, r)
	testkit.Must(o, err)
	return kept
}

func (o owner) remove(c *Card) { testkit.Must(o, o.Delete(o.Context(), "", []*Card{c})) }

func (o owner) entries() (all []Entry) {
	testkit.Must(o, o.InBatches(o.Context(), "", o.cards(), func(batch []Entry) error { all = append(all, batch...); return nil }))
	return all
}

func (o owner) merge(entries []Entry, restoring bool) Merged {
	count, err := o.Merge(o.Context(), "", entries, restoring)
	testkit.Must(o, err)
	return count
}

func (o owner) sync(server owner) {
	o.merge(server.entries(), false)
	server.merge(o.entries(), false)
}

func TestABadGameIsNamedAndStopsNoOther(t *testing.T) {
	long := "[Event \"Long\"] 1. F {" + strings.Repeat("word ", MaxText/5) + "} *\n"
	report := newOwner(t).add(final + broken + long + heat + `[Date "01/02/2026"] 1. B *`)
	if report.Added != 3 || report.Refused != 2 || report.Refusals[0].Game != 2 || !errors.As(report.Refusals[0].Cause, new(*oware.IllegalMoveError)) ||
		!errors.Is(report.Refusals[1].Cause, ErrTooBig) || len(report.Warnings) != 1 || report.Warnings[0].Game != 5 {
		t.Errorf("%+v", report)
	}
}

func TestImportingAgainAddsOnlyWhatWasDeleted(t *testing.T) {
	o := newOwner(t)
	o.add(final + heat + heat)
	o.retag(o.cards()[0], "Kumasi")
	if report := o.add(strings.ReplaceAll(heat+final, " [", "\r\n[")); report.Added != 0 || report.Known != 2 {
		t.Errorf("after an edit, and laid out otherwise: %+v", report)
	}
	o.remove(o.cards()[1])
	if report := o.add(final + heat); report.Added != 1 || o.events(Query{}) != "Kumasi;Lisboa;" {
		t.Errorf("after a deletion: %+v, %s", report, o.events(Query{}))
	}
}

func TestAnExportAddsNothingUnlessItWasAnnotated(t *testing.T) {
	o := newOwner(t)
	o.add(final + trap)
	o.retag(o.cards()[1], "Kumasi")
	var file string
	for _, entry := range o.entries() {
		file += entry.Text + "\n"
	}
	g, err := saved.Create(o.games, saved.Game{Game: play.AtOneDevice(testkit.Game(t, oware.Abapa, "", "Ff"), play.Levels{0, 3}, 0)})
	testkit.Must(t, err)
	played, err := textOf(g.Record())
	testkit.Must(t, err)
	if report := o.add(file + played + strings.Replace(played, "1. F", "1. F {Bold.}", 1)); report.Known != 3 || report.Added != 1 {
		t.Errorf("%+v", report)
	}
}

func TestSearching(t *testing.T) {
	o := newOwner(t)
	o.add(heat + final + trap)
	after := func(rules oware.Rules, moves string) Query { return Query{Game: testkit.Game(t, rules, "", moves)} }
	for _, c := range []struct {
		query Query
		want  string
	}{
		{Query{Words: "AMA"}, "Accra Open;Lisboa;"},
		{Query{Words: "kofi open"}, "Accra Open;"},
		{Query{Words: "2025"}, "Lisboa;"},
		{Query{Words: "ofi"}, ""},
		{Query{Words: "ama kofi", Result: Won}, "Accra Open;"},
		{Query{Words: "ama", Result: Lost}, "Lisboa;"},
		{Query{Result: Won}, ""},
		{Query{Result: NorthWon}, ""},
		{Query{Result: Undecided}, "A trap;"},
		{after(oware.Traditional, "AaB"), "Lisboa;"},
		{after(oware.Abapa, "FfAb"), "Accra Open;"},
		{after(oware.Ouri, "A"), ""},
	} {
		if got := o.events(c.query); got != c.want {
			t.Errorf("%+v found %q, want %q", c.query, got, c.want)
		}
	}
	if line := o.find(after(oware.Abapa, "FfAb"))[0].Line; line != "FfAb" {
		t.Errorf("the way into a variation is %q", line)
	}
	if e := Explore(o.cards(), oware.Abapa, oware.Start(), AmongAll, 1); e.Total != (Tally{Games: 2, South: 2}) {
		t.Errorf("an analysis was counted: %+v", e.Total)
	}
}

func TestEveryPositionOfAGameIsFound(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, rules := range slices.Repeat(oware.AllRules(), 20) {
		game := testkit.PlayRandomly(oware.NewGame(rules), 200, rng)
		card := newCard(record.New(game), game)
		for n := range game.Len() + 1 {
			if line, found := seek(rules, game.PositionAt(n)).inGame(&card); !found || game.PositionAt(len(line)) != game.PositionAt(n) {
				t.Fatalf("%v %s: not after %d moves", rules, card.Moves, n)
			}
		}
	}
}

func TestSavingOverAnOldFormKeepsBoth(t *testing.T) {
	o := newOwner(t)
	o.add(heat)
	read := o.cards()[0]
	first := o.retag(read, "One")
	if again := o.retag(read, "One"); again.Mark != first.Mark {
		t.Error("saving twice made a change")
	}
	if second := o.retag(read, "Two"); second.ID == first.ID || len(o.find(Query{})) != 2 {
		t.Errorf("the library has %s", o.events(Query{}))
	}
}

func TestMerging(t *testing.T) {
	for name, c := range map[string]struct {
		change func(phone, laptop owner, game *Card)
		want   []string
	}{
		"an edit":    {func(p, _ owner, g *Card) { p.retag(p.retag(g, "One"), "Two") }, []string{"Two"}},
		"a deletion": {func(p, _ owner, g *Card) { p.remove(g) }, nil},
		"two edits":  {func(p, l owner, g *Card) { p.retag(g, "One"); l.retag(g, "Two") }, []string{"One", "Two"}},
		"the same":   {func(p, l owner, g *Card) { p.retag(p.retag(g, "One"), "Two"); l.retag(g, "Two") }, []string{"Two"}},
		"both":       {func(p, l owner, g *Card) { p.remove(g); l.retag(g, "Two") }, []string{"Two"}},
		"a return":   {func(p, l owner, g *Card) { p.remove(g); l.remove(g); l.add(heat) }, []string{"Lisboa"}},
	} {
		phone, laptop := newOwner(t), newOwner(t)
		phone.add(heat)
		laptop.sync(phone)
		c.change(phone, laptop, phone.cards()[0])
		laptop.sync(phone)
		var events []string
		for _, hit := range phone.find(Query{}) {
			events = append(events, hit.Event)
		}
		if slices.Sort(events); !slices.Equal(events, c.want) || Sums(phone.cards()) != Sums(laptop.cards()) {
			t.Errorf("%s left %v, and %s", name, events, laptop.events(Query{}))
		}
	}
}

func TestDevicesThatWorkApartEndAlike(t *testing.T) {
	for seed := range uint64(50) {
		rng, server, devices := rand.New(rand.NewPCG(seed, 0)), newOwner(t), []owner{newOwner(t), newOwner(t), newOwner(t)}
		for step := range 40 {
			d := devices[rng.IntN(len(devices))]
			switch hits, act := d.find(Query{}), rng.IntN(6); {
			case len(hits) == 0 || act == 0:
				d.add(final + heat)
			case act == 1:
				d.remove(hits[rng.IntN(len(hits))].Card)
			case act <= 3:
				d.retag(hits[rng.IntN(len(hits))].Card, fmt.Sprint(step))
			default:
				d.sync(server)
			}
		}
		for _, d := range slices.Repeat(devices, 3) {
			d.sync(server)
		}
		for _, d := range devices {
			if Sums(d.cards()) != Sums(server.cards()) {
				t.Fatalf("seed %d: %s against %s", seed, d.events(Query{}), server.events(Query{}))
			}
		}
	}
}

func TestABackupBringsBackWhatWasDeletedAndUndoesNoEdit(t *testing.T) {
	o := newOwner(t)
	o.add(final + heat)
	backup := append(o.entries(), Entry{Version: 1, ID: "0123456789abcdef", Text: broken}, Entry{Version: 2, ID: "0123456789abcdef", Text: heat})
	o.retag(o.cards()[0], "Kumasi")
	o.remove(o.cards()[1])
	if first, second := o.merge(backup, true), o.merge(backup, true); first != (Merged{1, 1, 2}) || second.Changed != 0 || o.events(Query{}) != "Kumasi;Lisboa;" {
		t.Errorf("%+v, then %+v: %s", first, second, o.events(Query{}))
	}
}

func TestAFullLibraryKeepsWhatFitted(t *testing.T) {
	o := newOwner(t)
	nearlyAll := Card{ID: "0123456789abcdef", Kind: Imported, Start: oware.Start(), Size: MaxBytes - 400}
	testkit.Must(t, o.store.PutEntries("", []Change{{Entry: Entry{ID: nearlyAll.ID}, Card: nearlyAll.String()}}))
	if report := o.add(heat + final); report.Added != 1 || report.FullAt != 2 || len(o.find(Query{Words: "lisboa"})) != 1 {
		t.Errorf("%+v", report)
	}
}

func TestVersion1StillOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/entry-v1.json")
	var sample Change
	testkit.Must(t, errors.Join(err, json.Unmarshal(text, &sample)))
	f, err := sample.Entry.checked()
	testkit.Must(t, err)
	if card := new(Card); !card.parse(sample.Card) || *card != f.card || card.Mark != sample.Mark || card.Tree != "Ff(Ab)Cb" {
		t.Errorf("the card is %+v, and the entry's %q", card, f.card.String())
	}
}

func FuzzCard(f *testing.F) {
	f.Add("1\tid\timported\t\t\t0\t0\t\t\t\t\t\tf\tf\t\tabapa\t\tFfFFz\t))(A(a)")
	f.Fuzz(func(t *testing.T, line string) {
		card := new(Card)
		if !card.parse(line) {
			return
		}
		game := testkit.Game(t, oware.Abapa, "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S", "")
		Search([]*Card{card}, Query{Words: line, Game: game})
		Search([]*Card{card}, Query{Game: game})
		Explore([]*Card{card}, oware.Abapa, oware.Start(), AmongAll, 1)
		if again := new(Card); !again.parse(card.String()) || again.String() != card.String() {
			t.Errorf("%+v became %+v", card, again)
		}
	})
}

func FuzzImport(f *testing.F) {
	f.Add(final + broken + trap + `[Title "No moves"] {Only words.} *`)
	f.Fuzz(func(t *testing.T, file string) {
		o := newOwner(t)
		first := o.add(file)
		if again, copied := o.add(file), newOwner(t).merge(o.entries(), false); again.Added != 0 || copied.Changed != first.Added {
			t.Errorf("%+v, then %+v, and elsewhere %+v", first, again, copied)
		}
	})
}
