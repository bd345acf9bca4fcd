package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

const gameHelp = `

GAME is a record file, or - for standard input; or use --position and --moves.
With none of these it is the start position.`

// gameFlags are the flags that name a GAME.
type gameFlags struct {
	position, moves, rules, before string
	number                         int
	// fallback is the rule set of --position and --moves. A file's is always abapa.
	fallback     oware.Rules
	shareMissing bool
	words        *locale.Catalogue // of a command that has a language
}

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Long = strings.TrimSpace(cmd.Long) + gameHelp
	cmd.Flags().StringVar(&f.position, "position", "", "start from this position, as in "+oware.Start().String())
	cmd.Flags().StringVar(&f.moves, "moves", "", "play these moves first, as in FfCb")
	cmd.Flags().IntVar(&f.number, "game", 0, "take only the `N`th game of the file")
	cmd.Flags().StringVar(&f.before, "before", "", "go back to before this `move`: 12. is South's twelfth, 12... North's")
	registerRulesFlag(cmd, &f.rules, f.fallback)
}

func registerRulesFlag(cmd *cobra.Command, rules *string, fallback oware.Rules) {
	var names []string
	for _, r := range oware.AllRules() {
		names = append(names, r.String())
	}
	cmd.Flags().StringVar(rules, "rules", "", fmt.Sprintf("rule set: %s (default %v)", strings.Join(names, ", "), fallback))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// parseRulesFlag reads --rules, which may be absent.
func parseRulesFlag(name string, fallback oware.Rules) (oware.Rules, error) {
	if name == "" {
		return fallback, nil
	}
	rules, err := oware.ParseRules(name)
	if err != nil {
		return 0, cli.Usagef("--rules: %w", err)
	}
	return rules, nil
}

// errEnough stops a walk through a file's games with no error.
var errEnough = errors.New("enough games")

// eachRecord calls use for each game that the arguments name. A bad game is
// reported and the rest are still read.
func (f *gameFlags) eachRecord(cmd *cobra.Command, args []string, use func(*record.Record) error) error {
	return f.eachWholeRecord(cmd, args, func(whole *record.Record) error {
		r, err := f.cutBefore(whole)
		if err != nil {
			return err
		}
		return use(r)
	})
}

// eachWholeRecord is eachRecord for a command that applies --before itself.
func (f *gameFlags) eachWholeRecord(cmd *cobra.Command, args []string, use func(*record.Record) error) (err error) {
	options := record.Options{ForceRules: f.rules != "", ShareMissing: f.shareMissing}
	switch {
	case f.before != "" && !printedNumber.MatchString(f.before):
		return cli.Usagef("--before takes a move's number with its dots: 12. for South's, 12... for North's")
	case len(args) > 1:
		return cli.Usagef("give one GAME, not %d", len(args))
	case len(args) == 1 && (f.position != "" || f.moves != ""):
		return cli.Usagef("give either a GAME file or --position and --moves, not both")
	case cmd.Flags().Changed("game") && (f.number < 1 || len(args) == 0):
		return cli.Usagef("--game takes the number of a game in a file, from 1")
	case len(args) == 1:
		if options.Rules, err = parseRulesFlag(f.rules, oware.Abapa); err == nil {
			err = f.readFile(cmd, args[0], options, use)
		}
	default:
		if options.Rules, err = parseRulesFlag(f.rules, f.fallback); err == nil {
			err = f.readFlags(cmd, options, use)
		}
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// printedNumber needs its dots, since a bare number could count single moves or pairs.
var printedNumber = regexp.MustCompile(`^[1-9]\d*(\.|\.\.\.)$`)

var errNoSuchMove = errors.New("the game has no move")

// cutBefore returns a game as it stood before the move that --before names. The
// one after the last counts too, since a player may have resigned in its place.
func (f *gameFlags) cutBefore(whole *record.Record) (*record.Record, error) {
	if f.before == "" {
		return whole, nil
	}
	game, err := whole.Game()
	if err != nil {
		return nil, err
	}
	for n := range game.Len() + 1 {
		if game.MoveNumber(n) == f.before {
			cut := *whole
			cut.Main.Nodes, cut.Decision = whole.Main.Nodes[:n:n], record.Decision{}
			return &cut, nil
		}
	}
	return nil, fmt.Errorf("--before: %w %q, and stops before %q", errNoSuchMove, f.before, game.MoveNumber(game.Len()))
}

// eachGame is eachRecord for commands that need only the moves.
func (f *gameFlags) eachGame(cmd *cobra.Command, args []string, use func(*oware.Game) error) error {
	return f.eachRecord(cmd, args, func(r *record.Record) error {
		game, err := r.Game()
		if err != nil {
			return err
		}
		return use(game)
	})
}

func (f *gameFlags) readFile(cmd *cobra.Command, path string, options record.Options, use func(*record.Record) error) (failed error) {
	in, name := cmd.InOrStdin(), "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if errors.Is(err, fs.ErrNotExist) && strings.Trim(path, "ABCDEFabcdef") == "" {
			return fmt.Errorf("there is no file %s; for moves, write --moves %[1]s", path)
		} else if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, path
	}
	reader := record.NewReader(in, options)
	for n := 1; f.number == 0 || n <= f.number; n++ {
		r, err := reader.Read()
		switch refused := errors.As(err, new(*record.Problem)); {
		case errors.Is(err, io.EOF) && f.number > 0:
			return fmt.Errorf("%s has %s, so no game %d", name, counted(n-1, "game"), f.number)
		case errors.Is(err, io.EOF):
			return failed
		case err != nil && !refused:
			return err
		case n < f.number:
		case refused:
			cmd.PrintErrf("oware: %s: %v\n", name, f.tell(err))
			failed = cli.ErrReported
		default:
			f.warn(cmd, name, reader.Warnings())
			if err := use(r); errors.Is(err, errEnough) {
				return failed
			} else if errors.Is(err, errNoSuchMove) {
				cmd.PrintErrf("oware: %s: game %d: %v\n", name, n, err)
				failed = cli.ErrReported
			} else if err != nil {
				return err
			}
		}
	}
	return failed
}

// tell words an error in the command's language, if it has one.
func (f *gameFlags) tell(err error) string {
	if f.words == nil {
		return err.Error()
	}
	return f.words.FileError(err)
}

func (f *gameFlags) warn(cmd *cobra.Command, source string, warnings []*record.Problem) {
	for _, w := range warnings {
		cmd.PrintErrf("oware: warning: %s: %v\n", source, f.tell(w))
	}
}

func (f *gameFlags) readFlags(cmd *cobra.Command, options record.Options, use func(*record.Record) error) (err error) {
	r := record.New(oware.NewGame(options.Rules))
	if f.position != "" {
		r, err = f.readFlag(cmd, "--position", f.position, options)
		if p, ok := errors.AsType[*record.Problem](err); ok && p.Err == nil && p.Kind != "stores-missing" || err == nil && len(r.Main.Nodes) > 0 {
			// It is no position in any form, so say what the usual form is.
			_, err = oware.ParsePosition(f.position)
			err = fmt.Errorf("--position: %w", err)
		}
	}
	if err == nil && f.moves != "" {
		r, err = f.readFlag(cmd, "--moves", fmt.Sprint(r.Start, " moves ", strings.Join(strings.Fields(f.moves), " ")), options)
	}
	if err != nil {
		return errors.New(f.tell(err))
	}
	return use(r)
}

// readFlag reads the one game in a flag's text, whose line numbers would mean nothing.
func (f *gameFlags) readFlag(cmd *cobra.Command, flag, text string, options record.Options) (*record.Record, error) {
	reader := record.NewReader(strings.NewReader(text), options)
	r, err := reader.Read()
	problems := reader.Warnings()
	if p, ok := errors.AsType[*record.Problem](err); ok {
		problems = append(problems, p)
	}
	for _, p := range problems {
		p.Line = 0
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	f.warn(cmd, flag, problems)
	if _, err := reader.Read(); !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("%s: this is more than one game", flag)
	}
	return r, nil
}
