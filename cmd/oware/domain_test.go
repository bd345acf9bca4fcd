package main

import (
	"crypto/x509"
	"net"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/pflag"
)

// settled reads serve's flags, and opens no socket.
func settled(t *testing.T, args string) (*serveFlags, error) {
	t.Helper()
	f, flags := new(serveFlags), pflag.NewFlagSet("serve", pflag.ContinueOnError)
	f.register(flags)
	if err := flags.Parse(strings.Fields(args)); err != nil {
		t.Fatal(err)
	}
	return f, f.settleDomain(flags)
}

func TestDomainDefaults(t *testing.T) {
	for args, want := range map[string]string{
		"--domain Oware.Test.":                                 ":443 :80 https://oware.test/",
		"--domain aualé.test --addr 127.0.0.1:443":             "127.0.0.1:443 127.0.0.1:80 https://xn--aual-epa.test/",
		"--domain oware.test --public-url https://oware.test/": ":443 :80 https://oware.test/",
	} {
		f, err := settled(t, args)
		if got := f.addr + " " + f.domain.httpAddr + " " + f.domain.url(443); err != nil || got != want {
			t.Errorf("%s: %s, %v", args, got, err)
		}
	}
}

func TestDomainMistakes(t *testing.T) {
	for args, advice := range map[string]string{
		"--domain=":                                       "is not a name",
		"--domain https://oware.test":                     "with no https://",
		"--domain oware.test:443":                         "is not a name",
		"--domain *.oware.test":                           "is not a name",
		"--domain oware..test":                            "is not a name",
		"--domain 127.1":                                  "is not a name",
		"--domain 127.0.0.1":                              "is an IP address",
		"--domain [::1]":                                  "is an IP address",
		"--domain localhost":                              "only a local name",
		"--domain pi.local":                               "only a local name",
		"--domain a.test --public-url https://b.test":     "Leave out --public-url",
		"--domain a.test --public-url http://a.test":      "Leave out --public-url",
		"--domain a.test --http-addr 80":                  "is not a host and a port",
		"--domain a.test --acme-directory=":               "is not an address",
		"--domain a.test --acme-directory http://ca.test": "is not an address",
		"--domain a.test --acme-root domain.go":           "holds no certificate",
		"--acme-root domain.go":                           "needs --domain",
	} {
		if _, err := settled(t, args); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("%s: %v", args, err)
		}
	}
}

func TestPortAdvice(t *testing.T) {
	f, _ := settled(t, "--domain oware.test")
	for cause, advice := range map[syscall.Errno]string{syscall.EACCES: "port 443 needs privileges", syscall.EADDRINUSE: "behind it with --public-url"} {
		if err := f.cannotListen(&net.OpError{Op: "listen", Err: os.NewSyscallError("bind", cause)}); !strings.Contains(err.Error(), advice) {
			t.Errorf("%v: %v", cause, err)
		}
	}
}

func TestRenewalIsOverdue(t *testing.T) {
	day := func(n int) time.Time { return time.Unix(0, 0).AddDate(0, 0, n) }
	if leaf := (&x509.Certificate{NotBefore: day(0), NotAfter: day(90)}); overdue(leaf, day(74)) || !overdue(leaf, day(76)) {
		t.Error("a certificate of 90 days is overdue from day 75")
	}
}

func FuzzParseDomain(f *testing.F) {
	f.Add("Aualé.example.org.")
	f.Fuzz(func(t *testing.T, text string) {
		if name, err := parseDomain(text); err == nil && (strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-.") != "" || name[0] == '.') {
			t.Errorf("%q gave %q, which is no safe name for a file", text, name)
		}
	})
}
