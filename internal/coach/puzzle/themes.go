package puzzle

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/core/board"
)

// endgameSeeds is the most seeds on the board of an endgame.
const endgameSeeds = 16

// Themes are all that ThemesOf gives, in the order in which to offer them.
var Themes = []string{
	"harvest", "chain", "threat", "double-threat", "defence", "quiet", "restraint", "kroo", "lap",
	"sacrifice", "combination", "feeding", "starvation", "grand-slam", "finish", "endgame",
}

// ThemesOf reads off the board the themes of a solution, which is the whole of a game.
func ThemesOf(solved *oware.Game) []string {
	var themes []string
	tag := func(theme string, holds bool) {
		if holds && !slices.Contains(themes, theme) {
			themes = append(themes, theme)
		}
	}
	game := oware.NewGameFrom(solved.PositionAt(0), solved.Rules())
	first := solved.Account(0)
	tag("harvest", solved.Len() == 1 && first.Harvested() > 0)
	tag("quiet", first.Harvested() == 0)
	tag("restraint", first.Harvested() < threat(game))
	tag("defence", defends(game, first.Move))
	tag("combination", solved.Len() >= 5)
	tag("endgame", board.Board(game.Position()).InPlay() <= endgameSeeds)
	tag("starvation", solved.Outcome().Ending == oware.Famine)
	tag("finish", solved.Outcome().Ending == oware.Majority)
	for n, move := range solved.Moves() {
		played := solved.Account(n)
		tag("feeding", motif.MustFeed(game.Position()))
		for _, option := range game.Legal() {
			tag("grand-slam", len(motif.Must(game.Preview(option)).Cancelled) > 0)
		}
		if move.Side() == oware.South {
			tag("chain", len(played.Harvest) > 1)
			tag("lap", played.Skipped)
			tag("kroo", turnsOnAKroo(game, played))
			if n+1 < solved.Len() && played.Harvested() == 0 {
				_, _, double := motif.DoubleThreat(motif.After(game, move))
				made := len(motif.ThreatsMade(game, move)) > 0
				tag("threat", made)
				tag("double-threat", made && double)
			}
		} else {
			tag("sacrifice", played.Harvested() > 0 && Profit(solved.PositionAt(0), played.After) < 0)
		}
		game = motif.After(game, move)
	}
	slices.Sort(themes)
	return themes
}

// turnsOnAKroo reports whether a move harvests with a kroo of South's, ripens one, or spoils one of North's.
func turnsOnAKroo(game *oware.Game, played oware.Account) bool {
	return slices.ContainsFunc(motif.Kroos(game), func(k motif.Kroo) bool {
		change := motif.ChangeTo(game, k.Pit, played.Move)
		if k.Pit.Side() == oware.North {
			return k.State == motif.Ripe && change != ""
		}
		return change == motif.KrooRipened || change == motif.KrooSown && played.Harvested() > 0
	})
}

// defends reports whether a move is the only one that leaves no harvest.
func defends(game *oware.Game, move oware.Move) bool {
	for _, option := range game.Legal() {
		if safe := threat(motif.After(game, option)) == 0; safe != (option == move) {
			return false
		}
	}
	return len(game.Legal()) > 1 && !motif.Must(game.Preview(move)).Outcome.Over()
}
