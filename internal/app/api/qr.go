//go:build !js

package api

import (
	"fmt"
	"strings"

	"rsc.io/qr"

	"example.com/oware/internal/app/wire"
)

// DrawQR gives the QR code of a link.
func DrawQR(link string) (wire.QR, error) {
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return wire.QR{}, wire.ErrBadRequest
	}
	var path strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
		}
	}
	return wire.QR{Size: code.Size, Path: path.String()}, nil
}
