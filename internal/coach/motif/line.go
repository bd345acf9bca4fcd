package motif

import (
	"slices"

	"example.com/oware"
)

// Harvests is the seeds that each side harvests in a line, without any final gathering.
func Harvests(line []oware.Account) (seeds [2]int) {
	for _, a := range line {
		seeds[a.Move.Side()] += a.Harvested()
	}
	return seeds
}

// NetGain is what a side harvests and gathers in a line, less what its opponent does.
func NetGain(line []oware.Account, side oware.Side) int {
	seeds := Harvests(line)
	net := seeds[side] - seeds[side.Other()]
	if len(line) > 0 {
		gathered := line[len(line)-1].Outcome.Gathered
		net += gathered[side] - gathered[side.Other()]
	}
	return net
}

// FirstHarvest is the index in a line of a side's first harvest, or -1.
func FirstHarvest(line []oware.Account, side oware.Side) int {
	return slices.IndexFunc(line, func(a oware.Account) bool { return a.Move.Side() == side && a.Harvested() > 0 })
}

// Sacrifice reports a line whose first mover gives up seeds before taking any, and comes out ahead.
func Sacrifice(line []oware.Account) bool {
	mover := line[0].Move.Side()
	given := FirstHarvest(line, mover.Other())
	return given >= 0 && FirstHarvest(line[:given], mover) < 0 && NetGain(line, mover) > 0
}

// Starves reports a line that ends in a famine, with a side's row empty and the other gathering what is left.
func Starves(line []oware.Account, side oware.Side) bool {
	o := line[len(line)-1].Outcome
	return o.Ending == oware.Famine && o.Gathered[side] == 0 && o.Gathered[side.Other()] > 0
}
