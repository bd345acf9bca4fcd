package review

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// A fact about the position is as often true of a good move as of a bad one. So each
// of these is a reason only if the engine's lines still show it some moves later.
const (
	tempoHorizon = 4
	homeHorizon  = 6
)

// kroo finds a kroo of the mover's that the move wastes, or that only the better move builds.
func (c comparison) kroo() Reason {
	for pit := range oware.Pit(oware.Pits) {
		if pit.Side() != c.mover {
			continue
		}
		played, better := motif.ChangeTo(c.game, pit, c.played[0].Move), motif.ChangeTo(c.game, pit, c.better[0].Move)
		from := []oware.Pit{pit}
		switch {
		case played == better, !c.keepsSeeds():
		case played == motif.KrooSown && c.played[0].Harvested() == 0:
			return Reason{Kind: SpendsKroo, From: from, Seeds: len(c.played[0].Sown)}
		case played == motif.KrooOverfilled:
			k, _ := motif.KrooAt(c.board(c.played, 1), pit)
			return Reason{Kind: OverfillsKroo, After: 1, From: from, Pits: []oware.Pit{k.Landing}, Seeds: k.Seeds}
		case better == motif.KrooBuilt:
			return Reason{Kind: MissedKroo, InBetter: true, After: 1, Pits: from, Seeds: c.better[0].After.Seeds(pit)}
		}
	}
	return Reason{}
}

// A measure counts something that a side would rather have more of.
type measure func(*oware.Game, oware.Side) int

func atHome(game *oware.Game, side oware.Side) int { return motif.AtHome(game.Position(), side) }

// counted measures both sides after so many moves of each line, and gives how much greater the mover's lead is in the better one.
func (c comparison) counted(kind ReasonKind, count measure, moves int) (reason Reason, gain int) {
	if min(len(c.played), len(c.better)) < moves {
		return reason, 0
	}
	played, better := c.board(c.played, moves), c.board(c.better, moves)
	if played.Outcome().Over() || better.Outcome().Over() || played.Position().Turn() != better.Position().Turn() {
		return reason, 0
	}
	reason = Reason{Kind: kind, After: moves}
	for i, side := range []oware.Side{c.mover, c.mover.Other()} {
		reason.Played[i], reason.Better[i] = count(played, side), count(better, side)
	}
	return reason, reason.Better[0] - reason.Better[1] - reason.Played[0] + reason.Played[1]
}

// ahead is the reason that a count gives, if the better line gains at least so much by it.
func (c comparison) ahead(kind ReasonKind, count measure, moves, least int) Reason {
	if reason, gain := c.counted(kind, count, moves); gain >= least {
		return reason
	}
	return Reason{}
}

// tempoAtOnce finds moves in hand that the move itself loses, and that do not come back.
func (c comparison) tempoAtOnce() Reason {
	if _, gain := c.counted(LosesTempo, motif.MovesInHand, tempoHorizon); gain <= 0 {
		return Reason{}
	}
	return c.ahead(LosesTempo, motif.MovesInHand, 1, 2)
}

func (c comparison) tempo() Reason { return c.ahead(LosesTempo, motif.MovesInHand, tempoHorizon, 3) }

// seedsAtHome asks for a gain of six, which is three seeds in the other row.
func (c comparison) seedsAtHome() Reason { return c.ahead(EmptiesRow, atHome, homeHorizon, 6) }
func (c comparison) choices() Reason     { return c.ahead(LosesChoice, motif.FilledPits, tempoHorizon, 2) }

// keepsSeeds reports that the better line leaves the mover more seeds, at home and in store together.
func (c comparison) keepsSeeds() bool {
	moves := min(netHorizon, len(c.played), len(c.better))
	held := func(line []oware.Account) int {
		p := line[moves-1].After
		return motif.AtHome(p, c.mover) + p.Stores()[c.mover]
	}
	return held(c.better) > held(c.played)
}

// sentAcross finds that the move hands over seeds that the better one keeps at home.
func (c comparison) sentAcross() Reason {
	played, better := motif.SentAcross(c.played[0]), motif.SentAcross(c.better[0])
	if played-better < 2 && (played == 0 || better > 0) || c.played[0].Harvested() > 0 || !c.keepsSeeds() {
		return Reason{}
	}
	return Reason{Kind: SendsAcross, From: []oware.Pit{c.played[0].Move}, Played: [2]int{played}, Better: [2]int{better}}
}
