package wire

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// Facts are what a coach would point out on a board.
type Facts struct {
	Threats     []Threat `json:"threats"` // of both sides, each as if it were to move, the biggest first
	Kroos       []Kroo   `json:"kroos"`
	MovesInHand [2]int   `json:"movesInHand"` // by side: the most moves in a row that sow nothing across
}

// Threat is a harvest that a move would make.
type Threat struct {
	Pit     int   `json:"pit"`     // that is sown
	Targets []int `json:"targets"` // that are taken, from the landing pit backwards
	Seeds   int   `json:"seeds"`
}

// Kroo is a pit of twelve seeds or more.
type Kroo struct {
	Pit     int  `json:"pit"`
	Landing int  `json:"landing"`
	Ripe    bool `json:"ripe"` // it would harvest
}

// NewFacts reads a game's latest position.
func NewFacts(game *oware.Game) Facts {
	facts := Facts{Threats: []Threat{}, Kroos: []Kroo{}}
	for _, side := range []oware.Side{oware.South, oware.North} {
		facts.MovesInHand[side] = motif.MovesInHand(game, side)
		for _, a := range motif.Threats(game, side) {
			facts.Threats = append(facts.Threats, Threat{int(a.Move), numbers(motif.Taken(a)), a.Harvested()})
		}
	}
	for _, k := range motif.Kroos(game) {
		facts.Kroos = append(facts.Kroos, Kroo{int(k.Pit), int(k.Landing), k.State == motif.Ripe})
	}
	return facts
}
