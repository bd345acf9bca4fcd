package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/front/site"
)

const contentPolicy = site.Policy + "; frame-ancestors 'none'"

// guard keeps other sites' pages from using the server through a visitor's browser.
func (s *Server) guard(next http.Handler, hosts []string) http.Handler {
	origins := http.NewCrossOriginProtection()
	for _, origin := range s.origins {
		_ = origins.AddTrustedOrigin(origin) // originOf has given it the right form
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", contentPolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		switch name := strings.TrimSuffix((&url.URL{Host: r.Host}).Hostname(), "."); {
		case !isOurs(name, hosts):
			http.Error(w, fmt.Sprintf("This Oware does not answer to the name %.80q. Start it with --host and that name.", name), http.StatusForbidden)
		case origins.Check(r) != nil:
			s.logRefusal(r, "a request", originRemedy)
			s.answerTo(w, r).refuse(wire.ErrForeign)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs stops DNS rebinding, which needs a name that someone else controls.
func isOurs(name string, hosts []string) bool {
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	return strings.EqualFold(name, "localhost") || slices.ContainsFunc(hosts, func(host string) bool { return strings.EqualFold(host, name) })
}

// isHTTPS reports that a request came over TLS, to this server or to a proxy in front.
func isHTTPS(r *http.Request) bool {
	return r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
}
