package server

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/testkit"
)

func TestOnlyHashedFilesAreKeptForever(t *testing.T) {
	mux := http.NewServeMux()
	testkit.Must(t, newVisitor(t).server.routeFiles(mux, bundle.Files(), fstest.MapFS{"wasm_exec.js": {}, "core.bin": {Data: []byte("module")}}))
	v := &visitor{t, &Server{Handler: mux}, http.Header{"Accept-Encoding": {"identity"}}}
	core := regexp.MustCompile(`/assets/core-\w+\.bin`).FindString(v.send("GET", "/game/abc", "").Body.String())
	v.header.Set("Accept-Encoding", "gzip")
	if w := v.send("GET", core, ""); w.Body.String() != "module" || w.Header().Get("Cache-Control") != keepForever {
		t.Errorf("%q: %v %.20q", core, w.Header(), w.Body)
	}
	for _, path := range []string{"/", "/index.html", "/service-worker.js", "/manifest.webmanifest", "/assets/main.js", "/api/messages/ca"} {
		if w := v.send("GET", path, ""); w.Code != http.StatusOK || w.Header().Get("Cache-Control") != askAgain {
			t.Errorf("%s: %d %v", path, w.Code, w.Header())
		}
	}
	// A page that came from the service worker renews its cookie so.
	if cookie := v.send("HEAD", "/", "").Header().Get("Set-Cookie"); !strings.HasPrefix(cookie, v.header.Get("Cookie")+";") {
		t.Errorf("the cookie was renewed as %q", cookie)
	}
}
