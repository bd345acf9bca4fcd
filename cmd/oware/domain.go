package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"

	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/front/server"
)

// domainFlags make serve speak HTTPS under a name of its own.
type domainFlags struct {
	name, httpAddr string
	authority      authority
}

func (d *domainFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&d.name, "domain", "", "serve HTTPS as this `name`, on port 443, with a free certificate; this accepts the authority's terms")
	flags.StringVar(&d.httpAddr, "http-addr", "", "with --domain, redirect plain HTTP from this `HOST:PORT` (default: port 80)")
	flags.StringVar(&d.authority.directory, "acme-directory", autocert.DefaultACMEDirectory, "with --domain, the `address` of the certificate authority")
	flags.StringVar(&d.authority.rootFile, "acme-root", "", "with --domain, trust that address by the certificates in this PEM `file`")
}

// settleDomain checks the flags that go with --domain, and gives it its own default addresses.
func (f *serveFlags) settleDomain(flags *pflag.FlagSet) (err error) {
	d := &f.domain
	if !flags.Changed("domain") {
		for _, name := range []string{"http-addr", "acme-directory", "acme-root"} {
			if flags.Changed(name) {
				return cli.Usagef("--%s needs --domain and the name to get a certificate for", name)
			}
		}
		return nil
	}
	if d.name, err = parseDomain(d.name); err != nil {
		return cli.Usagef("--domain: %v", err)
	}
	public, err := url.Parse(f.publicURL)
	if f.publicURL != "" && (err != nil || public.Scheme != "https" || !strings.EqualFold(public.Hostname(), d.name)) {
		return cli.Usagef("--public-url %s clashes with --domain, which makes the address https://%s. Leave out --public-url, or --domain if a proxy has the certificate", f.publicURL, d.name)
	}
	if !flags.Changed("addr") {
		f.addr = ":443"
	}
	host, _, _ := net.SplitHostPort(f.addr) // run checks it
	d.httpAddr = cmp.Or(d.httpAddr, net.JoinHostPort(host, "80"))
	if _, port, err := net.SplitHostPort(d.httpAddr); err != nil || !isPort(port) {
		return cli.Usagef("--http-addr: %q is not a host and a port, such as :8080", d.httpAddr)
	}
	return d.authority.check()
}

var domainNames = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.VerifyDNSLength(true))

// parseDomain gives a name as certificates and browsers write it.
func parseDomain(text string) (string, error) {
	if _, err := netip.ParseAddr(strings.Trim(text, "[]")); err == nil {
		return "", fmt.Errorf("%s is an IP address, and a certificate needs a name. Point one at it, or serve plain HTTP with --addr :4848", text)
	}
	name, err := domainNames.ToASCII(strings.TrimSuffix(text, "."))
	dot := strings.LastIndexByte(name, '.')
	switch last := name[dot+1:]; {
	case err != nil || strings.Trim(last, "0123456789") == "":
		return "", fmt.Errorf("%q is not a name such as oware.example.org. Give it with no https://, port, path or *", text)
	case dot < 0 || last == "local" || last == "localhost":
		return "", fmt.Errorf("%q is only a local name. Give a full one such as oware.example.org, or serve plain HTTP with --addr :4848", text)
	}
	return name, nil
}

// url is the server's address when it listens on a port.
func (d *domainFlags) url(port int) string {
	return "https://" + strings.TrimSuffix(net.JoinHostPort(d.name, strconv.Itoa(port)), ":443") + "/"
}

// serveDomain serves HTTPS until ctx ends, and calls ready once it has a certificate.
func (f *serveFlags) serveDomain(ctx context.Context, cmd *cobra.Command, site *server.Server, listener net.Listener, log *slog.Logger, ready func()) error {
	d := &f.domain
	certificates := d.authority.certificatesFor(d.name, f.data, log)
	if plain, err := new(net.ListenConfig).Listen(ctx, "tcp", d.httpAddr); err != nil {
		cmd.PrintErrf("Going on with no redirect from http://, so visitors must type https://: %v\nFree that port or get the right to it, or choose another with --http-addr.\n", err)
	} else {
		redirects := &http.Server{Handler: certificates.HTTPHandler(redirectTo(f.publicURL)), ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
		defer redirects.Close()
		go redirects.Serve(plain) //nolint:errcheck // it ends when it is closed
	}

	// The authority calls back before it answers, so the server must be up meanwhile.
	serving, stop := context.WithCancel(ctx)
	defer stop()
	served, obtained := make(chan error, 1), make(chan error, 1)
	go func() { served <- site.Serve(serving, tls.NewListener(listener, certificates.tlsConfig())) }()
	go func() { obtained <- certificates.obtain(serving, cmd.ErrOrStderr()) }()
	select {
	case err := <-served:
		return err
	case err := <-obtained:
		if err != nil {
			stop()
		} else {
			ready()
		}
		return errors.Join(err, <-served)
	}
}

func redirectTo(site string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		path := "/" + strings.TrimPrefix(r.URL.RequestURI(), "/")
		http.Redirect(w, r, strings.TrimSuffix(site, "/")+path, http.StatusTemporaryRedirect)
	}
}
