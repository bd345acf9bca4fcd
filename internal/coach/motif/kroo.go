package motif

import "example.com/oware"

// KrooSeeds is the least that goes right round the board.
const KrooSeeds = oware.Pits

// KrooState is how near a kroo is to a harvest.
type KrooState string

// The states, by where the last seed would fall.
const (
	Short      KrooState = "short"      // before the opponent's row, on the second lap
	Aimed      KrooState = "aimed"      // in the opponent's row, taking nothing yet
	Ripe       KrooState = "ripe"       // in the opponent's row, with a harvest
	Overfilled KrooState = "overfilled" // at home again, past the opponent's row
)

// Kroo is a pit of twelve seeds or more.
type Kroo struct {
	Pit, Landing   oware.Pit
	Seeds, Harvest int
	State          KrooState
}

// KrooAt describes a pit, if it is a kroo, as if its owner were to move.
func KrooAt(game *oware.Game, pit oware.Pit) (k Kroo, found bool) {
	const lap = oware.Pits - 1 // the emptied pit is skipped
	seeds := game.Position().Seeds(pit)
	if seeds < KrooSeeds {
		return k, false
	}
	k = Kroo{Pit: pit, Seeds: seeds, Landing: oware.Pit((int(pit) + 1 + (seeds-1)%lap) % oware.Pits), State: Aimed}
	if a, err := withTurn(game, pit.Side()).Preview(pit); err == nil {
		k.Harvest = a.Harvested()
	}
	switch home := k.Landing.Side() == pit.Side(); {
	case k.Harvest > 0:
		k.State = Ripe
	case home && k.Landing > pit && seeds <= 2*lap:
		k.State = Short
	case home:
		k.State = Overfilled
	}
	return k, true
}

// Kroos lists both sides' kroos.
func Kroos(game *oware.Game) (kroos []Kroo) {
	for pit := range oware.Pit(oware.Pits) {
		if k, found := KrooAt(game, pit); found {
			kroos = append(kroos, k)
		}
	}
	return kroos
}

// KrooChange is what a move does to the kroo in a pit.
type KrooChange string

// The changes. A move may make none.
const (
	KrooBuilt      KrooChange = "built"
	KrooSown       KrooChange = "sown"
	KrooRipened    KrooChange = "ripened"
	KrooSpoiled    KrooChange = "spoiled"
	KrooOverfilled KrooChange = "overfilled"
)

// ChangeTo says what a move does to the kroo in a pit of either side.
func ChangeTo(game *oware.Game, pit oware.Pit, move oware.Move) KrooChange {
	before, was := KrooAt(game, pit)
	after, is := KrooAt(After(game, move), pit)
	switch {
	case was && !is:
		return KrooSown
	case is && !was:
		return KrooBuilt
	case before.State == after.State:
		return ""
	case after.State == Overfilled:
		return KrooOverfilled
	case after.State == Ripe:
		return KrooRipened
	case before.State == Ripe:
		return KrooSpoiled
	}
	return ""
}
