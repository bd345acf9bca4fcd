// Package bulletin is what is shown of a tournament: its pairings and standings, crosstable, log, wall and files.
package bulletin

import (
	"slices"
	"time"

	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/locale"
)

// The rounds that a Scope can ask for, beside their numbers.
const (
	CurrentRound = 0
	AllRounds    = -1
)

// ownGames is how many of the reader's own games are sent.
const ownGames = 30

// Scope is how much of a tournament is wanted, and by whom.
type Scope struct {
	Round  int
	Count  int    // the most standings, and the most games of each kind
	Member string // empty for a stranger
	// Here is nil unless the reader may know who has the app open.
	Here func(player string) bool
}

// TournamentView is a tournament as it stands.
type TournamentView struct {
	director.TournamentHeading
	// Revision goes with every order, and so says what its host had seen.
	Revision int  `json:"revision"`
	Closed   bool `json:"closed"`  // nobody more is paired
	Pending  int  `json:"pending"` // games with no result
	// EndsIn is the milliseconds until an arena stops pairing, and NextRoundIn those until a round is paired by itself.
	EndsIn      *int64 `json:"endsIn,omitempty"`
	NextRoundIn *int64 `json:"nextRoundIn,omitempty"`
	Stuck       string `json:"stuck"` // why that round could not be, or empty
	// Games are those of the round asked for, by table. Of an arena or a class they are those with no result, and then the latest.
	Games     []TournamentGame `json:"games"`
	Byes      []RoundBye       `json:"byes"`
	Standings []StandingRow    `json:"standings"`
	// Me is there for an entrant. MayEnter says that the reader can enter, or come back, with no host.
	Me       *OwnPart `json:"me,omitempty"`
	MayEnter bool     `json:"mayEnter"`
}

// Person is a member. The name is in the reader's language for one who has been erased.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// TournamentGame is a game between South and North.
type TournamentGame struct {
	ID      int               `json:"id"`
	Round   int               `json:"round"`
	Table   int               `json:"table"`
	Leg     int               `json:"leg"` // 2 for a pairing's second game
	Players [2]Person         `json:"players"`
	Room    string            `json:"room,omitempty"` // on screens, once it has begun
	Result  *tournament.Score `json:"result,omitempty"`
}

// RoundBye is whom a round left over.
type RoundBye struct {
	Person
	Round int `json:"round"`
}

// StandingRow is an entrant.
type StandingRow struct {
	Person
	Rank      int       `json:"rank"`
	Rating    int       `json:"rating"` // when they entered, or 0
	Points    float64   `json:"points"`
	TieBreaks []float64 `json:"tieBreaks"` // in the settings' order; "direct" is a place among the tied, or 0
	Games     int       `json:"games"`     // with a result
	Playing   bool      `json:"playing"`   // they have one with none
	Withdrawn bool      `json:"withdrawn"`
	OnStreak  bool      `json:"onStreak"` // their next game counts double
	// Absences are the rounds of a Swiss that they were let off.
	Absences []Absence `json:"absences"`
	Here     bool      `json:"here,omitempty"` // for hosts: they have the app open
}

// Absence is a requested bye, worth so many half points a game.
type Absence struct {
	Round  int `json:"round"`
	Halves int `json:"halves"`
}

// OwnPart is the reader's row, with their latest games in order.
type OwnPart struct {
	StandingRow
	Latest []TournamentGame `json:"latest"`
}

// A Writer words a tournament for one reader.
type Writer struct {
	*director.Event
	Words *locale.Catalogue
}

func nameOf(roll director.Roll, member string, words *locale.Catalogue) string {
	if name := roll.Name(member); name != "" {
		return name
	}
	return words.T("tournament.erased")
}

func (w Writer) named(member string) Person { return Person{member, nameOf(w.Roll, member, w.Words)} }

func until(t time.Time) *int64 {
	if t.IsZero() {
		return nil
	}
	return new(max(0, time.Until(t).Milliseconds()))
}

// View is the tournament as it stands.
func (w Writer) View(s Scope) TournamentView {
	view := TournamentView{
		TournamentHeading: w.Heading(), Revision: w.Revision, Closed: w.Closed, Pending: w.Pending(), NextRoundIn: until(w.NextRoundAt()),
		Games: w.games(w.chosenGames(s)), Byes: []RoundBye{}, Standings: []StandingRow{},
	}
	if !w.Closed {
		view.EndsIn = until(w.Ends())
		view.MayEnter = s.Member != "" && view.Stage != tournament.Finished && w.MayEnter(s.Member)
	}
	if w.Stuck != nil {
		view.Stuck = Explain(w.Stuck, w.Roll, w.Words).Message
	}
	for i, member := range w.Byes {
		if member != "" {
			view.Byes = append(view.Byes, RoundBye{w.named(member), i + 1})
		}
	}
	for i, standing := range w.Standings() {
		e := w.Entrants[standing.Number-1]
		if i >= s.Count && e.Member != s.Member {
			continue
		}
		row := w.row(e)
		row.Rank, row.Points, row.TieBreaks, row.Here = standing.Rank, standing.Points, standing.TieBreaks, s.Here != nil && s.Here(w.Roll[e.Member].Player)
		if i < s.Count {
			view.Standings = append(view.Standings, row)
		}
		if e.Member == s.Member {
			view.Me = &OwnPart{row, w.games(e.Games[max(0, len(e.Games)-ownGames):])}
		}
	}
	return view
}

func (w Writer) row(e *tournament.Entrant) StandingRow {
	row := StandingRow{Person: w.named(e.Member), Rating: e.Rating, Playing: e.Next() != nil, Withdrawn: e.Withdrawn, OnStreak: w.OnStreak(e), Absences: []Absence{}}
	for _, g := range e.Games {
		if g.Result != nil {
			row.Games++
		}
	}
	for round, halves := range e.Absences {
		row.Absences = append(row.Absences, Absence{round, halves})
	}
	slices.SortFunc(row.Absences, func(a, b Absence) int { return a.Round - b.Round })
	return row
}

func (w Writer) chosenGames(s Scope) []*tournament.Game {
	first := func(games []*tournament.Game) []*tournament.Game { return games[:min(len(games), s.Count)] }
	switch {
	case w.ByRounds() && s.Round == AllRounds:
		var all []*tournament.Game
		for round := range w.Round() {
			all = append(all, first(w.GamesOf(round+1))...)
		}
		return all
	case w.ByRounds() && s.Round == CurrentRound:
		return first(w.GamesOf(w.Round()))
	case w.ByRounds():
		return first(w.GamesOf(s.Round))
	}
	var pending, latest []*tournament.Game
	for _, g := range slices.Backward(w.Games) {
		if g.Result == nil {
			pending = append(pending, g)
		} else if len(latest) < s.Count {
			latest = append(latest, g)
		}
	}
	slices.SortFunc(pending, func(a, b *tournament.Game) int { return a.Table - b.Table })
	return append(first(pending), latest...)
}

func (w Writer) games(games []*tournament.Game) []TournamentGame {
	shown := make([]TournamentGame, len(games))
	for i, g := range games {
		// A result is replaced and never changed, so it may be kept.
		shown[i] = TournamentGame{g.ID, g.Round, g.Table, g.Leg, [2]Person{w.named(g.Players[0]), w.named(g.Players[1])}, g.Room, g.Result}
	}
	return shown
}
