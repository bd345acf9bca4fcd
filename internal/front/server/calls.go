package server

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// requestTime bounds every request but a patient one.
const requestTime = 2 * time.Minute

// newCall says in which language a request is to be answered, and where it comes from.
func (s *Server) newCall(r *http.Request) *api.Call {
	c := &api.Call{
		Core: s.core, Words: s.words[locale.Accept(r.Header.Get("Accept-Language"))], Address: addressOf(r),
		Param: func(name string) string { return cmp.Or(r.PathValue(name), r.URL.Query().Get(name)) },
	}
	c.Site, c.LocalOnly = s.site(r)
	return c
}

// site is how other devices reach the server that a request came to, unless none can.
func (s *Server) site(r *http.Request) (site string, localOnly bool) {
	if origin, ok := s.declaredOrigin(r); ok {
		return origin, false
	}
	base := url.URL{Scheme: "http", Host: r.Host}
	if isHTTPS(r) {
		base.Scheme = "https"
	}
	address, _ := netip.ParseAddr(base.Hostname())
	localOnly = address.IsLoopback() || base.Hostname() == "localhost"
	_, opened := s.door.Opened()
	if public := cmp.Or(s.publicURL, opened); localOnly && public != "" {
		return strings.TrimSuffix(public, "/"), false
	}
	return base.String(), localOnly
}

// carry takes a route's requests to its operation, and its answers back.
func (s *Server) carry(op api.Operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, c := r.Context(), s.newCall(r)
		if !op.Patient {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, requestTime)
			defer cancel()
		}
		// A client that keeps no cookie would otherwise get a new share with every request.
		var known bool
		if c.Browser, known = identify(w, r, false); known {
			c.Visitor = c.Browser
		} else {
			c.Visitor = c.Address
		}
		answer := &answer{ResponseWriter: w, call: c, op: op}
		if err := s.admit(r, op, c); err != nil {
			answer.refuse(err)
		} else if err := answer.run(ctx, r.Header.Get(heartbeatHeader) != ""); err != nil {
			answer.refuse(err)
		}
	}
}

func (a *answer) run(ctx context.Context, heartbeats bool) error {
	if heartbeats {
		defer a.keepAlive()()
	}
	return a.op.Run(ctx, a.call, a.send)
}

// admit reads every request's body, used or not: only then does net/http
// notice a client that leaves, and end its search.
func (s *Server) admit(r *http.Request, op api.Operation, c *api.Call) (err error) {
	c.Body, err = io.ReadAll(io.LimitReader(r.Body, op.MaxBody+1)) // enough for the operation to refuse
	switch {
	case err != nil:
		return wire.ErrBadRequest
	case op.Creates && !s.limits.mayCreate(r, len(c.Body)):
		return wire.ErrTooFast
	case op.Stored || op.Served: // the rest work with no database
		c.Holder, _, err = s.holderOf(r.Context(), c.Browser, r.Header.Get(spaceHeader))
	}
	return err
}
