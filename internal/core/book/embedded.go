//go:build !fetchnetwork

package book

import _ "embed" // for the book

//go:embed book.bin
var embedded []byte
