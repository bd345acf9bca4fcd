package motif

import (
	"slices"

	"example.com/oware"
)

// withTurn returns the game as it would be if a side were to move.
func withTurn(game *oware.Game, side oware.Side) *oware.Game {
	p := game.Position()
	if p.Turn() == side || game.Outcome().Over() {
		return game
	}
	var pits [oware.Pits]int
	for pit := range pits {
		pits[pit] = p.Seeds(oware.Pit(pit))
	}
	return oware.NewGameFrom(Must(oware.NewPosition(pits, p.Stores(), side)), game.Rules())
}

// Threats are the harvests that a side could make if it were to move, the biggest first.
func Threats(game *oware.Game, side oware.Side) (threats []oware.Account) {
	game = withTurn(game, side)
	for _, move := range game.Legal() {
		if a := Must(game.Preview(move)); a.Harvested() > 0 {
			threats = append(threats, a)
		}
	}
	slices.SortStableFunc(threats, func(a, b oware.Account) int { return b.Harvested() - a.Harvested() })
	return threats
}

// Threat is the biggest of a side's threats. With none, it harvests nothing.
func Threat(game *oware.Game, side oware.Side) oware.Account {
	if threats := Threats(game, side); len(threats) > 0 {
		return threats[0]
	}
	return oware.Account{}
}

// BiggestHarvest is the most that the side to move can harvest at once, and the move that does.
func BiggestHarvest(game *oware.Game) (best oware.Move, seeds int) {
	threat := Threat(game, game.Position().Turn())
	return threat.Move, threat.Harvested()
}

// Taken lists the pits that a move harvests.
func Taken(a oware.Account) (pits []oware.Pit) {
	for _, haul := range a.Harvest {
		pits = append(pits, haul.Pit)
	}
	return pits
}

// ThreatsMade are the mover's threats after a move that were not there before it.
func ThreatsMade(game *oware.Game, move oware.Move) []oware.Account {
	old := Threats(game, move.Side())
	return slices.DeleteFunc(Threats(After(game, move), move.Side()), func(a oware.Account) bool {
		return slices.ContainsFunc(old, func(b oware.Account) bool { return a.Move == b.Move && a.Harvested() <= b.Harvested() })
	})
}

// DoubleThreat finds two threats against the side to move that land in different pits, when no move stops every harvest.
func DoubleThreat(game *oware.Game) (first, second oware.Account, found bool) {
	attacker := game.Position().Turn().Other()
	threats := Threats(game, attacker)
	other := slices.IndexFunc(threats, func(a oware.Account) bool { return a.Landing() != threats[0].Landing() })
	if other < 0 || slices.ContainsFunc(game.Legal(), func(m oware.Move) bool { return Threat(After(game, m), attacker).Harvested() == 0 }) {
		return first, second, false
	}
	return threats[0], threats[other], true
}

// Answer is what a move does about a threat.
type Answer string

// The answers.
const (
	Ignored    Answer = "ignored"    // the same pit still harvests
	Moved      Answer = "moved"      // the target was sown
	Overloaded Answer = "overloaded" // the target got too many seeds
	Spoiled    Answer = "spoiled"    // the attacker's count was changed
	Prevented  Answer = "prevented"  // in some other way, such as by the grand slam
)

// AnswerTo says how a move meets one of the opponent's threats.
func AnswerTo(game *oware.Game, threat oware.Account, move oware.Move) Answer {
	after := After(game, move)
	was, now, target := game.Position(), after.Position(), threat.Landing()
	switch {
	case slices.ContainsFunc(Threats(after, threat.Move.Side()), func(a oware.Account) bool { return a.Move == threat.Move }):
		return Ignored
	case now.Seeds(threat.Move) != was.Seeds(threat.Move):
		return Spoiled
	case move == target:
		return Moved
	case now.Seeds(target)-was.Seeds(target)+threat.Harvest[0].Seeds > 3:
		return Overloaded
	}
	return Prevented
}
