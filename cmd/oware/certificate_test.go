package main

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/oware/internal/testkit"
)

// pebble is a certificate authority on loopback, with a DNS in which every name is 127.0.0.1.
// It validates at the addresses https and http, in place of ports 443 and 80.
type pebble struct {
	directory, rootFile, https, http string
	issuers                          *x509.CertPool
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func portOf(address string) string { return strings.TrimPrefix(address, "127.0.0.1:") }

// startDaemon runs a program until the test ends, and waits until it listens.
func startDaemon(t *testing.T, addresses []string, program string, args ...string) {
	daemon := exec.CommandContext(t.Context(), program, args...)
	daemon.Env = append(os.Environ(), "PEBBLE_VA_NOSLEEP=1", "PEBBLE_VA_ALWAYS_VALID=0", "PEBBLE_AUTHZREUSE=0")
	testkit.Must(t, daemon.Start())
	ended := make(chan struct{})
	go func() { _ = daemon.Wait(); close(ended) }()
	t.Cleanup(func() { <-ended })
	for len(addresses) > 0 {
		select {
		case <-ended:
			t.Fatalf("%s ended: %v", program, daemon.ProcessState)
		case <-time.After(20 * time.Millisecond):
		}
		if conn, err := net.Dial("tcp", addresses[0]); err == nil {
			conn.Close()
			addresses = addresses[1:]
		}
	}
}

func startPebble(t *testing.T) *pebble {
	for _, program := range []string{"pebble", "pebble-challtestsrv"} {
		if _, err := exec.LookPath(program); err != nil || runtime.GOOS == "windows" {
			t.Skipf("it needs Ctrl-C and %s, from Debian's pebble, which scripts/test installs", program)
		}
	}
	folder := t.TempDir()
	write := func(name string, content []byte) string {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
		return filepath.Join(folder, name)
	}
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	defer lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	testkit.Must(t, err)
	dns, acme, management := freeAddress(t), freeAddress(t), freeAddress(t)
	p := &pebble{
		directory: "https://" + acme + "/dir", https: freeAddress(t), http: freeAddress(t), issuers: x509.NewCertPool(),
		rootFile: write("root.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})),
	}
	config, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": acme, "managementListenAddress": management, "tlsPort": json.Number(portOf(p.https)), "httpPort": json.Number(portOf(p.http)),
		"certificate": p.rootFile, "privateKey": write("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}})
	testkit.Must(t, err)
	onlyDNS := []string{"-dns01", dns, "-management", freeAddress(t), "-defaultIPv4", "127.0.0.1", "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="}
	if help, _ := exec.Command("pebble-challtestsrv", "-h").CombinedOutput(); strings.Contains(string(help), "-doh") {
		onlyDNS = append(onlyDNS, "-doh=")
	}
	startDaemon(t, []string{dns}, "pebble-challtestsrv", onlyDNS...)
	startDaemon(t, []string{acme, management}, "pebble", "-config", write("config.json", config), "-dnsserver", dns)
	_, root := fetchText(t, lender.Client(), "https://"+management+"/roots/0")
	p.issuers.AppendCertsFromPEM([]byte(root))
	return p
}

// command always names this authority, since the default one is real.
func (p *pebble) command(t *testing.T, data string, args ...string) *exec.Cmd {
	serve := exec.CommandContext(t.Context(), "oware", append([]string{
		"serve", "--no-open", "--data", data, "--domain", "oware.test", "--acme-directory", p.directory, "--acme-root", p.rootFile, "--addr", p.https, "--http-addr", p.http,
	}, args...)...)
	serve.Env = append(os.Environ(), "OWARE_HOME="+os.Args[0], "GORACE=atexit_sleep_ms=0")
	return serve
}

// serve returns the server's address, and what stops it and gives its notices.
func (p *pebble) serve(t *testing.T, data string, args ...string) (url string, stop func() string) {
	serve, notices := p.command(t, data, args...), new(strings.Builder)
	serve.Stderr = notices
	out, _ := serve.StdoutPipe()
	testkit.Must(t, serve.Start())
	url, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(serve.Wait(), notices)
	}
	return strings.TrimSpace(url), func() string {
		testkit.Must(t, serve.Process.Signal(os.Interrupt))
		testkit.Must(t, serve.Wait())
		return notices.String()
	}
}

// browser trusts what pebble issues, finds every name at 127.0.0.1, and follows no redirect.
func (p *pebble) browser() *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: p.issuers}, ForceAttemptHTTP2: true, DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
				_, port, _ := net.SplitHostPort(address)
				return new(net.Dialer).DialContext(ctx, network, "127.0.0.1:"+port)
			},
		},
	}
}

