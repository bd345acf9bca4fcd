package review

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// Idea says what the first move of a good line does, without naming a pit.
func Idea(game *oware.Game, line []oware.Move, words *locale.Catalogue) string {
	id, seeds := ideaOf(game, line)
	return words.T("idea."+id, locale.With{"Count": seeds})
}

func ideaOf(game *oware.Game, moves []oware.Move) (id string, seeds int) {
	line, mover := motif.Accounts(game, moves), moves[0].Side()
	first, after, soon := line[0], motif.After(game, moves[0]), within(line, harvestHorizon)
	safe := func(game *oware.Game) bool { return motif.Threat(game, mover.Other()).Harvested() == 0 }
	another := func(does func(oware.Move) bool) bool { return slices.ContainsFunc(game.Legal(), does) }
	_, _, double := motif.DoubleThreat(after)
	made, harvest := motif.ThreatsMade(game, first.Move), motif.FirstHarvest(soon, mover)
	switch {
	case len(game.Legal()) == 1:
		return "forced", 0
	case first.Harvested() > 0:
		return "harvest", first.Harvested()
	case motif.Starves(within(line, endHorizon), mover.Other()):
		return "starve", 0
	case double && len(made) > 0:
		return "double", 0
	case !safe(game) && safe(after):
		return "parry", motif.Threat(game, mover.Other()).Harvested()
	case harvest > 0 && motif.Sacrifice(soon) && soon[1].Harvested() > 0: // a later loss would not help to find the move
		return "sacrifice", 0
	case len(made) > 0:
		return "threat", made[0].Harvested()
	case harvest > 0 && motif.NetGain(within(line, netHorizon), mover) > 0:
		return "prepare", soon[harvest].Harvested()
	case safe(after) && another(func(m oware.Move) bool { return !safe(motif.After(game, m)) }):
		return "safe", 0
	case motif.SentAcross(first) == 0 && another(func(m oware.Move) bool { return motif.SentAcross(motif.Must(game.Preview(m))) > 0 }):
		return "home", 0
	}
	return "plain", 0
}
