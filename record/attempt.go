package record

import (
	"errors"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// An attempt is a draft read under one rule set.
type attempt struct {
	record   *Record
	game     *oware.Game // as far as it went
	failure  *Problem
	warnings []*Problem
	sound    bool // the moves are legal, and bear out any stated result
}

// try reads the moves and the result into a copy of r, and leaves the draft as it was.
func (d *draft) try(r Record, rules oware.Rules) attempt {
	b, failure := build(d.tokens, r.Start, rules)
	if failure != nil {
		return attempt{game: b.game, failure: failure}
	}
	r.Rules, r.Main, r.Tags = rules, b.main, slices.Clone(r.Tags)
	trial := *d
	trial.warnings = b.warnings
	sound := trial.conclude(&r, b.game)
	return attempt{&r, b.game, nil, trial.warnings, sound}
}

// outlasted reports moves that go on after the end of the game.
func (a attempt) outlasted() bool { return a.failure != nil && errors.Is(a.failure, oware.ErrGameOver) }

// follows reports that an attempt has the boards of another, as far as that one went.
func (a attempt) follows(other attempt) bool {
	n := other.game.Len()
	return a.game.Len() >= n && a.game.PositionAt(n) == other.game.Position()
}

// reconsider looks for a rule set that suits a game better than the one that it names, and warns of the change.
func (d *draft) reconsider(r Record, named variant, first attempt) attempt {
	if first.sound || !named.ambiguous && !first.outlasted() {
		return first
	}
	other := first
	if named.ambiguous {
		other = d.try(r, unnamedRules)
	}
	for _, laxer := range board.Lenient {
		if other.outlasted() {
			other = d.try(r, oware.Rules(laxer))
		}
	}
	onlyLonger := first.outlasted() && other.follows(first)
	switch {
	case other.failure != nil && onlyLonger:
		return other
	case other.failure != nil, first.failure == nil && !other.sound:
		return first
	}
	why := first.failure
	if why == nil {
		why = &Problem{Line: d.tag("Variant").line}
	}
	why.Kind, why.Text, why.Err = string(otherMoves), other.record.Rules.String(), nil
	if onlyLonger && board.Rules(other.record.Rules).Family() == board.Rules(first.game.Rules()).Family() {
		why.Kind = string(otherRules)
	}
	other.warnings = slices.Insert(other.warnings, 0, why)
	return other
}
