package server

import (
	"encoding/json"
	"io"
	"mime"
	"net/http"
)

func sendJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // only a client that has gone can fail it
}

// A download is an answer that the browser saves as a file.
type download struct {
	name  string
	write func(io.Writer) error
}

func (s *Server) sendDownload(w http.ResponseWriter, r *request, file download) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.name}))
	if err := file.write(w); err != nil {
		s.log.Warn("download cut short", "route", r.Pattern, "error", err)
		panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
	}
}

// A stream is an answer of many JSON values, a line each, sent as they come.
type stream func(send func(any)) error

// sendStream reports a failure as a last line, since the status has already gone.
func (s *Server) sendStream(w http.ResponseWriter, r *request, run stream) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the lines back
	send := func(value any) {
		// Only a client that has gone can fail these, and that ends the request.
		_ = json.NewEncoder(w).Encode(value)
		_ = http.NewResponseController(w).Flush()
	}
	if err := run(send); err != nil {
		send(map[string]any{"error": s.explain(r, err).view(r)})
	}
}
