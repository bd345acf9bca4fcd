package api

import "example.com/oware/internal/app/wire"

// drawQR is left out of a browser's worker, which has no rooms to invite anybody to.
func drawQR(string) (wire.QR, error) { return wire.QR{}, wire.ErrNotFound }
