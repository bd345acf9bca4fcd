package coach

import (
	"slices"

	"example.com/oware"
)

// puzzleEndgameSeeds is the most seeds on the board of an endgame.
const puzzleEndgameSeeds = 16

// PuzzleThemes reads off the board the themes of a solution, which is the whole of a game.
func PuzzleThemes(solved *oware.Game) []string {
	var themes []string
	tag := func(theme string, holds bool) {
		if holds && !slices.Contains(themes, theme) {
			themes = append(themes, theme)
		}
	}
	game := oware.NewGameFrom(solved.PositionAt(0), solved.Rules())
	first, stores := solved.Account(0), game.Position().Stores()
	tag("harvest", solved.Len() == 1 && first.Harvested() > 0)
	tag("quiet", first.Harvested() == 0)
	tag("restraint", first.Harvested() < puzzleThreat(game))
	tag("defence", puzzleDefends(game, first.Move))
	tag("combination", solved.Len() >= 5)
	tag("endgame", 48-stores[oware.South]-stores[oware.North] <= puzzleEndgameSeeds)
	tag("starvation", solved.Outcome().Ending == oware.Famine)
	tag("finish", solved.Outcome().Ending == oware.Majority)
	for n, move := range solved.Moves() {
		played := solved.Account(n)
		tag("feeding", puzzleRowEmpty(game.Position(), move.Side().Other()))
		for _, option := range game.Legal() {
			tag("grand-slam", len(scripted(game.Preview(option)).Cancelled) > 0)
		}
		if move.Side() == oware.South {
			tag("chain", len(played.Harvest) > 1)
			tag("lap", played.Skipped)
		} else {
			tag("sacrifice", played.Harvested() > 0 && PuzzleProfit(solved.PositionAt(0), played.After) < 0)
		}
		game = gameAfter(game, move)
	}
	slices.Sort(themes)
	return themes
}

// puzzleDefends reports whether a move is the only one that leaves no harvest.
func puzzleDefends(game *oware.Game, move oware.Move) bool {
	for _, option := range game.Legal() {
		if safe := puzzleThreat(gameAfter(game, option)) == 0; safe != (option == move) {
			return false
		}
	}
	return len(game.Legal()) > 1 && !scripted(game.Preview(move)).Outcome.Over()
}

func puzzleRowEmpty(p oware.Position, side oware.Side) bool {
	for pit := range oware.Pit(oware.Pits) {
		if pit.Side() == side && p.Seeds(pit) > 0 {
			return false
		}
	}
	return true
}
