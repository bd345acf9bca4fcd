package review

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// This file checks claims as a player would, by moving seeds and counting them. It uses nothing of motif's.

var english = sync.OnceValue(func() *locale.Catalogue {
	words, _ := locale.Load(locale.English)
	return words
})

func then(game *oware.Game, moves ...oware.Move) *oware.Game {
	game = game.Clone()
	for _, move := range moves {
		if game.Play(move) != nil {
			return nil
		}
	}
	return game
}

func pitsOf(p oware.Position) (pits [12]int) {
	for pit := range pits {
		pits[pit] = p.Seeds(oware.Pit(pit))
	}
	return pits
}

func rowOf(game *oware.Game, side oware.Side) []int {
	pits := pitsOf(game.Position())
	return pits[6*side:][:6]
}

func sum(row []int) (seeds int) {
	for _, n := range row {
		seeds += n
	}
	return seeds
}

// sowing drops a pit's seeds one by one.
func sowing(p oware.Position, from oware.Pit) (pits [12]int, last oware.Pit) {
	pits, last = pitsOf(p), from
	for pits[from] = 0; sum(pits[:]) < 48-p.Stores()[0]-p.Stores()[1]; {
		if last = (last + 1) % 12; last != from {
			pits[last]++
		}
	}
	return pits, last
}

// takes is what a pit would harvest if its owner were to move.
func takes(game *oware.Game, from oware.Pit) (seeds int, emptied []oware.Pit) {
	p, _ := oware.NewPosition(pitsOf(game.Position()), game.Position().Stores(), from.Side())
	after := then(oware.NewGameFrom(p, game.Rules()), from)
	if after == nil || game.Outcome().Over() {
		return 0, nil
	}
	sown, last := sowing(p, from)
	for pit := last; pit < 12 && sown[pit] > after.Position().Seeds(pit); pit-- {
		seeds, emptied = seeds+sown[pit], append(emptied, pit)
	}
	return seeds, emptied
}

func mostTaken(game *oware.Game, side oware.Side) (most int) {
	for i := range oware.Pit(6) {
		seeds, _ := takes(game, 6*oware.Pit(side)+i)
		most = max(most, seeds)
	}
	return most
}

func waitingMoves(row [6]int, singlesLast bool, known map[[6]int]int) int {
	if _, seen := known[row]; !seen {
		most := 0
		for i, seeds := range row {
			if next := row; seeds > 0 && i+seeds < 6 && (seeds > 1 || !singlesLast || slices.Max(row[:]) == 1) {
				for next[i] = 0; seeds > 0; seeds-- {
					next[i+seeds]++
				}
				most = max(most, 1+waitingMoves(next, singlesLast, known))
			}
		}
		known[row] = most
	}
	return known[row]
}

func checkClaim(t *testing.T, game *oware.Game, m Move) {
	t.Helper()
	text := m.Explain(Voice{Catalogue: english(), Reader: new(m.Played[0].Side()), Names: [2]string{"Ama", "Ama"}})
	holds, says := replay(game, m)
	if !holds || !strings.Contains(text, says) || !strings.Contains(strings.ToLower(text), strings.ToLower("pit "+m.Better[0].String())) {
		t.Errorf("%v in %v, %v for %v: %+v\n%s\nwant %q", game.Rules(), game.Position(), m.Played, m.Better, m.Reason, text, says)
	}
}

