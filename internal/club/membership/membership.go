// Package membership is clubs and who belongs to them.
package membership

// Club is a club, a class or a championship.
type Club struct {
	ID, Name string
	Code     string // joins it
	Open     bool   // anybody with its link may look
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
	Player string // holds their games, and is never sent to a browser; empty once erased or merged
	Name   string // empty once erased
	Role   Role
	// MergedInto is the member who has this one's results now. That one is never merged itself.
	MergedInto string
}

// Belongs reports that the member is in the club now.
func (m Member) Belongs() bool { return m.Role == Host || m.Role == Regular }
