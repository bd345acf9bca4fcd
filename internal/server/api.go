package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/room"
	"example.com/oware/internal/store"
)

// The bounds on every request.
const (
	maxBody     = 64 << 10
	requestTime = 2 * time.Minute
)

// A request is a call to the API.
type request struct {
	*http.Request
	response http.ResponseWriter
	words    *locale.Catalogue
	identity string
	body     []byte
}

func (s *Server) newRequest(w http.ResponseWriter, r *http.Request) *request {
	return &request{Request: r, response: w, words: s.words[locale.Accept(r.Header.Get("Accept-Language"))]}
}

// owner names the browser that sent the request.
func (r *request) owner() string {
	if r.identity == "" {
		r.identity = identify(r.response, r.Request, false)
	}
	return r.identity
}

// readBody reads every request's body, used or not: only then does net/http
// notice a client that leaves, and end its search.
func (r *request) readBody(limit int64) (err error) {
	r.body, err = io.ReadAll(http.MaxBytesReader(r.response, r.Body, limit))
	if errors.As(err, new(*http.MaxBytesError)) {
		return errTooLarge
	} else if err != nil {
		return errBadRequest
	}
	return nil
}

// decode reads the request's JSON.
func (r *request) decode(into any) error {
	if json.Unmarshal(r.body, into) != nil {
		return errBadRequest
	}
	return nil
}

// A refusal is an error that the client is told of. Its code names its message.
type refusal struct {
	status  int
	code    string
	message string // if the catalogue's own will not do
}

func (why refusal) Error() string { return why.code }

var (
	errBadRequest = refusal{status: http.StatusBadRequest, code: "bad-request"}
	errForeign    = refusal{status: http.StatusForbidden, code: "foreign"}
	errNotFound   = refusal{status: http.StatusNotFound, code: "not-found"}
	errNotNow     = refusal{status: http.StatusConflict, code: "not-now"}
	errFull       = refusal{status: http.StatusConflict, code: "too-many-games"}
	errStillOpen  = refusal{status: http.StatusConflict, code: "still-open"}
	errTooLarge   = refusal{status: http.StatusRequestEntityTooLarge, code: "too-large"}
	errInternal   = refusal{status: http.StatusInternalServerError, code: "internal"}
	errBusy       = refusal{status: http.StatusServiceUnavailable, code: "busy"}
)

// A download is an answer that the browser saves as a file.
type download struct {
	name  string
	write func(io.Writer) error
}

// handle routes a pattern to a function whose answer is sent as JSON, unless it is a download or a stream.
func (s *Server) handle(mux *http.ServeMux, pattern string, answer func(*request) (any, error)) {
	s.handleUpTo(maxBody, mux, pattern, answer)
}

// handleUpTo is handle for a route with its own bound on a request's bytes.
func (s *Server) handleUpTo(limit int64, mux *http.ServeMux, pattern string, answer func(*request) (any, error)) {
	mux.HandleFunc(pattern, func(w http.ResponseWriter, plain *http.Request) {
		ctx, cancel := context.WithTimeout(plain.Context(), requestTime)
		defer cancel()
		r := s.newRequest(w, plain.WithContext(ctx))
		w.Header().Set("Cache-Control", "no-store")
		var value any
		err := r.readBody(limit)
		if err == nil {
			value, err = answer(r)
		}
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		switch value := value.(type) {
		case download:
			s.sendDownload(w, r, value)
		case stream:
			s.sendStream(w, r, value)
		default:
			sendJSON(w, http.StatusOK, value)
		}
	})
}

func (s *Server) sendDownload(w http.ResponseWriter, r *request, file download) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.name}))
	if err := file.write(w); err != nil {
		s.log.Warn("download cut short", "route", r.Pattern, "error", err)
		panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
	}
}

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

func sendJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // only a client that has gone can fail it
}
