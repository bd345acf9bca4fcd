package lesson

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// attempt is a legal move that a learner tries.
type attempt struct {
	oware.Account
	game  *oware.Game
	next  *oware.Game // with the move played
	words *locale.Catalogue
}

// mistake says what is wrong with a try, with any reply that shows it. It
// reads the board, so that what it says is true of that very move. A task that
// accepts every legal move needs none.
type mistake func(attempt) (text string, replies []oware.Move)

func missedPit(target string) mistake {
	return func(try attempt) (string, []oware.Move) {
		return try.words.T("mistake.landing", locale.With{"Landing": try.Landing(), "Target": target}), nil
	}
}

func noLap(try attempt) (string, []oware.Move) {
	return try.words.T("mistake.no-lap", locale.With{"Pit": try.Move, "Seeds": len(try.Sown)}), nil
}

func poorHarvest(try attempt) (string, []oware.Move) {
	landing := try.Landing()
	switch {
	case len(try.Cancelled) > 0:
		return try.words.T("mistake.grand-slam"), nil
	case len(try.Harvest) > 0:
		return try.words.T("mistake.small", locale.With{"Seeds": try.Harvested()}), nil
	case landing.Side() == oware.South:
		return try.words.T("mistake.own-row", locale.With{"Landing": landing}), nil
	}
	return try.words.T("mistake.count", locale.With{"Landing": landing, "Seeds": try.After.Seeds(landing)}), nil
}

func tooGenerous(try attempt) (string, []oware.Move) {
	return try.words.T("mistake.generous", locale.With{"Seeds": motif.SentAcross(try.Account)}), nil
}

func punished(try attempt) (string, []oware.Move) {
	reply, lost := motif.BiggestHarvest(try.next)
	return try.words.T("mistake.punished", locale.With{"Pit": reply, "Seeds": lost}), []oware.Move{reply}
}

func badTrade(try attempt) (string, []oware.Move) {
	if try.Harvested() == 0 {
		return poorHarvest(try)
	}
	reply, lost := motif.BiggestHarvest(try.next)
	return try.words.T("mistake.trade", locale.With{"Won": try.Harvested(), "Pit": reply, "Lost": lost}), []oware.Move{reply}
}

func noThreat(try attempt) (string, []oware.Move) {
	for _, reply := range try.next.Legal() {
		if _, seeds := motif.BiggestHarvest(motif.After(try.next, reply)); seeds == 0 {
			return try.words.T("mistake.escape", locale.With{"Pit": reply}), []oware.Move{reply}
		}
	}
	return poorHarvest(try)
}

func notGrown(big string) mistake {
	return func(try attempt) (string, []oware.Move) {
		if try.Move.String() == big {
			return try.words.T("mistake.early", locale.With{"Landing": try.Landing(), "Seeds": try.After.Seeds(try.Landing())}), nil
		}
		return try.words.T("mistake.not-grown", locale.With{"Pit": big}), nil
	}
}

func notStarved(try attempt) (string, []oware.Move) {
	if motif.SentAcross(try.Account) == 0 {
		waited := motif.After(try.next, try.next.Legal()[0])
		for _, move := range waited.Legal() {
			if motif.SentAcross(motif.Must(waited.Preview(move))) > 0 {
				return try.words.T("mistake.reach", locale.With{"Pit": move}), nil
			}
		}
	}
	return try.words.T("mistake.gift"), nil
}

func swallowed(try attempt) (string, []oware.Move) {
	if try.Harvested() > 0 {
		return badTrade(try)
	}
	return punished(try)
}

func noBait(try attempt) (string, []oware.Move) {
	reply, lost := motif.BiggestHarvest(try.next)
	if lost == 0 {
		return try.words.T("mistake.no-bait"), nil
	}
	return try.words.T("mistake.unpaid", locale.With{"Pit": reply, "Seeds": lost}), []oware.Move{reply}
}

func miscounted(try attempt) (string, []oware.Move) {
	if try.Skipped {
		return poorHarvest(try)
	}
	if kroo := ownKroo(try.game); kroo.State == motif.Ripe {
		return try.words.T("mistake.ripe", locale.With{"Size": kroo.Seeds, "End": kroo.Landing}), nil
	}
	left := try.kroo()
	return try.words.T("mistake.unripe", locale.With{"Size": left.Seeds, "End": left.Landing}), nil
}

func hasty(try attempt) (string, []oware.Move) {
	if motif.SentAcross(try.Account) > 0 {
		return try.words.T("mistake.gift"), nil
	}
	return try.words.T("mistake.hasty", locale.With{"Hand": motif.MovesInHand(try.next, oware.South)}), nil
}

func aimless(try attempt) (string, []oware.Move) {
	if _, lost := motif.BiggestHarvest(try.next); lost > 0 {
		return punished(try)
	}
	return try.words.T("mistake.aimless"), nil
}
