package review

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// Praise tells the best thing that a side did, and after how many moves. With no sound choice to praise, the text is empty.
func (r *Review) Praise(side oware.Side, v Voice) (after int, text string) {
	game, most := r.Instead(0, nil), 0
	for n, m := range r.Moves {
		move := m.Played[0]
		if move.Side() == side && (m.Verdict == Best || m.Verdict == Good) && !m.pardoned {
			if id, seeds, merit := m.merit(game); merit > most {
				facts := v.players(side)
				facts["Move"], facts["Count"] = game.MoveNumber(n)+" "+move.String(), seeds
				after, text, most = n, v.T(id, facts), merit
			}
		}
		game = motif.After(game, move)
	}
	return after, text
}

// merit gives the message that praises a sound move, the seeds that it speaks of, and how much it deserves.
func (m Move) merit(game *oware.Game) (id string, seeds, merit int) {
	move := m.Played[0]
	a, after, opponent := motif.Must(game.Preview(move)), motif.After(game, move), move.Side().Other()
	if len(m.Good) == 1 {
		merit = 3
	}
	_, _, double := motif.DoubleThreat(after)
	threatened := motif.Threat(game, opponent).Harvested()
	switch {
	case a.Harvested() > 0 && exchange(game, move) > 0 && a.Skipped:
		return "praise.kroo", a.Harvested(), merit + a.Harvested() + 2
	case a.Harvested() > 0 && exchange(game, move) > 0:
		return "praise.harvest", a.Harvested(), merit + a.Harvested()
	case double && !a.Again && len(motif.ThreatsMade(game, move)) > 0:
		return "praise.double", 0, merit + 4
	case threatened > 0 && !a.Outcome.Over() && motif.Threat(after, opponent).Harvested() == 0:
		return "praise.parry", threatened, merit + threatened
	case merit > 0:
		return "praise.only", 0, merit
	case m.Verdict == Best:
		return "praise.best", 0, 1
	}
	return "", 0, 0
}
