package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/front/cli"
)

func newBackupCommand() *cobra.Command {
	var data string
	var force bool
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the server's games, players and clubs into one file",
		Long: `Write a sound copy of the database, whether or not a server is using it.

To restore, stop the server, remove any oware.db-wal and oware.db-shm from its
folder, and put the copy there as oware.db.`,
		Example: "  oware backup club.db\n  oware backup nightly.db --data /var/lib/oware --force",
		Args:    oneFile,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if args[0] == "-" {
				return cli.Usagef("a backup needs a file's name, and cannot go to standard output")
			}
			if data == "" {
				if data, err = home.Dir(); err != nil {
					return err
				}
			}
			ctx, stop := cli.Interruptible(cmd)
			defer stop()
			if err = store.Backup(ctx, data, args[0], force); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists: choose another name, or replace it with --force", args[0])
			} else if err == nil {
				cmd.PrintErrf("Backed up %s to %s\n", data, args[0])
			}
			return err
		},
	}
	cmd.Flags().StringVar(&data, "data", "", "the server's `folder` (default: your data folder)")
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it exists")
	cobra.CheckErr(cmd.MarkFlagDirname("data"))
	return cmd
}

func oneFile(_ *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return errors.New("give one FILE")
	}
	return nil
}
