package api

import "example.com/oware/internal/app/wire"

// DrawQR is left out of a browser's worker, which has no rooms to invite anybody to.
func DrawQR(string) (wire.QR, error) { return wire.QR{}, wire.ErrNotFound }
