package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/lab/match"
	"example.com/oware/record"
)

const (
	matchMoveTime       = 100 * time.Millisecond
	matchSPRTGames      = 20_000
	matchMaxGames       = 1_000_000
	matchMaxConcurrency = 256
	matchMaxOpening     = 40
)

type matchFlags struct {
	config                         match.Config
	rules, openings, records, sprt string
	time, nodes, depth, clock      string
	names, log                     string
	options                        [2][]string
	openingMoves                   int
	json                           bool
}

func newMatchCommand() *cobra.Command {
	var f matchFlags
	cmd := &cobra.Command{
		Use:   "match ENGINE ENGINE",
		Short: "Referee a match between two UCI engines",
		Long: `Referee a match between two UCI engines, and rate the first against the second.

An ENGINE is a command line, or "self" for this program. Each opening is played
twice, with sides swapped. A limit takes one value for both engines, or two, as
in 10ms,100ms. A crash, an illegal move, an overstep or a hang loses the game.`,
		Example: `  oware match self self --first-option Level=6 --second-option Level=5
  oware match self "aalina service" --time 10ms,100ms --records games.ogn
  oware match "./new uci" "./old uci" --clock 2+0.02 --opening-moves 6 --sprt 0,10`,
		Args: func(_ *cobra.Command, engines []string) error {
			switch len(engines) {
			case 0:
				return cli.Usagef(`both ENGINEs are missing: give two command lines, or "self" for this program`)
			case 1:
				return cli.Usagef(`the second ENGINE is missing: give a command line, or "self" for this program`)
			case 2:
				return nil
			}
			return cli.Usagef("a match takes two ENGINEs, not %d: put quotes around a command line with spaces", len(engines))
		},
		RunE: func(cmd *cobra.Command, engines []string) error {
			if err := f.configure(cmd, engines); err != nil {
				return cli.Usagef("%w", err)
			}
			if err := f.chooseOpenings(); err != nil {
				return err
			}
			return f.logged(cmd)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.config.Games, "games", 100, fmt.Sprintf("games to play; with --sprt, up to %d unless given", matchSPRTGames))
	registerRulesFlag(cmd, &f.rules, oware.Abapa)
	flags.StringVar(&f.time, "time", "", fmt.Sprintf("`time` for each move (%v for an engine with no other limit)", matchMoveTime))
	flags.StringVar(&f.nodes, "nodes", "", "`number` of nodes for each move")
	flags.StringVar(&f.depth, "depth", "", "`depth` for each move")
	flags.StringVar(&f.clock, "clock", "", "`seconds` for the game and for each move, as in 10+0.1")
	flags.DurationVar(&f.config.Margin, "margin", 250*time.Millisecond, "how late a move may come")
	flags.DurationVar(&f.config.Timeout, "timeout", time.Minute, "how long to wait for an answer that has no time limit")
	flags.StringArrayVar(&f.options[0], "first-option", nil, "set `NAME=VALUE` in the first engine; may be repeated")
	flags.StringArrayVar(&f.options[1], "second-option", nil, "set `NAME=VALUE` in the second engine; may be repeated")
	flags.StringVar(&f.names, "names", "", "call the engines `FIRST,SECOND`")
	flags.IntVar(&f.openingMoves, "opening-moves", 4, "random moves in each opening")
	flags.StringVar(&f.openings, "openings", "", "take the openings from this `file`, a line of moves each")
	flags.Uint64Var(&f.config.Seed, "seed", 0, "seed for the openings and the levels (default random)")
	flags.IntVar(&f.config.Concurrency, "concurrency", 1, "games to play at once")
	flags.StringVar(&f.sprt, "sprt", "", "stop once a sequential test decides between `ELO0,ELO1`")
	flags.StringVar(&f.records, "records", "", "add each game to this OGN `file`")
	flags.StringVar(&f.log, "log", "", "write every line to and from the engines to this `file`, or - for standard error")
	registerJSONFlag(cmd, &f.json)
	cmd.MarkFlagsMutuallyExclusive("openings", "opening-moves")
	return cmd
}

func (f *matchFlags) configure(cmd *cobra.Command, engines []string) (err error) {
	c := &f.config
	if c.Rules, err = parseRulesFlag(f.rules, oware.Abapa); err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		c.Seed = uint64(rand.Uint32())
	}
	if f.sprt != "" {
		if c.SPRT, err = match.ParseSPRT(f.sprt); err != nil {
			return fmt.Errorf("--sprt: %w", err)
		}
		if !cmd.Flags().Changed("games") {
			c.Games = matchSPRTGames
		}
	}
	switch {
	case c.Games < 1 || c.Games > matchMaxGames:
		return fmt.Errorf("--games must be from 1 to %d", matchMaxGames)
	case c.Concurrency < 1 || c.Concurrency > matchMaxConcurrency:
		return fmt.Errorf("--concurrency must be from 1 to %d", matchMaxConcurrency)
	case f.openingMoves < 0 || f.openingMoves > matchMaxOpening:
		return fmt.Errorf("--opening-moves must be from 0 to %d", matchMaxOpening)
	case c.Margin < 0 || c.Margin > time.Hour:
		return errors.New("--margin must be from 0s to 1h")
	case c.Timeout <= 0:
		return errors.New("--timeout must be above 0s")
	}
	for i, ordinal := range []string{"first", "second"} {
		if c.Players[i].Command, err = engineCommand(engines[i]); err != nil {
			return fmt.Errorf("the %s engine: %w", ordinal, err)
		}
		for _, text := range f.options[i] {
			option, err := match.ParseOption(text)
			if err != nil {
				return fmt.Errorf("--%s-option: %w", ordinal, err)
			}
			c.Players[i].Options = append(c.Players[i].Options, option)
		}
	}
	return f.configureOdds()
}

