package director

import (
	"context"
	"time"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/rating"
	"example.com/oware/internal/club/tournament"
)

// MaxTournaments is the most that a club keeps.
const MaxTournaments = 2000

// Store is where tournaments are kept. What is not there is saved.ErrNotFound.
type Store interface {
	Club(ctx context.Context, id string) (membership.Club, error)
	MemberOf(ctx context.Context, club, player string) (membership.Member, error)
	Members(ctx context.Context, club string) ([]membership.Member, error)
	Rating(ctx context.Context, member string) (rating.Point, error)

	RunningTournaments(ctx context.Context) ([]Key, error)
	// Tournaments lists some of a club's, those that have not finished first, and the newest first.
	Tournaments(ctx context.Context, club string, skip, count int) ([]TournamentHeading, error)
	// TournamentLog returns every line, in order.
	TournamentLog(ctx context.Context, key Key) ([]string, error)
	// StoreBatch stores all of a batch or none of it.
	StoreBatch(Batch) error
	DeleteTournament(Key) error
}

// A Batch is the next lines of a tournament's log, with all that follows from them.
type Batch struct {
	Key
	Heading TournamentHeading
	Changes []tournament.Change
	Rooms   []saved.Row
	Ratings []RatedGame
}

// A RatedGame has been played or corrected, or no longer Counts.
type RatedGame struct {
	Game    int
	Counts  bool
	Members [2]string
	Score   float64 // South's
	Played  time.Time
}

// TournamentHeading is what a list shows of a tournament.
type TournamentHeading struct {
	ID       string              `json:"id"`
	Settings tournament.Settings `json:"settings"`
	Stage    tournament.Progress `json:"stage"`
	// Round is the last that has been paired. AllRounds is 0 for an arena or a class.
	Round     int `json:"round"`
	AllRounds int `json:"allRounds"`
	Entrants  int `json:"entrants"`
	// Date is when it began, or until then when it was made.
	Date time.Time `json:"date"`
}
