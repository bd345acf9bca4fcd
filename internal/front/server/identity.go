package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/player"
)

const (
	secretCookie = "oware"
	// Browsers keep a cookie for 400 days at most, so each visit renews it.
	cookieSeconds = 400 * 24 * 60 * 60
	secretLength  = 26

	// A page reads from spaceCookie whose part of the browser's storage to open, and says in spaceHeader which it has open.
	spaceCookie = "oware-space"
	spaceHeader = "Oware-Space"
)

// identify returns a browser's name, giving it a secret if it has none. The name is a hash, so the database holds no secret.
func identify(w http.ResponseWriter, r *http.Request, renew bool) (browser string, known bool) {
	cookie, err := r.Cookie(secretCookie)
	if known = err == nil && len(cookie.Value) == secretLength; !known {
		cookie, renew = &http.Cookie{Value: rand.Text()[:secretLength]}, true
	}
	if renew {
		setCookie(w, r, http.Cookie{Name: secretCookie, Value: cookie.Value, HttpOnly: true})
	}
	sum := sha256.Sum256([]byte(cookie.Value))
	return hex.EncodeToString(sum[:16]), known
}

func setCookie(w http.ResponseWriter, r *http.Request, cookie http.Cookie) {
	cookie.Path, cookie.MaxAge, cookie.SameSite, cookie.Secure = "/", cookieSeconds, http.SameSiteLaxMode, isHTTPS(r)
	http.SetCookie(w, &cookie)
}

// greet renews the cookies of a browser that asks for the page. One that has only ever been a guest's gets no second one.
func (s *Server) greet(w http.ResponseWriter, r *http.Request) {
	browser, known := identify(w, r, true)
	now := player.Identity{Holder: browser, Space: player.FirstSpace}
	if known {
		var err error
		if now, _, err = s.store.Identity(r.Context(), browser); err != nil {
			return // the page must open all the same
		}
	}
	if _, absent := r.Cookie(spaceCookie); absent == nil || now.Named || now.Holder != browser {
		setCookie(w, r, http.Cookie{Name: spaceCookie, Value: now.Space})
	}
}

// holderOf returns whose games a browser plays, until doubted is closed. It refuses a page that has another's space open.
func (s *Server) holderOf(ctx context.Context, browser, space string) (holder string, doubted <-chan struct{}, _ error) {
	now, doubted, err := s.store.Identity(ctx, browser)
	if err == nil && space != "" && space != now.Space {
		err = wire.ErrSwitched
	}
	return now.Holder, doubted, err
}

// awaitSwitch reports whether a call's browser stopped being its holder's before ctx ended.
func (s *Server) awaitSwitch(ctx context.Context, c *api.Call, doubted <-chan struct{}) bool {
	for holder := c.Holder; holder == c.Holder; {
		select {
		case <-doubted:
			holder, doubted, _ = s.holderOf(ctx, c.Browser, "") // one that cannot be read is nobody's
		case <-ctx.Done():
			return false
		}
	}
	return ctx.Err() == nil
}
