package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
)

const (
	secretCookie = "oware"
	// Browsers keep a cookie for 400 days at most, so each visit renews it.
	secretSeconds = 400 * 24 * 60 * 60
	secretLength  = 26
)

// identify returns the name under which a browser's games are stored, giving it
// a secret if it has none. The name is a hash, so the database holds no secret.
func identify(w http.ResponseWriter, r *http.Request, renew bool) (holder string, known bool) {
	cookie, err := r.Cookie(secretCookie)
	if known = err == nil && len(cookie.Value) == secretLength; !known {
		cookie, renew = &http.Cookie{Value: rand.Text()[:secretLength]}, true
	}
	if renew {
		http.SetCookie(w, &http.Cookie{
			Name: secretCookie, Value: cookie.Value, Path: "/", MaxAge: secretSeconds,
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: isHTTPS(r),
		})
	}
	sum := sha256.Sum256([]byte(cookie.Value))
	return hex.EncodeToString(sum[:16]), known
}
