package main

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/engine"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/core/search"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/locale"
)

const defaultAnalysisTime = 2 * time.Second

type analyser struct {
	limits  engine.Limits
	options engine.Options
	tables  tablesFlag
	asJSON  bool
}

func newAnalyseCommand() *cobra.Command {
	var flags gameFlags
	var a analyser
	cmd := &cobra.Command{
		Use:     "analyse [GAME]",
		Aliases: []string{"analyze"},
		Short:   "Score every legal move",
		Long: "Score every legal move, until the first limit is reached: two seconds if none\n" +
			"is given. Ctrl-C prints what has been found so far.",
		Example: "  oware analyse --moves FfCb --time 5s",
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := a.checkFlags(cmd); err != nil {
				return err
			}
			return flags.eachGame(cmd, args, func(game *oware.Game) error { return a.analyse(cmd, game) })
		},
	}
	flags.register(cmd)
	cmd.Flags().DurationVar(&a.limits.Time, "time", 0, "search for this long, as in 500ms or 10s")
	cmd.Flags().Uint64Var(&a.limits.Nodes, "nodes", 0, "search this many nodes")
	cmd.Flags().IntVar(&a.limits.Depth, "depth", 0, "search to this depth")
	cmd.Flags().IntVar(&a.options.Threads, "threads", 1, "threads to search with")
	cmd.Flags().IntVar(&a.options.HashMB, "hash", 64, "hash table size in MB")
	a.tables.register(cmd)
	registerJSONFlag(cmd, &a.asJSON)
	return cmd
}

func (a *analyser) checkFlags(cmd *cobra.Command) error {
	positive := map[string]bool{"time": a.limits.Time > 0, "nodes": a.limits.Nodes > 0, "depth": a.limits.Depth > 0}
	limited := false
	for name, ok := range positive {
		if cmd.Flags().Changed(name) && !ok {
			return cli.Usagef("--%s must be above 0", name)
		}
		limited = limited || ok
	}
	if !limited {
		a.limits.Time = defaultAnalysisTime
	}
	if a.options.Threads < 1 || a.options.Threads > search.MaxThreads {
		return cli.Usagef("--threads must be from 1 to %d", search.MaxThreads)
	}
	if a.options.HashMB < 1 || a.options.HashMB > search.MaxHashMB {
		return cli.Usagef("--hash must be from 1 to %d", search.MaxHashMB)
	}
	return nil
}

type analysisJSON struct {
	Best  *oware.Move `json:"best"`
	Nodes uint64      `json:"nodes"`
	Depth int         `json:"depth"`
	Moves []lineJSON  `json:"moves"`
}

type lineJSON struct {
	Move     oware.Move `json:"move"`
	Expected float64    `json:"expected"`
	Line     string     `json:"line"`
	Forced   int        `json:"forced,omitempty"`
	Margin   *int       `json:"margin,omitempty"`
	Table    *tableJSON `json:"table,omitempty"`
	Book     *bookJSON  `json:"book,omitempty"`
}

type bookJSON struct {
	Expected float64 `json:"expected"`
	Chosen   bool    `json:"chosen"`
}

const bookNote = "The opening book was searched beforehand; * marks a move that it plays."

func (a *analyser) analyse(cmd *cobra.Command, game *oware.Game) error {
	if game.Outcome().Over() {
		text := "The game is over. " + standing(game)
		if game.Len() > 0 {
			text += "\nTry oware review, or an earlier position, as in --before " + game.MoveNumber(game.Len()-1)
		}
		return printResult(cmd.OutOrStdout(), a.asJSON, analysisJSON{Moves: []lineJSON{}}, text)
	}
	ctx, stop := cli.Interruptible(cmd)
	defer stop()
	a.limits.Tables = a.tables.usable(cmd, game.Rules())
	progress := cli.NewProgress(cmd.ErrOrStderr())
	found, err := engine.New(a.options).Analyse(ctx, game, a.limits, func(so engine.Analysis) {
		progress.Set("Depth %d: %s", so.Depth, describeLine(so.Lines[0], ""))
	})
	progress.Clear()
	if err != nil {
		return err
	}
	object, text := reportAnalysis(game, found, a.limits.Tables)
	if err := printResult(cmd.OutOrStdout(), a.asJSON, object, text); err != nil || ctx.Err() == nil {
		return err
	}
	return errEnough
}

func reportAnalysis(game *oware.Game, found engine.Analysis, tables *endgame.Tables) (analysisJSON, string) {
	object := analysisJSON{Best: &found.Lines[0].Moves[0], Nodes: found.Nodes, Depth: found.Depth}
	p, lines := game.Position(), think.Annotate(game, found.Lines, tables)
	heading, footnote := "", ""
	if lines[0].Table != nil {
		heading, footnote = "Table, South-North  ", "\n"+tableCaveat
	} else if lines[0].Book != nil {
		heading, footnote = "Book      ", "\n"+bookNote
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nMove  For %s     %sLine\n", drawBoard(p), sideName(p.Turn()), heading)
	for _, line := range lines {
		entry, column := newLineJSON(line.Line), ""
		if line.Table != nil {
			entry.Table, column = new(newTableJSON(line.Table.Value, p)), describeValue(line.Table.Value, p)
		} else if line.Book != nil {
			entry.Book, column = &bookJSON{expected(line.Book.Score), line.Book.Chosen}, percentage(line.Book.Score)
			if line.Book.Chosen {
				column += " *"
			}
		}
		object.Moves = append(object.Moves, entry)
		fmt.Fprintln(&text, describeLine(line.Line, fmt.Sprintf("%-*s", len(heading), column)))
	}
	fmt.Fprintf(&text, "\nDepth %d, %s nodes in %.2f s.%s", found.Depth, thousands(found.Nodes), found.Elapsed.Seconds(), footnote)
	return object, text.String()
}

func expected(score engine.Score) float64 { return math.Round(score.Expected()*1e4) / 1e4 }

// percentage stops short of 0 and 100, since only a forced end is certain.
func percentage(score engine.Score) string {
	return fmt.Sprintf("%4.1f%%", max(0.1, min(99.9, 100*score.Expected())))
}

func newLineJSON(line engine.Line) lineJSON {
	object := lineJSON{Move: line.Moves[0], Expected: expected(line.Score), Line: oware.Letters(line.Moves)}
	object.Forced, _ = line.Score.Forced()
	if margin, ok := line.Score.Margin(); ok {
		object.Margin = &margin
	}
	return object
}

func describeLine(line engine.Line, column string) string {
	shownMoves := 28 - len(column)/2 // they fill 80 columns
	worth := percentage(line.Score)
	if moves, ok := line.Score.Forced(); ok && moves > 0 {
		worth = fmt.Sprint("wins in ", moves)
	} else if ok {
		worth = fmt.Sprint("loses in ", -moves)
	} else if margin, ok := line.Score.Margin(); ok {
		worth = fmt.Sprintf("%+d seeds", margin)
	}
	shown := line.Moves[:min(len(line.Moves), shownMoves)]
	return fmt.Sprintf("%-5v %-13s %s%s", line.Moves[0], worth, column, locale.Spaced(shown))
}
