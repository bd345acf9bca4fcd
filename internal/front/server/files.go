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
	"sync"
	"time"

	"example.com/oware/internal/front/site"
	"example.com/oware/internal/locale"
)

// The system's own table of types differs from one machine to the next.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".json": "application/json", ".webmanifest": "application/manifest+json",
	".png": "image/png", ".bin": "application/octet-stream",
}

// What a browser may do with its copy of a file.
const (
	askAgain    = "no-cache"
	keepForever = "public, max-age=31536000, immutable"
)

// An asset is a fixed file, compressed once.
type asset struct {
	contentType, caching, tag string
	plain                     []byte
	zipped                    func() []byte // nil for a file that is packed already
}

func newAsset(extension string, content []byte, caching string) *asset {
	a := &asset{contentType: contentTypes[extension], caching: caching, tag: fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(content)), plain: content}
	if extension != ".bin" && extension != ".png" {
		a.zipped = sync.OnceValue(func() []byte { return gzipped(content) })
	}
	return a
}

func (a *asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, content := w.Header(), a.plain
	h.Set("Content-Type", a.contentType)
	h.Set("Cache-Control", a.caching)
	h.Set("ETag", a.tag)
	h.Set("Vary", "Accept-Encoding")
	if a.zipped != nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		content = a.zipped()
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// routeFiles serves the bundle under its fixed names and, given a core, the offline app's files too.
func (s *Server) routeFiles(mux *http.ServeMux, bundle, core fs.FS) error {
	assets := map[string]*asset{}
	entries, err := fs.ReadDir(bundle, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := entry.Name()
		content, err := fs.ReadFile(bundle, name)
		if err != nil {
			return err
		}
		if name != site.Page {
			name = "assets/" + name
		}
		assets[name] = newAsset(path.Ext(name), content, askAgain)
	}
	for _, lang := range locale.Languages() {
		for part, read := range map[string]func(locale.Language) ([]byte, error){"": locale.ForBrowser, "/clubs": locale.ForClubs} {
			messages, err := read(lang)
			if err != nil {
				return err
			}
			assets["api/messages/"+string(lang)+part] = newAsset(".json", messages, askAgain)
		}
	}
	if core != nil {
		files, err := site.Build(bundle, core, site.Server)
		if err != nil {
			return err
		}
		for name, content := range files {
			caching := askAgain
			if site.IsHashed(name) {
				caching = keepForever
			}
			assets[name] = newAsset(path.Ext(name), content, caching)
		}
	}
	for name, file := range assets {
		mux.Handle("GET /"+name, file)
	}
	// Every other path is one of the app's pages.
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".") {
			http.NotFound(w, r)
			return
		}
		s.greet(w, r)
		assets[site.Page].ServeHTTP(w, r)
	})
	return nil
}

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, _ = zipper.Write(content)                                 // a buffer cannot fail
	_ = zipper.Close()
	return out.Bytes()
}