func engineCommand(line string) ([]string, error) {
	if line != "self" {
		return match.ParseCommand(line)
	}
	program, err := os.Executable()
	return []string{program, "uci"}, err
}

func (f *matchFlags) configureOdds() (err error) {
	times := parseOddsFlag("time", f.time, match.ParseTime, &err)
	nodes := parseOddsFlag("nodes", f.nodes, match.ParseCount, &err)
	depths := parseOddsFlag("depth", f.depth, match.ParseCount, &err)
	clocks := parseOddsFlag("clock", f.clock, match.ParseClock, &err)
	names := parseOddsFlag("names", f.names, func(name string) (string, error) { return name, nil }, &err)
	for i := range f.config.Players {
		limits := match.Limits{Time: times[i], Nodes: nodes[i], Depth: depths[i], Clock: clocks[i]}
		if limits == (match.Limits{}) {
			limits.Time = matchMoveTime
		}
		f.config.Players[i].Limits, f.config.Players[i].Name = limits, names[i]
	}
	return err
}

func parseOddsFlag[T any](name, text string, parse func(string) (T, error), failure *error) [2]T {
	values, err := match.ParseOdds(text, parse)
	if err != nil {
		*failure = fmt.Errorf("--%s: %w", name, err)
	}
	return values
}

func (f *matchFlags) chooseOpenings() error {
	c := &f.config
	if f.openings == "" {
		c.Openings = match.RandomOpenings((c.Games+1)/2, f.openingMoves, c.Rules, c.Seed)
		return nil
	}
	file, err := os.Open(f.openings)
	if err != nil {
		return fmt.Errorf("--openings: %w", err)
	}
	defer file.Close()
	if c.Openings, err = match.ReadOpenings(file, c.Rules); err != nil {
		return fmt.Errorf("%s: %w", f.openings, err)
	}
	return nil
}

// logged runs the match with its --log open.
func (f *matchFlags) logged(cmd *cobra.Command) error {
	if f.log == "" {
		return f.run(cmd)
	}
	traffic := cmd.ErrOrStderr()
	if f.log != "-" {
		file, err := os.Create(f.log)
		if err != nil {
			return fmt.Errorf("--log: %w", err)
		}
		defer file.Close()
		traffic = file
	}
	f.config.Log = log.New(traffic, "", log.Lmicroseconds)
	return f.run(cmd)
}

func (f *matchFlags) run(cmd *cobra.Command) (err error) {
	records := io.Discard
	if f.records != "" {
		file, openErr := os.OpenFile(f.records, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if openErr != nil {
			return fmt.Errorf("--records: %w", openErr)
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		records = file
	}
	writer := record.NewWriter(records, record.OGN)
	ctx, stop := cli.Interruptible(cmd)
	defer stop()
	progress := cli.NewProgress(cmd.ErrOrStderr())
	if f.log == "-" {
		progress = cli.Progress{} // the log would run into its line
	}
	progress.Set("0/%d", f.config.Games)
	f.config.Warn = func(text string) {
		progress.Clear()
		cmd.PrintErrln(text)
	}
	tally, err := match.Run(ctx, f.config, func(game match.Game, tally match.Tally) error {
		progress.Clear()
		if game.Number == 2*len(f.config.Openings)+1 {
			cmd.PrintErrf("The openings start again at game %d: repeated games make the error look too small.\n", game.Number)
		}
		if game.Forfeit != nil {
			reportForfeit(cmd, game)
		}
		progress.Set("%d/%d  %s", tally.Games(), f.config.Games, match.Summarise(f.config, tally).Brief())
		return writer.Write(game.Record())
	})
	progress.Clear()
	if ctx.Err() != nil {
		err = ctx.Err()
	} else if err != nil && tally.Games() == 0 {
		return err
	}
	summary := match.Summarise(f.config, tally)
	return errors.Join(err, printResult(cmd.OutOrStdout(), f.json, summary, summary.String()))
}

func reportForfeit(cmd *cobra.Command, game match.Game) {
	side := game.Forfeit.Side
	fate := "loses as %s by"
	if !game.Outcome().Winner.Is(side.Other()) {
		fate = "keeps the result that its seeds had earned as %s, despite its"
	}
	report := fmt.Sprintf("Game %d: %s "+fate+" %v\n", game.Number, game.Name(side), sideName(side), game.Forfeit)
	if game.Len() > 0 {
		report += fmt.Sprintf("  See the board: oware show --rules %v --moves %s\n", game.Rules(), oware.Letters(game.Moves()))
	}
	cmd.PrintErr(report) // in one write, so that a line of --log cannot come between
}
