package main

import (
	"net"
	"os"
	"strings"

	"rsc.io/qr"
)

var loopback = net.IPv4(127, 0, 0, 1)

// localURL is the address to open on this machine.
func localURL(addr *net.TCPAddr) string {
	if addr.IP == nil || addr.IP.IsUnspecified() {
		addr = &net.TCPAddr{IP: loopback, Port: addr.Port}
	}
	return "http://" + addr.String() + "/"
}

// networkURLs are the addresses that other devices can try, the likeliest first.
func networkURLs(addr *net.TCPAddr) (urls []string) {
	if addr.IP.IsLoopback() {
		return nil
	} else if !addr.IP.IsUnspecified() {
		return []string{localURL(addr)}
	}
	for _, ip := range machineIPs() {
		urls = append(urls, localURL(&net.TCPAddr{IP: ip, Port: addr.Port}))
	}
	return urls
}

// machineIPs are this machine's addresses on its networks, the likeliest first.
func machineIPs() (ips []net.IP) {
	var unlikely []net.IP
	interfaces, _ := net.Interfaces() // with none, there is no address to give
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			network, ok := a.(*net.IPNet)
			if !ok || i.Flags&net.FlagRunning == 0 || !network.IP.IsGlobalUnicast() {
				continue
			}
			// Containers' bridges and tunnels lead to no phone in the room.
			if network.IP.To4() == nil || i.Flags&net.FlagPointToPoint != 0 || strings.HasPrefix(i.Name, "docker") || strings.Contains(i.Name, "br") {
				unlikely = append(unlikely, network.IP)
			} else {
				ips = append(ips, network.IP)
			}
		}
	}
	return append(ips, unlikely...)
}

// phoneAddresses are where the button may let phones in. An IPv6 address is often open to the whole internet, so it offers none.
func phoneAddresses() (addresses []string) {
	if stated := net.ParseIP(os.Getenv("OWARE_PHONES_IP")); stated != nil {
		return []string{stated.String()}
	}
	for _, ip := range machineIPs() {
		if ip.To4() != nil {
			addresses = append(addresses, ip.String())
		}
	}
	return addresses
}

// hostURL makes the browser that opens it the host's. A fragment reaches no log.
func hostURL(page, key string) string { return page + "#host=" + key }

// drawQR draws a QR code two rows to a line. The blocks are its light parts, as
// on a dark terminal; with colour it is right on any.
func drawQR(text string, colour bool) string {
	const margin = 2
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return ""
	}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		var line []rune
		for x := -margin; x < code.Size+margin; x++ {
			line = append(line, map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		if colour {
			picture.WriteString("\x1b[97;40m" + string(line) + "\x1b[m\n")
		} else {
			picture.WriteString(string(line) + "\n")
		}
	}
	return picture.String()
}
