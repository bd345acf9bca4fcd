package server

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// originOf writes an address as a browser writes its Origin, or gives "" for what is none.
func originOf(address string) string {
	u, err := url.Parse(strings.ToLower(address))
	if err != nil || u.Scheme == "" || u.Host == "" {
		return ""
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, usualPort)
}

// declaredOrigin is the origin of the page that sent a request, if the server
// was told that it is its own. A proxy may have put another name in Host.
func (s *Server) declaredOrigin(r *http.Request) (origin string, ok bool) {
	origin = originOf(cmp.Or(r.Header.Get("Origin"), r.Referer()))
	return origin, slices.Contains(s.origins, origin)
}

// mayOpenSocket reports that a request comes from one of the server's own pages, or from no page.
func (s *Server) mayOpenSocket(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	_, declared := s.declaredOrigin(r)
	u, err := url.Parse(origin)
	return origin == "" || declared || err == nil && strings.EqualFold(u.Host, r.Host)
}

const (
	originRemedy  = "if that origin is this server's address, start it with --public-url and that address"
	upgradeRemedy = "a proxy in front must speak HTTP/1.1 and pass on Upgrade and Connection"
)

// logRefusal tells the host what a proxy may be doing wrong. Pages keep trying, so it does not tell of each.
func (s *Server) logRefusal(r *http.Request, what, remedy string) {
	s.refusals.Do(func() {
		origin := r.Header.Get("Origin")
		s.core.Log.Warn(what+" was refused", "origin", origin[:min(len(origin), 100)], "host", r.Host, "remedy", remedy)
	})
}
