package review

import (
	"slices"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

func harvestReason(kind ReasonKind, inBetter bool, after int, a oware.Account) Reason {
	return Reason{Kind: kind, InBetter: inBetter, After: after, From: []oware.Pit{a.Move}, Pits: motif.Taken(a), Seeds: a.Harvested()}
}

// atOnce finds a harvest that the move passes over, or that the reply can make.
func (c comparison) atOnce() Reason {
	played, better := c.played[0], c.better[0]
	saved := exchange(c.game, better.Move) - exchange(c.game, played.Move)
	reply, otherwise := c.reply(c.played), c.reply(c.better)
	missed, given := better.Harvested()-played.Harvested(), reply.Harvested()-otherwise.Harvested()
	// A harvest that is on offer is the reason only if it is large, or the lines bear it out.
	matters := c.cost(netHorizon) >= leastHarvest || saved >= wastedSeeds
	taken := len(c.played) > 1 && c.played[1].Move.Side() != c.mover && c.played[1].Harvested() > 0
	switch {
	case missed > 0 && better.Outcome.Winner.Is(c.mover) && !played.Outcome.Winner.Is(c.mover),
		missed >= leastHarvest && (missed > given || missed == given && better.Harvested() >= reply.Harvested()) && (matters || c.cost(netHorizon) > 0):
		return harvestReason(MissedHarvest, true, 0, better)
	case given < leastHarvest, !taken && saved < wastedSeeds,
		!matters && c.cost(netHorizon) <= 0 && !reply.Outcome.Winner.Is(c.mover.Other()):
		return Reason{}
	}
	return c.lostAtOnce(reply)
}

// lostAtOnce tells the reply's harvest, unless the better move allows one as big.
func (c comparison) lostAtOnce(reply oware.Account) Reason {
	better, left := c.better[0], c.reply(c.better).Harvested()
	if left >= reply.Harvested() {
		return Reason{}
	}
	reason := harvestReason(GivesHarvest, false, 1, reply)
	if !better.Again {
		reason.Left = &left
	}
	threats := motif.Threats(c.game, c.mover.Other())
	if i := slices.IndexFunc(threats, func(a oware.Account) bool { return a.Move == reply.Move && a.Landing() == reply.Landing() }); i >= 0 {
		reason.Kind, reason.Parry = IgnoresThreat, motif.AnswerTo(c.game, threats[i], better.Move)
	}
	if len(reply.Sown) >= motif.KrooSeeds {
		reason.Kind = LetsBigPit
	}
	return reason
}

// reply is the biggest harvest that answers a line's first move.
func (c comparison) reply(line []oware.Account) oware.Account {
	if line[0].Again {
		return oware.Account{}
	}
	return motif.Threat(c.board(line, 1), c.mover.Other())
}

func (c comparison) soon() Reason { return c.later(harvestHorizon, netHorizon) }
func (c comparison) far() Reason  { return c.later(shownMoves, farHorizon) }

// later finds the harvest, some moves away, that does most to make one line cost seeds.
func (c comparison) later(reach, horizon int) Reason {
	if c.cost(horizon) < leastHarvest {
		return Reason{}
	}
	given, lostAt := surplus(c.played, c.better, c.mover.Other(), reach, horizon)
	missed, wonAt := surplus(c.better, c.played, c.mover, reach, horizon)
	switch {
	case given >= leastHarvest && given >= missed:
		return c.lostLater(lostAt)
	case missed < leastHarvest, wonAt == 0 && c.better[0].Harvested() <= c.played[0].Harvested():
		return Reason{}
	case wonAt == 0:
		return harvestReason(MissedHarvest, true, 0, c.better[0])
	case motif.Sacrifice(c.better[:wonAt+1]):
		reason := harvestReason(MissedSacrifice, true, wonAt, c.better[wonAt])
		reason.Better[1] = motif.Harvests(c.better[:wonAt])[c.mover.Other()]
		return reason
	}
	return harvestReason(MissedLater, true, wonAt, c.better[wonAt])
}

// surplus is how many more seeds a side harvests in one line than in the other, and where its biggest
// harvest is within reach. A harvest that the other line has too tells nothing.
func surplus(line, other []oware.Account, side oware.Side, reach, horizon int) (seeds, at int) {
	line, other, biggest := within(line, horizon), within(other, horizon), 0
	for i, a := range within(line, reach) {
		shared := slices.ContainsFunc(other, func(b oware.Account) bool {
			return a.Move == b.Move && b.Harvested() >= a.Harvested() && a.Landing() == b.Landing()
		})
		if a.Move.Side() == side && a.Harvested() > biggest && !shared {
			biggest, at = a.Harvested(), i
		}
	}
	return min(biggest, motif.Harvests(line)[side]-motif.Harvests(other)[side]), at
}

func (c comparison) lostLater(at int) Reason {
	harvest := c.played[at]
	if at == 1 {
		return c.lostAtOnce(harvest)
	}
	if len(harvest.Sown) >= motif.KrooSeeds {
		return harvestReason(LetsBigPit, false, at, harvest)
	}
	if at >= 3 && c.played[at-1].Move.Side() == c.mover {
		first, second, found := motif.DoubleThreat(c.board(c.played, at-1))
		if found && (harvest.Move == first.Move || harvest.Move == second.Move) {
			return Reason{Kind: AllowsDouble, After: at - 1, From: []oware.Pit{first.Move, second.Move}, Pits: []oware.Pit{first.Landing(), second.Landing()}}
		}
	}
	return harvestReason(GivesHarvest, false, at, harvest)
}

// ending finds a famine or a circle that decides one line and not the other.
func (c comparison) ending() Reason {
	played, better, opponent := within(c.played, endHorizon), within(c.better, endHorizon), c.mover.Other()
	worse, best := played[len(played)-1].Outcome, better[len(better)-1].Outcome
	lead := func(o oware.Outcome) int { return o.Score[c.mover] - o.Score[opponent] }
	switch {
	case worse.Over() && best.Over() && lead(worse) >= lead(best):
	case motif.Starves(played, c.mover) && lead(worse) <= 0:
		return Reason{Kind: IntoFamine, After: len(played), Seeds: worse.Gathered[opponent]}
	case motif.Starves(better, opponent) && lead(best) >= 0:
		return Reason{Kind: MissedFamine, InBetter: true, After: len(better), Seeds: best.Gathered[c.mover]}
	case worse.Ending == oware.Repetition && lead(worse) <= 0:
		return Reason{Kind: IntoCircle, After: len(played), Played: [2]int{worse.Score[c.mover], worse.Score[opponent]}}
	}
	return Reason{}
}

// missedThreat finds a threat that only the better move makes.
func (c comparison) missedThreat() Reason {
	made := motif.ThreatsMade(c.game, c.better[0].Move)
	if len(made) == 0 || motif.Threat(c.board(c.played, 1), c.mover).Harvested() > 0 || !c.keepsSeeds() {
		return Reason{}
	}
	return harvestReason(MissedThreat, true, 1, made[0])
}
