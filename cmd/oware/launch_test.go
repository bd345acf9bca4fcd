package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/oware/internal/testkit"
)

// launchAt returns the address that a launch prints, and a function that waits for it to end.
func launchAt(ctx context.Context, t *testing.T, port int) (url string, wait func() error) {
	printed, out := io.Pipe()
	cmd, ended := &cobra.Command{}, make(chan error, 1)
	cmd.SetContext(ctx)
	cmd.SetOut(out)
	cmd.SetErr(io.Discard)
	go func() {
		err := launch(cmd, port)
		out.CloseWithError(err)
		ended <- err
	}()
	url, err := bufio.NewReader(printed).ReadString('\n')
	testkit.Must(t, err)
	return strings.TrimSpace(url), func() error { return <-ended }
}

func TestLaunchPassesOtherProgramsAndFindsItself(t *testing.T) {
	t.Setenv("PATH", "") // so that no browser opens
	t.Setenv("OWARE_HOME", t.TempDir())
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"status":"ok"}`) }))
	defer other.Close()
	port := other.Listener.Addr().(*net.TCPAddr).Port

	ctx, stop := context.WithCancel(t.Context())
	first, waitForFirst := launchAt(ctx, t, port)
	if strings.HasPrefix(first, other.URL) || !isOware(ctx, first) {
		t.Errorf("beside another program at %s, it gave %s", other.URL, first)
	}
	second, waitForSecond := launchAt(ctx, t, port)
	if second != first {
		t.Errorf("a second launch gave %s, and the first %s", second, first)
		stop()
	}
	testkit.Must(t, waitForSecond())
	stop()
	testkit.Must(t, waitForFirst())
	if _, err := os.Stat(os.Getenv("OWARE_HOME") + "/oware.db"); err != nil {
		t.Error(err)
	}
}
