// Package membership is clubs and who belongs to them.
package membership

// The limits.
const (
	MaxMembers = 2000 // in a club at one time
	MaxClubs   = 100  // that a player belongs to
)

// Club is a club, a class or a championship.
type Club struct {
	ID, Name string
	Code     string // joins it
	Open     bool   // anybody with its link may look
	Homework Homework
}

// Homework is what a host has set. Either part may be empty.
type Homework struct {
	Chapter string // of the course
	Theme   string // of puzzles
	Since   string // the first day on which a puzzle counts, as 2006-01-02
}

// Role is what a member may do.
type Role string

// The roles.
const (
	Host    Role = "host"
	Regular Role = "member"
	Former  Role = "former" // removed, merged or erased, and kept for the results
)

// Member is a player's place in one club.
type Member struct {
	ID     string
	Club   string
	Player string // holds their games, and is never sent to a browser; empty once erased or merged
	Name   string // empty once erased
	Role   Role
	// MergedInto is the member who has this one's results now. That one is never merged itself.
	MergedInto string
	CameAs     string // their first name here, by which an old list knows them
	Removed    bool   // by a host, so that the code does not let them back
}

// Belongs reports that the member is in the club now.
func (m Member) Belongs() bool { return m.Role == Host || m.Role == Regular }

// Settings are a change to a club. What is nil stays as it is.
type Settings struct {
	Name           *string
	Open           *bool
	Chapter, Theme *string
	Since          string // for a new theme
}
