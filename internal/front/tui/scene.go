package tui

import (
	"time"

	"example.com/oware"
)

// mark is the part that a pit plays in a move.
type mark int

const (
	unmarked mark = iota
	chosen
	landing
	reaped
	barred
	markKinds
)

// scene is the board at one instant.
type scene struct {
	pits   [oware.Pits]int
	stores [2]int
	marks  [oware.Pits]mark
	// coming and gain are what a previewed move would add to each pit and store.
	coming [oware.Pits]int
	gain   [2]int
	// pointer is the pit on which a move lands, or is landing, if pointed is set.
	pointer oware.Pit
	pointed bool
	hand    hand
}

// hand is seeds on their way: over a pit, or part of the way from it to a store.
type hand struct {
	seeds   int
	over    oware.Pit
	toStore oware.Side
	way     float64
}

func sceneOf(p oware.Position) scene {
	s := scene{stores: p.Stores()}
	for pit := range oware.Pit(oware.Pits) {
		s.pits[pit] = p.Seeds(pit)
	}
	return s
}

// restingScene shows a game as it stands, after any gathering.
func restingScene(g *oware.Game) scene {
	if o := g.Outcome(); o.Gathered != [2]int{} {
		return scene{stores: o.Score}
	}
	return sceneOf(g.Position())
}

// preview marks what a move would do.
func (s *scene) preview(a oware.Account) {
	for _, pit := range a.Sown {
		s.coming[pit]++
	}
	s.marks[a.Move], s.marks[a.Landing()] = chosen, landing
	s.pointer, s.pointed = a.Landing(), true
	s.gain[a.Move.Side()] = a.Harvested()
	s.markHauls(a)
}

func (s *scene) markHauls(a oware.Account) {
	for _, h := range a.Harvest {
		s.marks[h.Pit] = reaped
	}
	for _, h := range a.Cancelled {
		s.marks[h.Pit] = barred
	}
}

// frame is a scene and how long it stays.
type frame struct {
	scene
	hold time.Duration
}

const (
	noticeTime = 450 * time.Millisecond // to see which pits are about to be emptied
	dropTime   = 170 * time.Millisecond
	lapTime    = 2200 * time.Millisecond // a long sowing speeds up to fit in this
	carryTime  = 35 * time.Millisecond
	carrySteps = 8
)

// animate turns a move into frames. One that the viewer did not choose is announced first.
func animate(before oware.Position, a oware.Account, announce bool) (frames []frame) {
	s := sceneOf(before)
	show := func(hold time.Duration) { frames = append(frames, frame{s, hold}) }

	s.marks[a.Move] = chosen
	if announce {
		show(noticeTime)
	}
	drop := min(dropTime, lapTime/time.Duration(len(a.Sown)))
	s.pits[a.Move], s.hand = 0, hand{seeds: len(a.Sown), over: a.Move}
	show(drop)
	for _, pit := range a.Sown {
		s.pits[pit]++
		s.hand = hand{seeds: s.hand.seeds - 1, over: pit}
		s.marks[pit], s.pointer, s.pointed = landing, pit, true
		show(drop)
		s.marks[pit] = unmarked
	}
	s.pointed = false

	if len(a.Harvest)+len(a.Cancelled) > 0 {
		s.markHauls(a)
		show(noticeTime)
	}
	side := a.Move.Side()
	for _, h := range a.Harvest {
		s.pits[h.Pit] = 0
		for step := range carrySteps {
			s.hand = hand{h.Seeds, h.Pit, side, float64(step) / (carrySteps - 1)}
			show(carryTime)
		}
		s.hand, s.marks[h.Pit] = hand{}, unmarked
		s.stores[side] += h.Seeds
		show(carryTime)
	}

	if a.Outcome.Gathered != [2]int{} {
		for pit, seeds := range s.pits {
			if s.marks[pit] = unmarked; seeds > 0 {
				s.marks[pit] = reaped
			}
		}
		s.gain = a.Outcome.Gathered
		show(2 * noticeTime)
	}
	return frames
}
