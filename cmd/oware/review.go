package main

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/front/report"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/system/atomicfile"
	"example.com/oware/record"
)

const maxReviewNodes = 1_000_000_000

type reviewer struct {
	gameFlags
	tables          tablesFlag
	nodes           uint64
	html, ogn, lang string
	asJSON          bool
}

func newReviewCommand() *cobra.Command {
	var f reviewer
	cmd := &cobra.Command{
		Use:     "review [GAME]",
		Short:   "Find the mistakes of a whole game",
		Long:    "Judge every move of a game, and explain its inaccuracies, mistakes and blunders.",
		Example: "  oware review game.ogn --html review.html --ogn annotated.ogn",
		RunE:    f.run,
	}
	f.register(cmd)
	f.tables.register(cmd)
	cmd.Flags().Uint64Var(&f.nodes, "nodes", review.UsualNodes, "nodes for each position")
	cmd.Flags().StringVar(&f.html, "html", "", "also write a self-contained web page to this `file`")
	cmd.Flags().StringVar(&f.ogn, "ogn", "", "also write the annotated record to this `file`")
	registerLangFlag(cmd, &f.lang)
	registerJSONFlag(cmd, &f.asJSON)
	return cmd
}

func (f *reviewer) run(cmd *cobra.Command, args []string) error {
	if f.nodes < 1 || f.nodes > maxReviewNodes {
		return cli.Usagef("--nodes must be from 1 to %d", maxReviewNodes)
	}
	lang, words, err := parseLangFlag(f.lang)
	if err != nil {
		return err
	}
	f.words = words
	if isInput(cmd, args, f.html) {
		return errors.New("--html: that would replace the record itself; name another file")
	}
	var games []report.Game
	failed := f.eachRecord(cmd, args, func(r *record.Record) error {
		g, err := f.review(cmd, r)
		if err != nil {
			return err
		}
		if f.html+f.ogn != "" {
			games = append(games, g)
		}
		return printResult(cmd.OutOrStdout(), f.asJSON, newReviewJSON(g.Review, g.Voice(words)), g.Text(words))
	})
	if failed != nil && (!errors.Is(failed, cli.ErrReported) || len(games) == 0) {
		return failed
	}
	if f.html != "" {
		err = atomicfile.Write(f.html, func(w io.Writer) error { return report.Page(w, games, lang, words) })
	}
	if f.ogn != "" && err == nil {
		if partial := failed != nil || f.number > 0 || f.before != ""; partial && isInput(cmd, args, f.ogn) {
			return errors.New("--ogn: that would drop the file's other games or moves; name another file")
		}
		err = f.writeRecords(games, words)
	}
	if err != nil {
		return err
	}
	return failed
}

func (f *reviewer) review(cmd *cobra.Command, r *record.Record) (report.Game, error) {
	game, err := r.Game()
	if err != nil {
		return report.Game{}, err
	}
	ctx, stop := cli.Interruptible(cmd)
	defer stop()
	progress := cli.NewProgress(cmd.ErrOrStderr())
	defer progress.Clear()
	review, err := review.Of(ctx, game, review.Options{
		Nodes: f.nodes, Tables: f.tables.usable(cmd, game.Rules()), Threads: runtime.GOMAXPROCS(0),
		Progress: func(done float64, _ *review.Found) { progress.Set("Reviewing: %.0f%%", 100*done) },
	})
	if ctx.Err() != nil {
		err = context.Canceled
	}
	return report.Game{Review: review, Record: r}, err
}

func (f *reviewer) writeRecords(games []report.Game, words *locale.Catalogue) error {
	return atomicfile.Write(f.ogn, func(w io.Writer) error {
		writer := record.NewWriter(w, record.OGN)
		for _, g := range games {
			g.Annotate(g.Record, words)
			if err := writer.Write(g.Record); err != nil {
				return err
			}
		}
		return nil
	})
}

// isInput reports that the games are read from a file, by name or as standard input.
func isInput(cmd *cobra.Command, args []string, path string) bool {
	output, err := os.Stat(path)
	if err != nil || len(args) == 0 || !output.Mode().IsRegular() {
		return false
	}
	input, err := os.Stat(args[0])
	if stdin, isFile := cmd.InOrStdin().(*os.File); isFile && args[0] == "-" {
		input, err = stdin.Stat()
	}
	return err == nil && os.SameFile(input, output)
}

type reviewedMoveJSON struct {
	Move        oware.Move        `json:"move"`
	Best        oware.Move        `json:"best"`
	Loss        float64           `json:"loss"`
	Verdict     review.Verdict    `json:"verdict"`
	Line        string            `json:"line,omitempty"`
	Reason      review.ReasonKind `json:"reason,omitempty"`
	Explanation string            `json:"explanation,omitempty"`
}

type reviewJSON struct {
	Accuracy [2]*float64        `json:"accuracy"`
	Chances  []float64          `json:"chances"`
	Moves    []reviewedMoveJSON `json:"moves"`
	Nodes    uint64             `json:"nodes"`
	Tables   *int               `json:"tables"`
}

func newReviewJSON(r *review.Review, voice review.Voice) reviewJSON {
	moves := make([]reviewedMoveJSON, len(r.Moves))
	for n, m := range r.Moves {
		moves[n] = reviewedMoveJSON{Move: m.Played[0], Best: m.Better[0], Loss: m.Loss, Verdict: m.Verdict}
		if m.Verdict.IsFault() {
			moves[n].Line, moves[n].Reason, moves[n].Explanation = oware.Letters(m.Better), m.Reason.Kind, m.Explain(voice)
		}
	}
	object := reviewJSON{Accuracy: r.Accuracy, Chances: r.Chances, Moves: moves, Nodes: r.Nodes}
	if r.TableSeeds >= 0 {
		object.Tables = &r.TableSeeds
	}
	return object
}
