package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/front/tui"
	"example.com/oware/record"
)

type playFlags struct {
	gameFlags
	south, north, lang, save string
	seed                     uint64
	plain                    bool
}

func newPlayCommand() *cobra.Command {
	f := playFlags{gameFlags: gameFlags{fallback: oware.Traditional}}
	cmd := &cobra.Command{
		Use:   "play [GAME]",
		Short: "Play a game in the terminal",
		Long: `Play a game in the terminal, against the computer or another person.

Off a terminal, or with --plain, the game is a dialogue in plain sentences that
reads one move or command a line.`,
		Example: `  oware play
  oware play --north 7 --rules abapa
  oware play game.ogn --save game.ogn
  oware play --south human --north human --lang ca`,
		RunE: f.run,
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.south, "south", "", "`who` plays South: human, or a level from 1 to 10")
	cmd.Flags().StringVar(&f.north, "north", "", "`who` plays North: human, or a level from 1 to 10")
	registerLangFlag(cmd, &f.lang)
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "seed the computer's choices, to repeat a game (default: random)")
	cmd.Flags().StringVar(&f.save, "save", "", "write the game to this OGN `file` after every move")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "use the line dialogue even on a terminal, as for a screen reader")

	who := []string{"human"}
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		who = append(who, fmt.Sprint(int(level)))
	}
	for flag, values := range map[string][]string{"south": who, "north": who} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
	}
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) (err error) {
	o := tui.Options{Keeper: home.NewKeeper(f.save)}
	defer o.Keeper.Close()
	// The heap is mostly tables with no pointers: cheap to collect, and wasteful to let double.
	debug.SetGCPercent(20)
	if _, o.Words, err = parseLangFlag(f.lang); err != nil {
		return err
	}
	f.words = o.Words
	if o.Game, err = f.firstGame(cmd, args); err != nil {
		return err
	}
	// Faults wait for the end, where they cannot spoil the screen.
	o.Tables = home.NewTables(nil)
	defer func() {
		o.Tables.Stop()
		warnOfTables(cmd, errors.Join(o.Tables.Faults()...))
	}()
	o.Thinker = think.New(think.Options{Cores: 1, Tables: o.Tables, NewEngine: func() think.Engine {
		return engine.New(engine.Options{HashMB: 16, Threads: min(runtime.NumCPU(), 4)})
	}})
	noGame := len(args) == 0 && f.position == "" && f.moves == ""
	o.OfferUnfinished = noGame && o.Game.Levels.People() > 0

	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	if len(args) == 1 && args[0] == "-" && cli.IsTerminal(out) {
		// The record has used up standard input, so the keys come from the terminal itself.
		if keyboard, _, err := tea.OpenTTY(); err == nil {
			defer keyboard.Close()
			in = keyboard
		}
	}
	if f.plain || !cli.IsTerminal(in) || !cli.IsTerminal(out) || os.Getenv("TERM") == "dumb" {
		o.Typed = cli.IsTerminal(in)
		return tui.Dialogue(cmd.Context(), o, in, out, cmd.ErrOrStderr())
	}
	return tui.FullScreen(cmd.Context(), o, noGame && f.south == "" && f.north == "", in, out)
}

// firstGame returns the game to play. A saved game brings its players and its
// seed, unless flags name others.
func (f *playFlags) firstGame(cmd *cobra.Command, args []string) (game home.Game, err error) {
	levels, err := f.players()
	if err != nil {
		return game, err
	}
	game = home.Game{Levels: levels, Seed: rand.Uint64()}
	games := 0
	err = f.eachWholeRecord(cmd, args, func(whole *record.Record) error {
		if games++; games > 1 {
			cmd.PrintErrln("oware: this is the first game of several; choose another with --game N")
			return errEnough
		}
		r, err := f.cutBefore(whole)
		if err != nil {
			return err
		}
		if strings.HasSuffix(f.before, "...") { // the move to try again is North's
			slices.Reverse(game.Levels[:])
		}
		game, err = game.Open(r)
		game.Source = whole // so that saving keeps the later moves
		return err
	})
	if len(args) == 0 {
		game.Source = nil
	}
	if f.south != "" || f.north != "" {
		game.Levels = levels
	}
	if cmd.Flags().Changed("seed") {
		game.Seed = f.seed
	}
	return game, err
}

// players seats the two sides. One that is not named opposes the other: the
// computer faces a person, and a person the computer.
func (f *playFlags) players() (players play.Levels, err error) {
	names := [2]string{oware.South: f.south, oware.North: f.north}
	for side, name := range names {
		if name == "" || strings.EqualFold(name, "human") {
			continue
		}
		level, err := strconv.Atoi(name)
		if err != nil || level < int(engine.MinLevel) || level > int(engine.MaxLevel) {
			return players, cli.Usagef("--%v: %.20q is neither human nor a level from %d to %d",
				oware.Side(side), name, engine.MinLevel, engine.MaxLevel)
		}
		players[side] = level
	}
	for _, side := range []oware.Side{oware.North, oware.South} {
		if names[side] == "" && players[side.Other()] == play.Person {
			players[side] = tui.DefaultComputer
		}
	}
	return players, nil
}
