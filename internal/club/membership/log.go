package membership

import "time"

// A MemberDeed is a kind of change to a club's members.
type MemberDeed string

// The deeds.
const (
	Founded  MemberDeed = "founded"
	Joined   MemberDeed = "joined"
	Added    MemberDeed = "added"
	Renamed  MemberDeed = "renamed"
	Merged   MemberDeed = "merged"
	Promoted MemberDeed = "promoted"
	Demoted  MemberDeed = "demoted"
	Left     MemberDeed = "left"
	Removed  MemberDeed = "removed"
	LetBack  MemberDeed = "let-back"
	Restored MemberDeed = "restored" // given a sign-in
	Parted   MemberDeed = "parted"   // given a sign-in for this club alone
	Erased   MemberDeed = "erased"
)

// A MemberChange is a line of the log that hosts see.
type MemberChange struct {
	ID     int64      `json:"id"`
	Time   time.Time  `json:"time"`
	Deed   MemberDeed `json:"deed"`
	Actor  string     `json:"actor"`  // their name now, and empty once erased
	Member string     `json:"member"` // likewise
	Was    string     `json:"was"`    // the name that a renaming or a merging did away with
}
