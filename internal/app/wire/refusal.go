package wire

import (
	"example.com/oware"
	"example.com/oware/internal/locale"
)

// A Refusal is an error that the client is told of.
type Refusal struct {
	Code    string `json:"code"`    // for programs; for an illegal move it names the rule
	Message string `json:"message"` // in the player's language; unless set, the catalogue's for the code
}

func (why Refusal) Error() string { return why.Code }

// Failure is the last line of a stream that has failed.
type Failure struct {
	Error Refusal `json:"error"`
}

// The refusals.
var (
	ErrBadRequest     = Refusal{Code: "bad-request"}
	ErrBadSetup       = Refusal{Code: "bad-setup"}
	ErrBusy           = Refusal{Code: "busy"}
	ErrConflict       = Refusal{Code: "conflict"}
	ErrCrowded        = Refusal{Code: "crowded"}
	ErrDamaged        = Refusal{Code: "damaged"}
	ErrDoubtful       = Refusal{Code: "doubtful"}
	ErrForeign        = Refusal{Code: "foreign"}
	ErrFull           = Refusal{Code: "too-many-games"}
	ErrInternal       = Refusal{Code: "internal"}
	ErrNoClub         = Refusal{Code: "no-club"}
	ErrNoNetwork      = Refusal{Code: "no-network"}
	ErrNotAtHost      = Refusal{Code: "not-at-host"}
	ErrNoPlayer       = Refusal{Code: "no-player"}
	ErrNoSeat         = Refusal{Code: "no-seat"}
	ErrNoSignIn       = Refusal{Code: "no-sign-in"}
	ErrBadName        = Refusal{Code: "bad-name"}
	ErrSwitched       = Refusal{Code: "switched"}
	ErrTooManyDevices = Refusal{Code: "too-many-devices"}
	ErrNotFound       = Refusal{Code: "not-found"}
	ErrNotHost        = Refusal{Code: "not-host"}
	ErrNotMember      = Refusal{Code: "not-member"}
	ErrNotNow         = Refusal{Code: "not-now"}
	ErrNotSaved       = Refusal{Code: "not-saved"}
	ErrReviewTooLong  = Refusal{Code: "review-too-long"}
	ErrStale          = Refusal{Code: "stale"}
	ErrStillOpen      = Refusal{Code: "still-open"}
	ErrStillPlaying   = Refusal{Code: "still-playing"}
	ErrStoreDamaged   = Refusal{Code: "store-damaged"}
	ErrStudyTooLong   = Refusal{Code: "study-too-long"}
	ErrTaken          = Refusal{Code: "taken"}
	ErrOffline        = Refusal{Code: "offline"}
	ErrDeviceFull     = Refusal{Code: "device-full"}
	ErrDeviceBlocked  = Refusal{Code: "device-blocked"}
	ErrTooFast        = Refusal{Code: "too-fast"}
	ErrTooLarge       = Refusal{Code: "too-large"}
	ErrTooLong        = Refusal{Code: "too-long"}
)

// The refusals that have to do with a club's members.
var (
	ErrBadRoster    = Refusal{Code: "bad-roster"}
	ErrClubFull     = Refusal{Code: "club-full"}
	ErrLastHost     = Refusal{Code: "last-host"}
	ErrNameTaken    = Refusal{Code: "name-taken"}
	ErrNoMember     = Refusal{Code: "no-member"}
	ErrRemoved      = Refusal{Code: "removed"}
	ErrTooManyClubs = Refusal{Code: "too-many-clubs"}
	ErrWrongCode    = Refusal{Code: "wrong-code"}
)

// The refusals of the library.
var (
	ErrLibraryFull = Refusal{Code: "library-full"}
	ErrStudyTooBig = Refusal{Code: "study-too-big"}
)

// ErrTooManyTournaments is of a club.
var ErrTooManyTournaments = Refusal{Code: "too-many-tournaments"}

// Declined says that the computer will not stop.
func Declined(computer oware.Side, words *locale.Catalogue) Refusal {
	return Refusal{"declined", words.T("offer.declined", locale.With{"Side": words.Side(computer)})}
}
