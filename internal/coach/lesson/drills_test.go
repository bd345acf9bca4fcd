package lesson

import (
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
)

// goal is what a drill's words ask of a move.
type goal func(attempt) bool

func tries(game *oware.Game) (all []attempt) {
	for _, move := range game.Legal() {
		all = append(all, attempt{Account: motif.Must(game.Preview(move)), game: game, next: motif.After(game, move)})
	}
	return all
}

func most(measure func(attempt) int) goal {
	return func(try attempt) bool {
		return !slices.ContainsFunc(tries(try.game), func(other attempt) bool { return measure(other) > measure(try) })
	}
}

func safe(try attempt) bool { return mostHarvested(try.next) == 0 }

func inescapable(try attempt) bool {
	return !try.next.Outcome().Over() && !slices.ContainsFunc(tries(try.next), safe)
}

func threats(game *oware.Game, side oware.Side) int { return len(motif.Threats(game, side)) }

func repaid(try attempt) bool {
	reply, lost := motif.BiggestHarvest(try.next)
	return lost > 0 && mostHarvested(motif.After(try.next, reply)) > lost
}

func ripe(try attempt) bool {
	return try.kroo().State == motif.Ripe && try.Skipped == (ownKroo(try.game).State == motif.Ripe)
}

func keptOnTarget(try attempt) bool { return !try.Skipped && try.kroo().Landing.Side() == oware.North }

// parries is a way to meet North's only threat, which is a kroo's or is not.
func parries(how motif.Answer, kroo bool) goal {
	return func(try attempt) bool {
		dangers := motif.Threats(try.game, oware.North)
		return len(dangers) == 1 && dangers[0].Skipped == kroo && motif.AnswerTo(try.game, dangers[0], try.Move) == how
	}
}

func early(try attempt) bool { return try.game.Position().Stores() == [2]int{} }

func biggest(try attempt) bool { return most(attempt.Harvested)(try) && try.Harvested() > 0 }

// drillClaims gives, for each drill, what its task asks, and what else its words say of the right move.
var drillClaims = map[string]struct{ asks, says goal }{
	"collect":       {biggest, func(attempt) bool { return true }},
	"harvesting":    {biggest, func(try attempt) bool { return threats(try.game, oware.South) > 1 }},
	"parrying":      {safe, parries(motif.Moved, false)},
	"overloading":   {safe, parries(motif.Overloaded, false)},
	"spoiling":      {safe, parries(motif.Spoiled, false)},
	"looking":       {safe, func(try attempt) bool { return threats(try.game, oware.North) == 0 }},
	"double-threat": {inescapable, func(try attempt) bool { _, _, found := motif.DoubleThreat(try.next); return found }},
	"small-loss":    {most(func(try attempt) int { return -mostHarvested(try.next) }), func(try attempt) bool { return !safe(try) }},
	"bait": {safe, func(try attempt) bool {
		greedy, seeds := motif.BiggestHarvest(try.game)
		return try.Harvested() == 0 && seeds > 0 && mostHarvested(motif.After(try.game, greedy)) > seeds
	}},
	"sacrifice":     {repaid, func(try attempt) bool { return slices.ContainsFunc(tries(try.game), safe) }},
	"kroo-counting": {ripe, func(try attempt) bool { return ownKroo(try.game).Seeds > 0 }},
	"kroo-waiting":  {keptOnTarget, func(try attempt) bool { return ownKroo(try.game).State == motif.Aimed }},
	"kroo-stopping": {safe, parries(motif.Spoiled, true)},
	"kroo-shelter":  {safe, parries(motif.Overloaded, true)},
	"tempo": {most(func(try attempt) int {
		if motif.SentAcross(try.Account) > 0 {
			return -1
		}
		return motif.MovesInHand(try.next, oware.South)
	}), func(try attempt) bool { return motif.SentAcross(try.Account) == 0 }},
	"waiting": {inescapable, func(try attempt) bool {
		return threats(try.next, oware.South) == 0 && motif.SentAcross(try.Account) == 0
	}},
	"feed-trap":      {inescapable, func(try attempt) bool { return motif.MustFeed(try.game.Position()) }},
	"opening":        {safe, early},
	"opening-threat": {func(try attempt) bool { return safe(try) && threats(try.next, oware.South) > 0 }, early},
}

func TestDrillsAcceptJustTheMoveThatDoesWhatTheyAsk(t *testing.T) {
	for _, lesson := range All() {
		for _, task := range slices.Concat(lesson.Steps()...) {
			if task.turn.id == "" {
				continue
			}
			claim, ok := drillClaims[task.turn.id]
			if !ok {
				t.Fatalf("%s needs a claim", task.id)
			}
			for _, try := range tries(task.Game) {
				accepted := strings.Contains(task.turn.accepted, try.Move.String())
				if claim.asks(try) != accepted || accepted && !claim.says(try) {
					t.Errorf("%s in %v: the words are untrue of %v (accepted: %v)", task.id, task.Game.Position(), try.Move, accepted)
				}
			}
		}
	}
}

func TestReviewsFindTheLessonsThatTheyLinkTo(t *testing.T) {
	for _, id := range strings.Fields("threats parrying double-threat kroo-counting kroo-stopping tempo starving feeding sacrifice harvesting") {
		if !slices.ContainsFunc(All(), func(l Lesson) bool { return l.ID == id }) {
			t.Errorf("no lesson %s", id)
		}
	}
}
