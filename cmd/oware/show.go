package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oware"
)

func newShowCommand() *cobra.Command {
	var flags gameFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show",
		Short:   "Draw the board and say how the game stands",
		Example: "  oware show --moves FfCb",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			game, err := flags.game(oware.Abapa)
			if err != nil {
				return err
			}
			return printResult(cmd.OutOrStdout(), asJSON, newGameJSON(game), drawBoard(game.Position())+"\n"+describeGame(game))
		},
	}
	flags.register(cmd)
	registerJSONFlag(cmd, &asJSON)
	return cmd
}

type gameJSON struct {
	Position oware.Position `json:"position"`
	Legal    []oware.Move   `json:"legal"`
	Ending   *oware.Ending  `json:"ending"`
	Score    [2]int         `json:"score"`
	Winner   *oware.Winner  `json:"winner"`
	Moves    string         `json:"moves"`
	Rules    oware.Rules    `json:"rules"`
}

func newGameJSON(game *oware.Game) gameJSON {
	o := game.Outcome()
	return gameJSON{
		game.Position(), game.Legal(), orNull(o.Ending), o.Score, orNull(o.Winner), oware.Letters(game.Moves()), game.Rules(),
	}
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
		text := fmt.Sprintf("%s to move: %s.", sideName(game.Position().Turn()), spaced(game.Legal()))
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
	if o.Ending == oware.Time {
		how = "on time"
	}
	return fmt.Sprintf("%s %s: South %d, North %d.", verdict, how, o.Score[oware.South], o.Score[oware.North])
}
