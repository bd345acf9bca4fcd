// Package swiss compares our Swiss pairings with another program's, on made-up tournaments.
package swiss

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing"
	"example.com/oware/internal/club/trf"
)

// FewestPlayers is the smallest field that is made up.
const FewestPlayers = 5

// A Peer pairs the next round of a TRF report, or returns pairing.ErrImpossible.
type Peer func(ctx context.Context, report []byte) (pairing.Round, error)

// Plan says what to compare.
type Plan struct {
	Rounds, MostPlayers int
	Seed                uint64
}

// Tally counts rounds.
type Tally struct {
	Both, OnlyOurs, OnlyPeers, Neither int // who found a pairing
	// Of those that both paired, the rounds in which ours has no larger a sum of score differences, and then the same as the peer's.
	NoLarger, SamePairs, SameSides, SameBoards int
}

// Compare goes on until both have paired the plan's number of rounds. It tells differs of each report that they pair differently.
func Compare(ctx context.Context, plan Plan, peer Peer, differs func(report []byte) error) (tally Tally, err error) {
	for random := rand.New(rand.NewPCG(plan.Seed, 0)); tally.Both < plan.Rounds; {
		for e := newEvent(random, plan.MostPlayers); tally.Both < plan.Rounds && e.Paired() < e.Rounds && e.excuse() > 1; {
			var report bytes.Buffer
			if err := trf.Write(&report, trf.Heading{}, e.Table, e.Standings(nil, false)); err != nil {
				return tally, err
			}
			ours, ourErr := pairing.Swiss(e.Table)
			theirs, theirErr := peer(ctx, report.Bytes())
			for _, err := range []error{ctx.Err(), ourErr, theirErr} {
				if err != nil && !errors.Is(err, pairing.ErrImpossible) {
					return tally, errors.Join(err, differs(report.Bytes()))
				}
			}
			if !tally.add(e.Table, ours, theirs) {
				if err := differs(report.Bytes()); err != nil {
					return tally, err
				}
			}
			if ourErr != nil {
				break
			}
			e.play(ours)
		}
	}
	return tally, nil
}

// add counts a round, in which one with no pairs was impossible, and reports whether the two agree.
func (tally *Tally) add(t crosstable.Table, ours, theirs pairing.Round) (same bool) {
	switch {
	case ours.Pairs == nil && theirs.Pairs == nil:
		tally.Neither++
		return true
	case theirs.Pairs == nil:
		tally.OnlyOurs++
		return false
	case ours.Pairs == nil:
		tally.OnlyPeers++
		return false
	}
	tally.Both++
	if differences(t, ours) <= differences(t, theirs) {
		tally.NoLarger++
	}
	if maps.Equal(opponents(ours), opponents(theirs)) {
		tally.SamePairs++
	}
	if !slices.ContainsFunc(ours.Pairs, func(pair [2]int) bool { return !slices.Contains(theirs.Pairs, pair) }) {
		tally.SameSides++
	}
	if same = slices.Equal(ours.Pairs, theirs.Pairs); same {
		tally.SameBoards++
	}
	return same
}

func differences(t crosstable.Table, r pairing.Round) (halves int) {
	paired := t.Paired()
	for _, pair := range r.Pairs {
		lead := t.Players[pair[0]-1].Halves(paired) - t.Players[pair[1]-1].Halves(paired)
		halves += max(lead, -lead)
	}
	return halves
}

func opponents(r pairing.Round) map[int]int {
	opponents := map[int]int{}
	for _, pair := range r.Pairs {
		opponents[pair[0]], opponents[pair[1]] = pair[1], pair[0]
	}
	return opponents
}
