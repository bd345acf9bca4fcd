package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/time/rate"

	"example.com/oware/internal/front/cli"
)

// An authority issues certificates over ACME.
type authority struct {
	directory, rootFile string
	host                string
	roots               *x509.CertPool // nil for the system's
}

func (a *authority) check() error {
	address, err := url.Parse(a.directory)
	if err != nil || address.Scheme != "https" || address.Host == "" {
		return cli.Usagef("--acme-directory: %q is not an address such as https://ca.example.org/directory", a.directory)
	}
	if a.host = address.Host; a.rootFile == "" {
		return nil
	}
	roots, err := os.ReadFile(a.rootFile)
	if err != nil {
		return cli.Usagef("--acme-root: %v", err)
	}
	if a.roots = x509.NewCertPool(); !a.roots.AppendCertsFromPEM(roots) {
		return cli.Usagef("--acme-root: %s holds no certificate. Give the authority's root in PEM form", a.rootFile)
	}
	return nil
}

// certificates gets, keeps and renews one name's certificate.
type certificates struct {
	*autocert.Manager
	name, issuer string
	log          *slog.Logger
}

func (a *authority) certificatesFor(name, data string, log *slog.Logger) *certificates {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: &tls.Config{RootCAs: a.roots}, IdleConnTimeout: time.Minute}
	return &certificates{name: name, issuer: a.host, log: log, Manager: &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		// With a folder for each authority, a trial's certificate is never served in earnest.
		Cache: autocert.DirCache(filepath.Join(data, "certificates", strings.ReplaceAll(a.host, ":", "_"))),
		HostPolicy: func(ctx context.Context, host string) error {
			return autocert.HostWhitelist(name)(ctx, (&url.URL{Host: host}).Hostname())
		},
		Client: &acme.Client{DirectoryURL: a.directory, HTTPClient: &http.Client{Transport: transport, Timeout: 30 * time.Second}, RetryBackoff: briefly},
	}}
}

// briefly spaces a few retries. The library would wait out a rate limit for minutes, in silence.
func briefly(attempt int, _ *http.Request, response *http.Response) time.Duration {
	if attempt > 5 || response != nil && response.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(attempt) * 500 * time.Millisecond
}

// tlsConfig also warns of a certificate that is running out, since the library renews in silence.
func (c *certificates) tlsConfig() *tls.Config {
	// Not HTTP/2: a page would retry a silent request on the same dead connection.
	config := &tls.Config{NextProtos: []string{"http/1.1", acme.ALPNProto}}
	daily := &rate.Sometimes{Interval: 24 * time.Hour}
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := c.GetCertificate(hello)
		if err == nil && certificate.Leaf != nil && overdue(certificate.Leaf, time.Now()) {
			daily.Do(func() {
				c.log.Warn("the certificate has not been renewed", "expires", certificate.Leaf.NotAfter, "remedy", c.wayIn())
			})
		}
		return certificate, err
	}
	return config
}

// overdue reports that half the time for renewal, which is the last third of a life or 30 days, has gone.
func overdue(leaf *x509.Certificate, now time.Time) bool {
	return leaf.NotAfter.Sub(now) < min(leaf.NotAfter.Sub(leaf.NotBefore)/3, 30*24*time.Hour)/2
}

func (c *certificates) wayIn() string {
	return fmt.Sprintf("%s must point to this machine in the DNS, and its port 443 or 80 must lead to this program through any router or firewall", c.name)
}

// obtain gets the certificate now, so that the host learns of a failure and not the first visitor.
func (c *certificates) obtain(ctx context.Context, notices io.Writer) error {
	if _, err := c.Cache.Get(ctx, c.name); err != nil {
		fmt.Fprintf(notices, "Asking %s for a certificate for %s. Using --domain accepts that authority's terms of service.\n", c.issuer, c.name)
	}
	// Asked as browsers ask; a bare hello would get a second, RSA certificate.
	_, err := c.GetCertificate(&tls.ClientHelloInfo{ServerName: c.name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}})
	if err == nil {
		return nil
	}
	remedy := c.wayIn()
	switch _, limited := acme.RateLimit(err); {
	case limited:
		remedy = "The authority has been asked too often. Wait as it says, and keep the data folder between starts"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		remedy = "The authority itself is not trusted. Install this system's root certificates, or name its root with --acme-root"
	case errors.As(err, new(*url.Error)):
		remedy = "Check this machine's connection, and --acme-directory if you gave it"
	case errors.As(err, new(*acme.Error)):
		remedy = "The authority refused. Check the name, and --acme-directory if you gave it, or try later"
	case errors.As(err, new(*os.PathError)):
		remedy = "Let this user read and write that folder, or choose another with --data"
	}
	return fmt.Errorf("no certificate for %s from %s: %w\n%s", c.name, c.issuer, err, remedy)
}
