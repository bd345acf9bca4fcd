package server

import (
	"net/http"
	"testing"
)

func TestWhoCountsAsOneAddress(t *testing.T) {
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5000", "", "192.0.2.1"},
		{"192.0.2.1:5000", "198.51.100.7", "192.0.2.1"},
		{"127.0.0.1:5000", "", "127.0.0.1"},
		{"127.0.0.1:5000", "unknown", "127.0.0.1"},
		{"127.0.0.1:5000", "203.0.113.9, 198.51.100.7", "198.51.100.7"},
		{"[::1]:5000", "::ffff:198.51.100.7", "198.51.100.7"},
		{"[2001:db8:0:1:2:3:4:5]:5000", "", "2001:db8:0:1::/64"},
		{"@", "", "invalid IP"},
	} {
		if got := addressOf(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}); got != c.want {
			t.Errorf("%s for %q counts as %s, want %s", c.peer, c.forwarded, got, c.want)
		}
	}
}
