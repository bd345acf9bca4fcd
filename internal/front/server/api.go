package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"example.com/oware/internal/locale"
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
