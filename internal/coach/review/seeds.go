package review

import (
	"slices"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/motif"
)

const (
	// Giving away so many seeds more than one had to is a fault, whatever the chances.
	wastedSeeds = 4
	// Chances that differ by less than this are the same.
	sameChances = 0.02
)

// countSeeds makes a fault of a move that wastes seeds, which winning chances cannot see once a result is settled.
func (m *Move) countSeeds(game *oware.Game, lines []engine.Line, worth []float64) {
	played := lineOf(lines, m.Played[0])
	if better := thriftier(game, lines, worth, played); better >= 0 && !m.Verdict.IsFault() {
		m.Verdict, m.Better = Inaccuracy, lines[better].Moves
	}
	if m.Verdict.IsFault() {
		m.Good = slices.DeleteFunc(m.Good, func(move oware.Move) bool {
			i := lineOf(lines, move)
			return i >= 0 && move != m.Better[0] && thriftier(game, lines, worth, i) >= 0
		})
	}
}

// thriftier returns the line that saves most of the seeds that another wastes, at no cost in chances, or -1.
// Seeds that the engine's line wins back, or gives up for its quickest win, are a sacrifice and no waste.
func thriftier(game *oware.Game, lines []engine.Line, worth []float64, tried int) int {
	if moves, forced := lines[tried].Score.Forced(); forced && moves > 0 && lines[tried].Score == lines[0].Score {
		return -1
	}
	move, best, most := lines[tried].Moves[0], -1, wastedSeeds-1
	balance := exchange(game, move)
	for i, line := range lines {
		saved := exchange(game, line.Moves[0]) - balance
		if saved <= most || worth[i] < worth[tried]-sameChances || slices.Max(worth)-worth[i] >= inaccuracyLoss {
			continue
		}
		if c := compare(game, lines[tried].Moves, line.Moves); c.cost(netHorizon) >= leastHarvest || c.winsLittleBack() {
			best, most = i, saved
		}
	}
	return best
}

// exchange is what a move harvests, less the most that the reply can.
func exchange(game *oware.Game, move oware.Move) int {
	a := motif.Must(game.Preview(move))
	if a.Again {
		return a.Harvested()
	}
	_, given := motif.BiggestHarvest(motif.After(game, move))
	return a.Harvested() - given
}

// winsLittleBack reports a line played in which nothing comes back, or which still wastes seeds when something has.
func (c comparison) winsLittleBack() bool {
	short := motif.FirstHarvest(c.played[1:], c.mover) < 0 || motif.NetGain(within(c.played, netHorizon), c.mover) <= -wastedSeeds
	return short && !c.played[len(c.played)-1].Outcome.Winner.Is(c.mover)
}
