package server

import (
	"cmp"
	"encoding/json"
	"mime"
	"net/http"
	"sync"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
)

// readerTime is how long a client may take to read the next part of an answer.
const readerTime = time.Minute

// StatusOf returns the HTTP status of a refusal's code. Most, such as an illegal move's, are conflicts.
func StatusOf(code string) int { return cmp.Or(statuses[code], http.StatusConflict) }

var statuses = map[string]int{
	wire.ErrBadRequest.Code:    http.StatusBadRequest,
	wire.ErrBadSetup.Code:      http.StatusBadRequest,
	wire.ErrBadName.Code:       http.StatusBadRequest,
	wire.ErrNoSignIn.Code:      http.StatusNotFound,
	wire.ErrForeign.Code:       http.StatusForbidden,
	wire.ErrNoSeat.Code:        http.StatusForbidden,
	wire.ErrNoPlayer.Code:      http.StatusForbidden,
	wire.ErrNotAtHost.Code:     http.StatusForbidden,
	wire.ErrNotHost.Code:       http.StatusForbidden,
	wire.ErrNotMember.Code:     http.StatusForbidden,
	wire.ErrRemoved.Code:       http.StatusForbidden,
	wire.ErrBadRoster.Code:     http.StatusBadRequest,
	wire.ErrNoMember.Code:      http.StatusNotFound,
	wire.ErrWrongCode.Code:     http.StatusNotFound,
	wire.ErrNoClub.Code:        http.StatusNotFound,
	wire.ErrNotFound.Code:      http.StatusNotFound,
	wire.ErrTooLarge.Code:      http.StatusRequestEntityTooLarge,
	wire.ErrReviewTooLong.Code: http.StatusRequestEntityTooLarge,
	wire.ErrStudyTooLong.Code:  http.StatusUnprocessableEntity,
	wire.ErrStudyTooBig.Code:   http.StatusUnprocessableEntity,
	wire.ErrTooFast.Code:       http.StatusTooManyRequests,
	wire.ErrInternal.Code:      http.StatusInternalServerError,
	wire.ErrDamaged.Code:       http.StatusInternalServerError,
	wire.ErrStoreDamaged.Code:  http.StatusInternalServerError,
	wire.ErrBusy.Code:          http.StatusServiceUnavailable,
	wire.ErrCrowded.Code:       http.StatusServiceUnavailable,
	wire.ErrNotSaved.Code:      http.StatusServiceUnavailable,
}

// An answer is JSON, lines of JSON sent as they come, or a download.
type answer struct {
	http.ResponseWriter
	call  *api.Call
	op    api.Operation
	mu    sync.Mutex // a heartbeat may come at any moment
	begun bool
}

// Write gives a long answer as much time as it needs, so long as the client keeps reading.
func (a *answer) Write(data []byte) (int, error) {
	_ = http.NewResponseController(a.ResponseWriter).SetWriteDeadline(time.Now().Add(readerTime)) // a test's recorder has none
	return a.ResponseWriter.Write(data)
}

func (a *answer) begin(status int, contentType string) {
	if !a.begun {
		a.Header().Set("Content-Type", contentType)
		a.Header().Set("Cache-Control", "no-store")
		a.WriteHeader(status)
	}
	a.begun = true
}

func (a *answer) beginJSON() {
	if a.begun {
		return
	}
	a.Header().Set("X-Accel-Buffering", "no") // or nginx would hold lines and heartbeats back
	if a.op.Streams {
		a.begin(http.StatusOK, "application/x-ndjson")
	} else {
		a.begin(http.StatusOK, "application/json")
	}
}

// Only a client that has gone can fail to be sent JSON, and that ends the request.
func (a *answer) send(value any) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if file, ok := value.(wire.File); ok {
		a.download(file)
		return
	}
	a.beginJSON()
	_ = json.NewEncoder(a).Encode(value)
	if a.op.Streams {
		_ = http.NewResponseController(a.ResponseWriter).Flush()
	}
}

func (a *answer) download(file wire.File) {
	a.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	a.begin(http.StatusOK, "application/octet-stream") // an iPhone adds .txt to the name of text
	if err := file.Write(a); err != nil {
		a.call.Log.Warn("download cut short", "operation", a.op.Name, "error", err)
		panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
	}
}

// refuse reports a stream's failure as a last line, since its status may have gone while it waited.
func (a *answer) refuse(err error) {
	why := a.call.Explain(a.op.Name, err)
	if a.begun || a.op.Streams && why.Code == wire.ErrBusy.Code {
		a.send(wire.Failure{Error: why})
		return
	}
	a.begin(StatusOf(why.Code), "application/json")
	_ = json.NewEncoder(a).Encode(why)
}

// answerTo answers a request that is no operation.
func (s *Server) answerTo(w http.ResponseWriter, r *http.Request) *answer {
	return &answer{ResponseWriter: w, call: s.newCall(r), op: api.Operation{Name: r.Pattern}}
}
