package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

func newShowCommand() *cobra.Command {
	var flags gameFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show [GAME]",
		Short:   "Draw the board and say how the game stands",
		Long:    "Draw the board and say how the game stands, for each game in a file.",
		Example: "  oware show --moves FfCb\n  oware show games.ogn --json",
		RunE: func(cmd *cobra.Command, args []string) error {
			gap := ""
			return flags.eachRecord(cmd, args, func(r *record.Record) error {
				game, err := r.Game()
				if err != nil {
					return err
				}
				text := gap + heading(r) + drawBoard(game.Position()) + "\n" + describeGame(game)
				gap = "\n"
				return printResult(cmd.OutOrStdout(), asJSON, newGameJSON(game, r.Tags), text)
			})
		},
	}
	flags.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

type gameJSON struct {
	Position oware.Position    `json:"position"`
	Legal    []oware.Move      `json:"legal"`
	Ending   *oware.Ending     `json:"ending"`
	Score    [2]int            `json:"score"`
	Winner   *oware.Winner     `json:"winner"`
	Moves    string            `json:"moves"`
	Rules    oware.Rules       `json:"rules"`
	Tags     map[string]string `json:"tags,omitempty"`
}

func newGameJSON(game *oware.Game, tags []record.Tag) gameJSON {
	o, byName := game.Outcome(), map[string]string{}
	for _, tag := range tags {
		byName[tag.Name] = tag.Value
	}
	return gameJSON{
		game.Position(), game.Legal(), orNull(o.Ending), o.Score, orNull(o.Winner), oware.Letters(game.Moves()), game.Rules(), byName,
	}
}

// heading names the players and the occasion, if the record does.
func heading(r *record.Record) string {
	parts := []string{"", r.Tag("Event"), r.Tag("Date")}
	if south, north := r.Tag("South"), r.Tag("North"); south+north != "" {
		parts[0] = fmt.Sprintf("%s (South) against %s (North)", cmp.Or(south, "?"), cmp.Or(north, "?"))
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return ""
	}
	return strings.Join(parts, ", ") + "\n\n"
}

func drawBoard(p oware.Position) string {
	var north, south strings.Builder
	for column := range oware.Pit(oware.Pits / 2) {
		fmt.Fprintf(&north, "│ %2d ", p.Seeds(oware.Pits-1-column))
		fmt.Fprintf(&south, "│ %2d ", p.Seeds(column))
	}
	return fmt.Sprintf(`   f    e    d    c    b    a
┌────┬────┬────┬────┬────┬────┐
%s│  North %2d
├────┼────┼────┼────┼────┼────┤
%s│  South %2d
└────┴────┴────┴────┴────┴────┘
   A    B    C    D    E    F
`, &north, p.Stores()[oware.North], &south, p.Stores()[oware.South])
}

func describeGame(game *oware.Game) string {
	return fmt.Sprintf("%v, %v rules, after %s.\n%s", game.Position(), game.Rules(), counted(game.Len(), "move"), standing(game))
}

// standing says who has won and how, or who is to move.
func standing(game *oware.Game) string {
	o := game.Outcome()
	winner := oware.South
	if o.Winner == oware.NorthWins {
		winner = oware.North
	}
	if !o.Over() {
		text := fmt.Sprintf("%s to move: %s.", sideName(game.Position().Turn()), locale.Spaced(game.Legal()))
		if o.Winner != "" {
			text += fmt.Sprintf(" %s has won with %d seeds, and play goes on for the margin.", sideName(winner), o.Score[winner])
		}
		if game.Repeated() {
			text += " The position has repeated, so the players may agree to stop."
		}
		return text
	}
	verdict, how := sideName(winner)+" wins", "by "+string(o.Ending)
	if o.Winner == oware.Draw {
		verdict = "Drawn"
	}
	switch o.Ending {
	case oware.Time:
		how = "on time"
	case oware.AgreedDraw:
		how = "by consent"
	}
	return fmt.Sprintf("%s %s: South %d, North %d.", verdict, how, o.Score[oware.South], o.Score[oware.North])
}
