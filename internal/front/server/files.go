package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"example.com/oware/internal/locale"
)

// The system's own table of types differs from one machine to the next.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".json": "application/json",
}

// An asset is a fixed file, compressed once.
type asset struct {
	contentType, tag string
	plain, zipped    []byte
}

func newAsset(extension string, content []byte) *asset {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(content) // a buffer cannot fail
	_ = zipper.Close()
	return &asset{contentTypes[extension], fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)), content, zipped.Bytes()}
}

func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, content := w.Header(), a.plain
	h.Set("Content-Type", a.contentType)
	h.Set("Cache-Control", "no-cache") // names are fixed, so the browser must ask
	h.Set("ETag", a.tag)
	h.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		content = a.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func (s *Server) routeFiles(mux *http.ServeMux, files fs.FS) error {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		content, err := fs.ReadFile(files, entry.Name())
		if err != nil {
			return err
		}
		file := newAsset(path.Ext(entry.Name()), content)
		if entry.Name() != "index.html" {
			mux.Handle("GET /assets/"+entry.Name(), file)
			continue
		}
		// Every other path is one of the app's pages.
		mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, ".") {
				http.NotFound(w, r)
				return
			}
			identify(w, r, true)
			file.ServeHTTP(w, r)
		})
	}
	for _, lang := range locale.Languages() {
		messages, err := locale.ForBrowser(lang)
		if err != nil {
			return err
		}
		mux.Handle("GET /api/messages/"+string(lang), newAsset(".json", messages))
	}
	return nil
}
