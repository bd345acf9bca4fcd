//go:build !js

package saved

import "crypto/rand"

func secretBytes(count int) []byte {
	secret := make([]byte, count)
	_, _ = rand.Read(secret) // it never fails
	return secret
}
