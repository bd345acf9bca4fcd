package main

import (
	"errors"
	"fmt"
	"net"
	"os"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"example.com/oware/internal/disk/home"
)

// launchPorts are the same few in the same order, since a browser keeps its settings by port.
func launchPorts() (ports []int) {
	for n := range 10 {
		ports = append(ports, usualPort+n)
	}
	return ports
}

// launch opens the app for someone who may only have double-clicked, and so
// cannot follow advice about flags. A second launch finds the first.
func (f *serveFlags) launch(cmd *cobra.Command, ports []int) error {
	listener, err := listenOnAny(ports)
	if err != nil {
		return fmt.Errorf("%w\nChoose another port with: oware serve --addr 127.0.0.1:0", err)
	}
	err = f.serve(cmd, listener)
	if served, ok := errors.AsType[*home.ServedError](err); ok {
		fmt.Fprintln(cmd.OutOrStdout(), served.URL)
		cmd.PrintErrln("Oware is already running at that address.")
		f.open(served.URL)
		return nil
	}
	return err
}

func listenOnAny(ports []int) (listener net.Listener, err error) {
	for _, port := range ports {
		if listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: loopback, Port: port}); err == nil {
			break
		}
	}
	return listener, err
}

// holdOwnWindow lets an error be read in the window of a double click on
// Windows, which closes with the program.
func holdOwnWindow() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln() // any line will do
	}
}
