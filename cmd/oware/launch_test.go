package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/oware/internal/testkit"
)

// launchOn returns the address that a launch prints, and a function that waits for it to end.
func launchOn(ctx context.Context, t *testing.T, data string, ports ...int) (url string, wait func() error) {
	printed, out := io.Pipe()
	cmd, ended := &cobra.Command{}, make(chan error, 1)
	cmd.SetContext(ctx)
	cmd.SetOut(out)
	cmd.SetErr(io.Discard)
	go func() {
		err := (&serveFlags{data: data, noOpen: true}).launch(cmd, ports)
		out.CloseWithError(err)
		ended <- err
	}()
	url, err := bufio.NewReader(printed).ReadString('\n')
	testkit.Must(t, err)
	return strings.TrimSpace(url), func() error { return <-ended }
}

func TestLaunchPassesABusyPortAndFindsItself(t *testing.T) {
	data := t.TempDir()
	t.Setenv("OWARE_HOME", data)
	other, err := net.ListenTCP("tcp", &net.TCPAddr{IP: loopback})
	testkit.Must(t, err)
	defer other.Close()

	for range 2 { // the second time, the first has let go
		ctx, stop := context.WithCancel(t.Context())
		first, waitForFirst := launchOn(ctx, t, data, other.Addr().(*net.TCPAddr).Port, 0)
		page, err := http.Get(first)
		testkit.Must(t, err)
		if page.Body.Close(); page.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", first, page.Status)
		}
		second, waitForSecond := launchOn(ctx, t, data, 0)
		if stop(); second != first {
			t.Errorf("a second launch gave %s, and the first %s", second, first)
		}
		testkit.Must(t, waitForSecond())
		testkit.Must(t, waitForFirst())
	}
}
