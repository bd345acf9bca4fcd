// Command oware-site builds the offline app. Run it in the root of a clone.
//
//	oware-site DIR       writes it into DIR, as static files
//	oware-site --embed   compiles its core, for a program built with -tags offline
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/front/site"
)

// embedded is where package bundle looks for the core.
const embedded = "internal/front/bundle/core"

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") && os.Args[1] != "--embed" {
		fmt.Fprintln(os.Stderr, "Usage: scripts/site DIR\nBuilds the offline app into DIR, as static files.")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "oware-site:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, target string) error {
	if _, err := os.Stat("cmd/oware-worker"); err != nil {
		return errors.New("run this in the root of a clone of Oware")
	}
	if target != "--embed" {
		return writeSite(ctx, target)
	}
	if err := os.RemoveAll(embedded); err != nil {
		return err
	}
	return site.Compile(ctx, ".", embedded)
}

func writeSite(ctx context.Context, folder string) error {
	if _, err := site.Earlier(folder); err != nil {
		return err // before the long wait
	}
	core, err := os.MkdirTemp("", "oware-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(core)
	if err := site.Compile(ctx, ".", core); err != nil {
		return err
	}
	files, err := site.Build(bundle.Files(), os.DirFS(core), site.FileHost)
	if err != nil {
		return err
	}
	if err := files.Write(folder); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "The site is in %s. Copy it to any web host that has HTTPS.\n", folder)
	return nil
}
