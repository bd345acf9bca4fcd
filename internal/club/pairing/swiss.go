// Package pairing says who plays whom in a Swiss, a round robin or an arena. Its functions are pure.
//
// Names such as C5 are those of the criteria in FIDE's Dutch system, as in force from 2026. South stands for White.
package pairing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/pairing/matching"
)

// MaxPlayers is the most that Swiss pairs in a round.
const MaxPlayers = 1000

// ErrImpossible means that every pairing of the round would break a rule.
var ErrImpossible = errors.New("no pairing is possible")

// Round is a round's pairing, by the players' numbers.
type Round struct {
	Pairs [][2]int // South and North, in board order
	Bye   int      // 0 for none
}

// swiss is a round being paired. A player is known by their rank, and an odd field has one more vertex, for the bye.
type swiss struct {
	*matching.Candidates
	table   crosstable.Table
	round   int // from 1
	players []entrant
}

// Swiss pairs round t.Paired()+1 by the Dutch system, among those who have no entry for it yet.
// If that is nobody, the round is impossible. A pending game counts as played, for the Halves that it has so far.
func Swiss(t crosstable.Table) (Round, error) {
	t.Games = max(t.Games, 1)
	s := swiss{table: t, round: t.Paired() + 1}
	s.players = entrants(t, s.round-1)
	n := len(s.players)
	if n == 0 {
		return Round{}, fmt.Errorf("%w: nobody is in round %d", ErrImpossible, s.round)
	}
	if n > MaxPlayers {
		return Round{}, fmt.Errorf("round %d has %d players, and a Swiss can pair at most %d", s.round, n, MaxPlayers)
	}
	var possible bool
	if s.Candidates, possible = matching.New(n+n%2, s.allowed); !possible {
		return Round{}, ErrImpossible
	}
	s.bendLeast()
	s.Minimize(0, n, s.ofBye(func(p *entrant) int { return p.score - s.players[n-1].score })) // C5
	s.pairBrackets()
	return s.boards(), nil
}

// allowed holds the rules that never bend.
func (s *swiss) allowed(a, b int) bool {
	p := &s.players[a]
	if b == len(s.players) {
		return !p.hadBye
	}
	q := &s.players[b]
	sidesBind := s.table.Games == 1 && (s.table.Rounds == 0 || s.round < s.table.Rounds)
	return !slices.Contains(p.met, q.number) && !slices.Contains(q.met, p.number) && (!sidesBind || clash(p, q) < absolute)
}

// bendLeast holds two rules that FIDE makes absolute. Here they give way if the round could not otherwise be paired.
func (s *swiss) bendLeast() {
	n := len(s.players)
	s.Minimize(0, n, s.ofBye(func(p *entrant) int { return count(p.wonUnplayed) })) // C2
	if s.table.Games == 1 {
		// C3: in the last round, only a pair with a player on more than half the points may break the limits on sides.
		s.Minimize(0, n, func(a, b int) int {
			return count(b < n && clash(&s.players[a], &s.players[b]) == absolute && s.players[a].score < s.round)
		})
	}
}

// ofBye is a cost that falls only on the player who gets the bye.
func (s *swiss) ofBye(cost func(*entrant) int) func(a, b int) int {
	return func(a, b int) int {
		if b < len(s.players) {
			return 0
		}
		return cost(&s.players[a])
	}
}

// boards orders the pairs by their higher score, then their sum of scores, then their higher player's rank.
func (s *swiss) boards() (round Round) {
	var pairs [][2]*entrant
	for a := range s.players {
		if b := s.Mate(a); b == len(s.players) {
			round.Bye = s.players[a].number
		} else if a < b {
			pairs = append(pairs, [2]*entrant{&s.players[a], &s.players[b]})
		}
	}
	slices.SortStableFunc(pairs, func(p, q [2]*entrant) int {
		return cmp.Or(q[0].score-p[0].score, q[1].score-p[1].score)
	})
	for _, pair := range pairs {
		south, north := pair[0], pair[1]
		if sideOfHigher(south, north) == oware.North {
			south, north = north, south
		}
		round.Pairs = append(round.Pairs, [2]int{south.number, north.number})
	}
	return round
}

func count(fault bool) int {
	if fault {
		return 1
	}
	return 0
}
