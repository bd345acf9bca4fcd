package server

import (
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"rsc.io/qr"
)

// invitation gives a room's link as another device should use it, and its QR code.
func (s *Server) invitation(r *request) (any, error) {
	g, err := s.store.Room(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	base := url.URL{Scheme: "http", Host: r.Host}
	if isHTTPS(r.Request) {
		base.Scheme = "https"
	}
	address, _ := netip.ParseAddr(base.Hostname())
	link, local := base.String(), address.IsLoopback() || base.Hostname() == "localhost"
	if local && s.publicURL != "" {
		link, local = strings.TrimSuffix(s.publicURL, "/"), false
	}
	link += "/room/" + g.ID
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return nil, errBadRequest
	}
	var path strings.Builder
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
		}
	}
	return map[string]any{"link": link, "localOnly": local, "qr": map[string]any{"size": code.Size, "path": path.String()}}, nil
}
