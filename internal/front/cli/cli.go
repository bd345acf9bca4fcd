// Package cli holds the conventions that every command keeps: exit statuses,
// where errors go, and progress that shows only on a terminal.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// ErrReported makes a command exit with status 1 when it has already said why.
var ErrReported = errors.New("already reported")

type usageError struct{ error }

// Usagef returns an error that makes a command exit with status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run executes a program and returns its exit status: 0 on success, 1 on bad
// input or failure, and 2 on bad usage.
func Run(root *cobra.Command) int {
	// Cobra gives its own usage errors no type, but they all come before this hook.
	parsed := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		parsed = err == nil
		return err
	}
	refuseUnknownTopics(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, ErrReported):
		return 1
	case !parsed || errors.As(err, new(usageError)):
		cmd.PrintErrf("%s: %v\nRun '%s --help' for usage.\n", root.Name(), err, cmd.CommandPath())
		return 2
	case errors.Is(err, context.Canceled):
		cmd.PrintErrf("%s: interrupted\n", root.Name())
	default:
		cmd.PrintErrf("%s: %v\n", root.Name(), err)
	}
	return 1
}

// refuseUnknownTopics makes a mistyped subcommand or help topic bad usage, where
// Cobra would print some help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "help" {
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		} else if !cmd.Runnable() {
			cmd.Args = cobra.NoArgs
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

// Interruptible returns a context that ends at Ctrl-C or a request to
// terminate, for commands with something to finish first. A second signal
// kills the program as usual.
func Interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
