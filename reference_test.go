package oware_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

// plain is the rules again, seed by seed, to check the packed ones against.
type plain struct {
	pits   [12]int
	stores [2]int
	turn   oware.Side
}

func unpack(p oware.Position) plain {
	u := plain{stores: p.Stores(), turn: p.Turn()}
	for pit := range u.pits {
		u.pits[pit] = p.Seeds(oware.Pit(pit))
	}
	return u
}

func (u plain) row(s oware.Side) (seeds int) {
	for _, n := range u.pits[6*s:][:6] {
		seeds += n
	}
	return seeds
}

func slamHarvests(rules oware.Rules) bool {
	return rules == oware.Awari || rules == oware.Ayo || rules == oware.Ouri
}

func (u plain) play(from int, rules oware.Rules) (next plain, fed, slam bool) {
	at, hand := from, u.pits[from]
	for u.pits[from] = 0; hand > 0; {
		if at = (at + 1) % 12; at != from {
			u.pits[at]++
			hand--
		}
	}
	mover := u.turn
	u.turn = mover.Other()
	reaped := u
	for ; at >= 0 && at/6 != int(mover) && (u.pits[at] == 2 || u.pits[at] == 3); at-- {
		reaped.stores[mover] += u.pits[at]
		reaped.pits[at] = 0
	}
	fed, slam = u.row(u.turn) > 0, reaped != u && reaped.row(u.turn) == 0
	if slam && !slamHarvests(rules) {
		return u, fed, slam
	}
	if slam && rules == oware.Ouri && reaped.stores[mover] < 25 {
		reaped.turn = mover
	}
	return reaped, fed, slam
}

func (u plain) legal(rules oware.Rules) []oware.Move {
	var all, sparing, fuller []oware.Move
	for from := 6 * int(u.turn); from < 6*int(u.turn)+6; from++ {
		if _, fed, slam := u.play(from, rules); u.pits[from] > 0 && fed {
			all = append(all, oware.Move(from))
			if u.pits[from] > 1 {
				fuller = append(fuller, oware.Move(from))
			}
			if !slam {
				sparing = append(sparing, oware.Move(from))
			}
		}
	}
	if rules == oware.Ouri && len(fuller) > 0 {
		return fuller
	}
	if (rules == oware.Awari || rules == oware.Ayo) && len(sparing) > 0 {
		return sparing
	}
	return all
}

// follow carries out an account, as a front end does.
func (u plain) follow(a oware.Account) plain {
	u.pits[a.Move] = 0
	for _, pit := range a.Sown {
		u.pits[pit]++
	}
	for _, h := range a.Harvest {
		u.pits[h.Pit] -= h.Seeds
		u.stores[u.turn] += h.Seeds
	}
	u.turn = a.After.Turn()
	return u
}

// heaped returns a position with a few big pits, where laps and slams are common.
func heaped(rng *rand.Rand) oware.Position {
	var pits [12]int
	left := 48
	for range 1 + rng.IntN(12) {
		seeds := rng.IntN(min(left, []int{2, 2, 14, 48}[rng.IntN(4)]) + 1)
		pits[rng.IntN(12)] += seeds
		left -= seeds
	}
	p, _ := oware.NewPosition(pits, [2]int{left / 2, left - left/2}, oware.Side(rng.IntN(2)))
	return p
}

func TestPackedRulesEqualPlainOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	slams := 0
	for i := range 6000 {
		rules := oware.AllRules()[i%len(oware.AllRules())]
		game := oware.NewGameFrom(heaped(rng), rules)
		for !game.Outcome().Over() && game.Len() < 40 {
			before := unpack(game.Position())
			if got, want := game.Legal(), before.legal(rules); !slices.Equal(got, want) {
				t.Fatalf("%v under %v: legal moves %v, want %v", game.Position(), rules, got, want)
			}
			for _, m := range game.Legal() {
				want, _, slam := before.play(int(m), rules)
				a, _ := game.Preview(m)
				if unpack(a.After) != want || before.follow(a) != want || (a.Cancelled != nil) != (slam && !slamHarvests(rules)) ||
					a.Slam != (slam && slamHarvests(rules)) || a.Again != (want.turn == before.turn && len(want.legal(rules)) > 0) {
					t.Fatalf("%v in %v under %v: %+v, want %v", m, game.Position(), rules, a, want)
				}
				if slam {
					slams++
				}
			}
			testkit.PlayRandomly(game, 1, rng)
			if u := unpack(game.Position()); u.row(0)+u.row(1)+u.stores[0]+u.stores[1] != 48 {
				t.Fatalf("%v does not hold 48 seeds", game.Position())
			}
		}
	}
	if slams < 50 {
		t.Errorf("only %d grand slams were tried", slams)
	}
}

func TestRepetitionsAreAllFoundAndUndone(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	repeats := 0
	for range 2000 {
		game := oware.NewGameFrom(testkit.RandomPosition(2+rng.IntN(5), rng), oware.Traditional)
		seen := map[oware.Position]bool{}
		var outcomes []oware.Outcome
		for !game.Outcome().Over() && game.Len() < 120 {
			if game.Repeated() != seen[game.Position()] {
				t.Fatalf("%v after %v: Repeated is %v", game.PositionAt(0), game.Moves(), game.Repeated())
			}
			if game.Repeated() {
				repeats++
			}
			seen[game.Position()] = true
			outcomes = append(outcomes, game.Outcome())
			testkit.PlayRandomly(game, 1, rng)
		}
		for game.Undo() {
			if game.Outcome() != outcomes[game.Len()] {
				t.Fatalf("undo gave %+v, want %+v", game.Outcome(), outcomes[game.Len()])
			}
		}
	}
	if repeats == 0 {
		t.Error("no game repeated")
	}
}