// replay reports whether a claim holds, and gives words that its sentence must have when the mover reads it.
func replay(game *oware.Game, m Move) (holds bool, says string) {
	why, line, mover := m.Reason, m.Played, m.Played[0].Side()
	if why.InBetter {
		line = m.Better
	}
	at, played, better, opponent := then(game, line[:why.After]...), then(game, m.Played[0]), then(game, m.Better[0]), mover.Other()
	var from oware.Pit
	if len(why.From) > 0 {
		from = why.From[0]
	}
	seeds, emptied := takes(at, from)
	harvests := seeds > 0 && slices.Equal(emptied, why.Pits)
	now, end := harvests && at.Check(from) == nil, at.Outcome()
	inHand := func(game *oware.Game, side oware.Side) int {
		return waitingMoves([6]int(rowOf(game, side)), game.Rules() == oware.Ouri, map[[6]int]int{})
	}
	across := func(move oware.Move) int {
		sown, _ := sowing(game.Position(), move)
		return sum(sown[6*opponent:][:6]) - sum(rowOf(game, opponent))
	}
	counts := func(count func(*oware.Game, oware.Side) int) (bool, string) {
		other := then(game, m.Better[:why.After]...)
		a, b, c, d := count(at, mover), count(at, opponent), count(other, mover), count(other, opponent)
		return a-b < c-d, fmt.Sprintf("After %s, the count is %d for you and %d for Ama; after %s, it is %d and %d.",
			locale.Spaced(line[:why.After]), a, b, locale.Spaced(m.Better[:why.After]), c, d)
	}
	if why.Left != nil && mostTaken(better, opponent) != *why.Left || !parries(game, why, m.Better[0]) {
		return false, ""
	}
	switch why.Kind {
	case MissedHarvest:
		own, _ := takes(game, m.Played[0])
		return now && from == m.Better[0] && seeds > own, fmt.Sprintf("it harvests %d seeds", seeds)
	case IgnoresThreat:
		before, _ := takes(game, from)
		return now && from.Side() == opponent && before > 0, fmt.Sprintf("Ama can play it and harvest %d seeds", seeds)
	case GivesHarvest:
		return now && from.Side() == opponent, fmt.Sprintf("Ama can play pit %v and harvest %d seeds", from, seeds)
	case LetsBigPit:
		return now && from.Side() == opponent && at.Position().Seeds(from) >= 12, fmt.Sprintf("pit %v, which goes right round and harvests %d seeds", from, seeds)
	case MissedLater:
		return now && from.Side() == mover, fmt.Sprintf("%s, you can play pit %v and harvest %d seeds", locale.Spaced(line[:why.After]), from, seeds)
	case MissedSacrifice:
		given := at.Position().Stores()[opponent] - game.Position().Stores()[opponent]
		return now && from.Side() == mover && given > 0, fmt.Sprintf("gives up %d seeds, but after %s, you can play pit %v and harvest %d", given, locale.Spaced(line[:why.After]), from, seeds)
	case MissedThreat:
		return harvests && from.Side() == mover && mostTaken(played, mover) == 0, fmt.Sprintf("pit %v then threatens to harvest %d seeds", from, seeds)
	case AllowsDouble:
		second, _ := takes(at, why.From[1])
		saved := slices.ContainsFunc(at.Legal(), func(move oware.Move) bool { return mostTaken(then(at, move), opponent) == 0 })
		return seeds > 0 && second > 0 && !saved && from.Side() == opponent, fmt.Sprintf("pits %v and %v both", from, why.From[1])
	case IntoFamine:
		return end.Ending == oware.Famine && !end.Winner.Is(mover), lastSeeds(sum(rowOf(at, opponent))) + " for Ama"
	case MissedFamine:
		return end.Ending == oware.Famine && !end.Winner.Is(opponent), lastSeeds(sum(rowOf(at, mover))) + " for you"
	case IntoCircle:
		return end.Ending == oware.Repetition, fmt.Sprintf("%d seeds for you and %d for Ama", end.Score[mover], end.Score[opponent])
	case SpendsKroo:
		return from == m.Played[0] && seeds == 0 && better.Position().Seeds(from) >= 12, fmt.Sprintf("kroo of %d seeds in pit %v", game.Position().Seeds(from), from)
	case OverfillsKroo:
		_, last := sowing(at.Position(), from)
		return last.Side() == mover && at.Position().Seeds(from) > game.Position().Seeds(from), fmt.Sprintf("with %d seeds it ends back home, in pit %v", at.Position().Seeds(from), last)
	case MissedKroo:
		pit := why.Pits[0]
		return played.Position().Seeds(pit) < 12 && at.Position().Seeds(pit) >= 12, fmt.Sprintf("kroo of %d seeds for you in pit %v", at.Position().Seeds(pit), pit)
	case LosesTempo:
		return counts(inHand)
	case EmptiesRow:
		return counts(func(game *oware.Game, side oware.Side) int { return sum(rowOf(game, side)) })
	case LosesChoice:
		return counts(func(game *oware.Game, side oware.Side) int {
			return len(slices.DeleteFunc(rowOf(game, side), func(seeds int) bool { return seeds == 0 }))
		})
	case SendsAcross:
		return across(m.Played[0]) > across(m.Better[0]) && why.Better[0] == across(m.Better[0]), fmt.Sprintf("sends %d seed", across(m.Played[0]))
	}
	return why.Kind == "", "No simple reason"
}

func lastSeeds(seeds int) string {
	if seeds == 1 {
		return "1 last seed"
	}
	return fmt.Sprintf("the last %d seeds", seeds)
}

func parries(game *oware.Game, why Reason, better oware.Move) bool {
	if why.Parry == "" || why.Parry == "ignored" {
		return true
	}
	attacker, after := why.From[0], then(game, better)
	_, target := sowing(game.Position(), attacker)
	sown, _ := sowing(after.Position(), attacker)
	seeds, _ := takes(after, attacker)
	return seeds == 0 && map[string]bool{
		"moved": better == target, "overloaded": sown[target] > 3, "prevented": true,
		"spoiled": after.Position().Seeds(attacker) != game.Position().Seeds(attacker),
	}[string(why.Parry)]
}
