package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/cli/browser"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/oware"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/front/server"
)

const usualPort = 4848

type serveFlags struct {
	addr, data, publicURL string
	hosts, origins        []string
	noOpen                bool
	domain                domainFlags
}

func newServeCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Open the browser app",
		Long:    "Serve the browser app until Ctrl-C, and open it. The first line of output is its address.\nIn the browser that it opens, a button under Player lets the room's phones in.",
		Example: "  oware serve\n  oware serve --addr :4848    # for every device on the network\n  oware serve --domain oware.example.org    # on the web, with HTTPS",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.register(cmd.Flags())
	return cmd
}

func (f *serveFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.addr, "addr", fmt.Sprint(loopback, ":", usualPort), "listen on this `HOST:PORT`; port 0 picks a free one, and :4848 lets the network in")
	flags.StringVar(&f.data, "data", "", "keep the games in this `folder` (default: your data folder)")
	flags.StringArrayVar(&f.hosts, "host", nil, "also answer to this host `name`; may be repeated")
	flags.StringVar(&f.publicURL, "public-url", "", "the `address` by which others reach it, as behind a proxy")
	flags.BoolVar(&f.noOpen, "no-open", false, "do not open a browser")
	f.domain.register(flags)
}

func (f *serveFlags) run(cmd *cobra.Command) error {
	if err := f.settleDomain(cmd.Flags()); err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(f.addr)
	if err != nil || !isPort(port) {
		return cli.Usagef("--addr: %q is not a host and a port, such as 127.0.0.1:4848, or :4848 for the whole network", f.addr)
	}
	public, err := url.Parse(f.publicURL)
	if err != nil || f.publicURL != "" && (public.Scheme != "http" && public.Scheme != "https" || public.Host == "" || strings.Trim(public.Path, "/") != "") {
		return cli.Usagef("--public-url: %q is not an address such as https://oware.example.org, with no path", f.publicURL)
	}
	for _, name := range f.hosts {
		f.origins = append(f.origins, "http://"+name, "https://"+name)
	}
	f.hosts = append(f.hosts, host, cmp.Or(f.domain.name, public.Hostname()))
	listener, err := new(net.ListenConfig).Listen(cmd.Context(), "tcp", f.addr)
	if err != nil {
		return f.cannotListen(err)
	}
	return f.serve(cmd, listener)
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func (f *serveFlags) cannotListen(err error) error {
	host, port, _ := net.SplitHostPort(f.addr) // run has checked it
	switch addr, resolveErr := net.ResolveTCPAddr("tcp", f.addr); {
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("port %s needs privileges. On Linux, grant them with: sudo setcap cap_net_bind_service=+ep \"$(command -v oware)\"\n"+
			"Or choose a port above 1023 with --addr, and forward port %[1]s to it", port)
	case isBusy(err) && f.domain.name != "":
		return fmt.Errorf("port %s is busy. Stop what is using it, or if that is a web server, run Oware behind it with --public-url in place of --domain", port)
	case isBusy(err) && resolveErr == nil:
		return fmt.Errorf("port %s is busy. If Oware is already running, open %s\nIf not, choose another port with --addr %s",
			port, localURL(addr), net.JoinHostPort(host, "0"))
	}
	return fmt.Errorf("%w\nChoose another address or port with --addr", err)
}

func isBusy(err error) bool {
	const onWindows = syscall.Errno(10048) // WSAEADDRINUSE
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

// serve runs the app until Ctrl-C, and closes the listener.
func (f *serveFlags) serve(cmd *cobra.Command, listener net.Listener) (err error) {
	defer listener.Close()
	ctx, stop := cli.Interruptible(cmd)
	defer stop()
	if f.data == "" {
		if f.data, err = home.Dir(); err != nil {
			return err
		}
	}
	addr := listener.Addr().(*net.TCPAddr)
	local := localURL(addr)
	if f.domain.name != "" {
		f.publicURL = cmp.Or(f.publicURL, f.domain.url(addr.Port))
		local = f.publicURL
	}
	release, err := home.ClaimGames(f.data, local)
	if errors.As(err, new(*home.ServedError)) {
		return fmt.Errorf("%w\nStop it first, or give this one its own folder with --data", err)
	} else if err != nil {
		return f.unusable(err)
	}
	defer release()
	games, err := store.Open(ctx, f.data)
	if errors.Is(err, saved.ErrStoreDamaged) {
		return err
	} else if err != nil {
		return f.unusable(err)
	}
	defer func() { err = errors.Join(err, games.Close()) }()
	if machine, err := os.Hostname(); err == nil {
		f.hosts = append(f.hosts, machine, machine+".local")
	}
	tables := home.NewTables(func(err error) { warnOfTables(cmd, err) })
	defer tables.Stop()
	tables.For(oware.Abapa)
	others := networkURLs(addr)
	if f.publicURL != "" {
		others = []string{f.publicURL}
	}
	var network *server.Network
	if addr.IP.IsLoopback() && f.publicURL == "" {
		network = &server.Network{Key: home.HostKey(f.data), Port: addr.Port, Addresses: phoneAddresses}
	}
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	site, err := server.New(server.Config{
		Store: games, Tables: tables, Files: bundle.Files(), Core: bundle.Core(), Hosts: f.hosts, Origins: append(f.origins, f.publicURL), PublicURL: cmp.Or(others...),
		Network: network, Log: log,
	})
	if err != nil {
		return err
	}

	// Go lets a search keep a processor for 10 ms at a time. With spare ones, the
	// system wakes the threads that pass moves on as soon as they have work.
	runtime.GOMAXPROCS(2 * runtime.GOMAXPROCS(0))

	ready := func() {
		f.announce(cmd, local, others)
		if network != nil {
			cmd.PrintErrf("To let phones in, open %s\n", hostURL(local+"me", network.Key))
		}
		go f.open(local)
	}
	if f.domain.name != "" {
		return f.serveDomain(ctx, cmd, site, listener, log, ready)
	}
	ready()
	return site.Serve(ctx, listener)
}

func (f *serveFlags) unusable(err error) error {
	return fmt.Errorf("cannot keep games in %s: %w\nChoose another folder that you can write to: oware serve --data FOLDER", f.data, err)
}

func (f *serveFlags) announce(cmd *cobra.Command, local string, others []string) {
	fmt.Fprintln(cmd.OutOrStdout(), local)
	cmd.PrintErrf("Oware is running at that address. Keep this window open, or press Ctrl-C to stop.\nGames are kept in %s\n", f.data)
	if bundle.Core() == nil {
		cmd.PrintErrln("For an app that also works offline, start Oware with scripts/run in a clone, or from a release archive.")
	}
	if len(others) > 0 {
		colour := cli.IsTerminal(cmd.OutOrStdout()) && os.Getenv("NO_COLOR") == ""
		fmt.Fprintf(cmd.OutOrStdout(), "Other devices can open %s\n%s", strings.Join(others, " or "), drawQR(others[0], colour))
	}
}

// What a browser prints would bury the address.
func init() { browser.Stdout, browser.Stderr = io.Discard, io.Discard }

func (f *serveFlags) open(url string) {
	if f.noOpen {
		return
	}
	if strings.HasPrefix(url, "http://") { // a site with a domain has no use for the key
		url = hostURL(url, home.HostKey(f.data))
	}
	_ = browser.OpenURL(url) // with no browser, the address is on the screen
}
