package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

// A browser keeps settings by port, so launch tries the same few in the same order.
const launchPorts = 10

// launch opens the app for someone who may only have double-clicked, and so
// cannot follow advice about flags. A second launch finds the first.
func launch(cmd *cobra.Command, firstPort int) (err error) {
	for port := firstPort; port < firstPort+launchPorts; port++ {
		addr := &net.TCPAddr{IP: loopback, Port: port}
		var listener net.Listener
		if listener, err = net.ListenTCP("tcp", addr); err == nil {
			return new(serveFlags).serve(cmd, listener)
		}
		if url := localURL(addr); isOware(cmd.Context(), url) {
			fmt.Fprintln(cmd.OutOrStdout(), url)
			cmd.PrintErrln("Oware is already running at that address.")
			openBrowser(url)
			return nil
		}
	}
	return fmt.Errorf("no port from %d to %d is free: %w\nChoose another with: oware serve --addr 127.0.0.1:0", firstPort, firstPort+launchPorts-1, err)
}

func isOware(ctx context.Context, url string) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url+"healthz", nil) // the address is our own making
	// A bare transport follows no redirect and asks no proxy.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	var health struct {
		Status string
		Rooms  *int
	}
	return json.NewDecoder(io.LimitReader(response.Body, 1<<10)).Decode(&health) == nil && health.Status == "ok" && health.Rooms != nil
}

// holdOwnWindow lets an error be read in the window of a double click on
// Windows, which closes with the program.
func holdOwnWindow() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln() // any line will do
	}
}