// A reply is a response whose body has been read.
type reply struct{ http.Response }

func fetchText(t *testing.T, client *http.Client, url string) (reply, string) {
	t.Helper()
	response, err := client.Get(url)
	testkit.Must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	return reply{*response}, string(body)
}

func TestDomain(t *testing.T) {
	p, data := startPebble(t), t.TempDir()
	client := p.browser()
	url, stop := p.serve(t, data)
	if want := "https://oware.test:" + portOf(p.https) + "/"; url != want {
		t.Fatalf("it is at %s, not %s", url, want)
	}
	first, page := fetchText(t, client, url)
	if first.StatusCode != http.StatusOK || first.ProtoMajor != 1 || !strings.Contains(page, "<title>") {
		t.Errorf("the page: %s %s %s", first.Proto, first.Status, page)
	}
	if moved, _ := fetchText(t, client, "http://"+p.http+"/learn?a=b"); moved.Header.Get("Location") != url+"learn?a=b" {
		t.Errorf("plain HTTP: %s %v", moved.Status, moved.Header)
	}
	if _, site := fetchText(t, client, url+"api/site"); !strings.Contains(site, strings.TrimSuffix(url, "/")) {
		t.Errorf("its public address: %s", site)
	}
	if stranger, err := client.Get(strings.Replace(url, "oware.test", "other.test", 1)); err == nil {
		stranger.Body.Close()
		t.Error("it has a certificate for another name")
	}

	made, err := client.Post(url+"api/rooms", "application/json", strings.NewReader(`{"name": "Ama"}`))
	testkit.Must(t, err)
	defer made.Body.Close()
	var room struct{ ID string }
	testkit.Must(t, json.NewDecoder(made.Body).Decode(&room))
	cookies := append(first.Cookies(), made.Cookies()...)
	if len(cookies) == 0 || !cookies[0].Secure {
		t.Fatalf("the cookies: %v", cookies)
	}
	socket, _, err := websocket.Dial(t.Context(), url+"api/rooms/"+room.ID+"/socket", &websocket.DialOptions{ //nolint:bodyclose // the socket owns it
		HTTPClient: client, HTTPHeader: http.Header{"Origin": {strings.TrimSuffix(url, "/")}, "Cookie": {"oware=" + cookies[len(cookies)-1].Value}},
	})
	testkit.Must(t, err)
	if _, message, err := socket.Read(t.Context()); err != nil || !strings.Contains(string(message), "Ama") {
		t.Errorf("the room: %s, %v", message, err)
	}
	testkit.Must(t, socket.CloseNow())
	if said := stop(); !strings.Contains(said, "terms of service") || strings.Contains(said, "handshake") {
		t.Errorf("at first it said: %s", said)
	}

	t.Run("a restart keeps the certificate, and does without a busy port", func(t *testing.T) {
		busy := httptest.NewServer(nil)
		defer busy.Close()
		url, stop := p.serve(t, data, "--http-addr", busy.Listener.Addr().String())
		again, _ := fetchText(t, client, url)
		if said := stop(); !again.TLS.PeerCertificates[0].Equal(first.TLS.PeerCertificates[0]) || strings.Contains(said, "Asking") || !strings.Contains(said, "no redirect") {
			t.Errorf("serial %v, and it said: %s", again.TLS.PeerCertificates[0].SerialNumber, said)
		}
	})
	for name, elsewhere := range map[string]string{"HTTP": "--addr", "TLS": "--http-addr"} {
		t.Run("validation by "+name+" alone", func(t *testing.T) {
			url, stop := p.serve(t, t.TempDir(), elsewhere, "127.0.0.1:0")
			defer stop()
			if page, _ := fetchText(t, client, url); page.StatusCode != http.StatusOK {
				t.Error(page.Status)
			}
		})
	}
	t.Run("no certificate", func(t *testing.T) {
		mute := httptest.NewServer(nil) // it speaks no TLS
		defer mute.Close()
		for advice, args := range map[string][]string{
			"must point to this machine":      {"--addr", "127.0.0.1:0", "--http-addr", "127.0.0.1:0"},
			"name its root with --acme-root":  {"--acme-root="},
			"Check this machine's connection": {"--acme-directory", "https://" + mute.Listener.Addr().String()},
		} {
			said, err := p.command(t, t.TempDir(), args...).CombinedOutput()
			if err == nil || !strings.Contains(string(said), advice) {
				t.Errorf("%v: %v, %s", args, err, said)
			}
		}
	})
}
