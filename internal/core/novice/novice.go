// Package novice chooses moves as a learner does: by counting seeds a few moves
// ahead, and failing to notice some harvests, above all at the end of a long sowing.
package novice

import (
	"math"
	"math/rand/v2"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// Levels is how many of the lowest levels play as novices, and so need no network.
const Levels = 4

// Skill is how well a learner plays.
type Skill struct {
	// Depth is the moves looked ahead: 1 is greedy, and 2 also sees the reply.
	Depth int
	// Sight is the chance of noticing where a sowing of six seeds lands. It is
	// higher for fewer seeds and lower for more.
	Sight float64
	// Whim is the most seeds by which a liking for a move can outweigh the count.
	Whim float64
}

type thinker struct {
	game  *oware.Game
	skill Skill
	// One draw serves a pit in every line, so that a missed threat is ignored
	// whatever the move, and not walked into by the one line that hid it.
	attention [oware.Pits]float64
}

// Choose returns one of the candidates, which are legal moves in the game.
func Choose(game *oware.Game, candidates []oware.Move, skill Skill, rng *rand.Rand) oware.Move {
	t := thinker{game: game.Clone(), skill: skill}
	for pit := range t.attention {
		t.attention[pit] = rng.Float64()
	}
	best, bestWorth := candidates[0], math.Inf(-1)
	for _, m := range candidates {
		if worth := float64(t.worth(m, skill.Depth)) + skill.Whim*rng.Float64(); worth > bestWorth {
			best, bestWorth = m, worth
		}
	}
	return best
}

// worth is the seeds that the thinker expects a move to gain for its player.
func (t *thinker) worth(m oware.Move, depth int) (gain int) {
	mover, before := m.Side(), t.game.Outcome()
	noticed := t.attention[m] < math.Pow(t.skill.Sight, float64(t.game.Position().Seeds(m))/board.RowPits)
	if t.game.Play(m) != nil {
		return -board.Seeds
	}
	defer t.game.Undo()

	after := t.game.Outcome()
	if noticed {
		gain = lead(after, mover) - lead(before, mover)
		if after.Winner != before.Winner && after.Winner != oware.Draw {
			gain += int(math.Copysign(board.Seeds, float64(lead(after, mover))))
		}
	}
	if after.Over() || depth == 1 {
		return gain
	}
	bestReply := math.MinInt
	for _, reply := range t.game.Legal() {
		bestReply = max(bestReply, t.worth(reply, depth-1))
	}
	if t.game.Position().Turn() == mover {
		return gain + bestReply
	}
	return gain - bestReply
}

func lead(o oware.Outcome, s oware.Side) int { return o.Score[s] - o.Score[s.Other()] }
