package server

import (
	"context"
	"errors"
	"net/http"

	"example.com/oware"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/disk/store"
)

// A refusal is an error that the client is told of. Its code names its message.
type refusal struct {
	status  int
	code    string
	message string // if the catalogue's own will not do
}

func (why refusal) Error() string { return why.code }

var (
	errBadRequest    = refusal{status: http.StatusBadRequest, code: "bad-request"}
	errForeign       = refusal{status: http.StatusForbidden, code: "foreign"}
	errNotFound      = refusal{status: http.StatusNotFound, code: "not-found"}
	errNotNow        = refusal{status: http.StatusConflict, code: "not-now"}
	errFull          = refusal{status: http.StatusConflict, code: "too-many-games"}
	errStillOpen     = refusal{status: http.StatusConflict, code: "still-open"}
	errTooLong       = refusal{status: http.StatusConflict, code: "too-long"}
	errTooLarge      = refusal{status: http.StatusRequestEntityTooLarge, code: "too-large"}
	errReviewTooLong = refusal{status: http.StatusRequestEntityTooLarge, code: "review-too-long"}
	errStudyTooLong  = refusal{status: http.StatusUnprocessableEntity, code: "study-too-long"}
	errTooFast       = refusal{status: http.StatusTooManyRequests, code: "too-fast"}
	errInternal      = refusal{status: http.StatusInternalServerError, code: "internal"}
	errBusy          = refusal{status: http.StatusServiceUnavailable, code: "busy"}
	errCrowded       = refusal{status: http.StatusServiceUnavailable, code: "crowded"}
)

func (s *Server) refuse(w http.ResponseWriter, r *request, err error) {
	why := s.explain(r, err)
	sendJSON(w, why.status, why.view(r))
}

func (why refusal) view(r *request) map[string]string {
	if why.message == "" {
		why.message = r.words.T("error." + why.code)
	}
	return map[string]string{"code": why.code, "message": why.message}
}

func (s *Server) explain(r *request, err error) refusal {
	if why, ok := errors.AsType[refusal](err); ok {
		return why
	}
	if illegal, ok := errors.AsType[*oware.IllegalMoveError](err); ok {
		return refusal{http.StatusConflict, string(illegal.Violation), r.words.Illegal(illegal)}
	}
	switch {
	case errors.Is(err, store.ErrNotFound), errors.Is(err, store.ErrStale): // a room whose game has been deleted
		return errNotFound
	case errors.Is(err, store.ErrFull):
		return errFull
	case errors.Is(err, room.ErrFull):
		return errCrowded
	case errors.Is(err, room.ErrBadSetup):
		return refusal{status: http.StatusBadRequest, code: "bad-setup"}
	case errors.Is(err, room.ErrNoSeat):
		return refusal{status: http.StatusForbidden, code: "no-seat"}
	case errors.Is(err, room.ErrStale):
		return refusal{status: http.StatusConflict, code: "stale"}
	case errors.Is(err, oware.ErrGameOver), errors.Is(err, oware.ErrNoMajority), errors.Is(err, room.ErrNotNow):
		return errNotNow
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return errBusy
	}
	s.log.Error("request failed", "route", r.Pattern, "error", err)
	return errInternal
}
