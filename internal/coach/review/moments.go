package review

import (
	"cmp"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

const (
	shownMoments = 3
	// What a seed given away or missed at once weighs against lost chances.
	seedWeight = 0.1
)

// Topic is what a fault teaches: the id of a lesson, if one fits, and of a puzzle theme.
type Topic struct {
	Name   string `json:"name"` // several reasons may share it
	Lesson string `json:"lesson"`
	Theme  string `json:"theme"`
}

// Title names the topic without giving the move away.
func (t Topic) Title(words *locale.Catalogue) string { return words.T("moment." + t.Name) }

// Topics has what each reason teaches, and under "" what a fault with no reason does.
var Topics = map[ReasonKind]Topic{
	"":              {"deep", "", "quiet"},
	MissedHarvest:   {"harvest", "harvesting", "harvest"},
	IgnoresThreat:   {"parry", "parrying", "defence"},
	GivesHarvest:    {"reply", "threats", "defence"},
	LetsBigPit:      {"kroo", "kroo-stopping", "defence"},
	AllowsDouble:    {"double", "double-threat", "double-threat"},
	MissedLater:     {"prepare", "harvesting", "combination"},
	MissedSacrifice: {"prepare", "sacrifice", "sacrifice"},
	IntoFamine:      {"ending", "starving", "starvation"},
	MissedFamine:    {"ending", "starving", "starvation"},
	IntoCircle:      {"ending", "endings", "endgame"},
	SpendsKroo:      {"kroo", "kroo-counting", "kroo"},
	OverfillsKroo:   {"kroo", "kroo-counting", "kroo"},
	MissedKroo:      {"kroo", "kroo-counting", "kroo"},
	MissedThreat:    {"prepare", "threats", "threat"},
	LosesTempo:      {"tempo", "tempo", "quiet"},
	SendsAcross:     {"tempo", "tempo", "quiet"},
	EmptiesRow:      {"tempo", "starving", "quiet"},
	LosesChoice:     {"tempo", "tempo", "quiet"},
}

// Topic returns what a fault teaches.
func (m Move) Topic() Topic { return Topics[m.Reason.Kind] }

// plain reports a fault that shows at once, in the move or its reply.
func (m Move) plain() bool {
	return m.Reason.After <= 1 && slices.Contains([]ReasonKind{MissedHarvest, IgnoresThreat, GivesHarvest, LetsBigPit}, m.Reason.Kind)
}

// beginner reports a side that overlooks a harvest more than seldom.
func (r *Review) beginner(side oware.Side) bool {
	const seldom = 15
	var choices, oversights int
	for _, m := range r.Moves {
		if m.Played[0].Side() == side && m.Verdict != Forced {
			if choices++; m.plain() {
				oversights++
			}
		}
	}
	return oversights*seldom > choices
}

// isFirstMove reports either side's first move of a game from the opening position.
func (r *Review) isFirstMove(n int) bool { return n < 2 && r.Game.PositionAt(0) == oware.Start() }

// pardonFirstMoves spares a beginner a fault that only opening theory can see.
func (r *Review) pardonFirstMoves() {
	for n := range min(len(r.Moves), 2) {
		if m := &r.Moves[n]; r.isFirstMove(n) && m.Verdict.IsFault() && r.beginner(m.Played[0].Side()) {
			m.Verdict, m.Reason, m.pardoned = Good, Reason{}, true
		}
	}
}

// Moments returns the faults from which a side can learn most, in the order played, each by the number of moves before it.
// A beginner is shown what happens at once, a seasoned player what cost most, and either a new topic before the same again.
func (r *Review) Moments(side oware.Side) (moments []int) {
	beginner, worth := r.beginner(side), map[int]float64{}
	var faults []int
	for n, m := range r.Moves {
		if m.Verdict.IsFault() && m.Played[0].Side() == side {
			faults, worth[n] = append(faults, n), m.instructive(beginner)
		}
	}
	for len(faults) > 0 && len(moments) < shownMoments {
		best := slices.MaxFunc(faults, func(a, b int) int { return cmp.Compare(worth[a], worth[b]) })
		moments, faults = append(moments, best), slices.DeleteFunc(faults, func(n int) bool { return n == best })
		for _, n := range faults {
			if r.Moves[n].Topic() == r.Moves[best].Topic() {
				worth[n] *= 0.6
			}
		}
	}
	slices.Sort(moments)
	return moments
}

func (m Move) instructive(beginner bool) float64 {
	switch {
	case m.Reason.Kind == "":
		return m.Loss / 5
	case !beginner:
		return m.Loss
	case m.plain():
		return m.Loss + seedWeight*float64(m.Reason.Seeds)
	}
	return m.Loss / 3
}
