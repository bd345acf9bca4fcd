package saved

import "syscall/js"

// secretBytes asks the source that crypto/rand would, without the ciphers that come with that package.
func secretBytes(count int) []byte {
	secret := make([]byte, count)
	js.CopyBytesToGo(secret, js.Global().Get("crypto").Call("getRandomValues", js.Global().Get("Uint8Array").New(count)))
	return secret
}
