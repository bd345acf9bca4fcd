package think

import (
	"context"
	"errors"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/core/novice"
)

func TestOnlyNovicesAndTheBookDoWithoutTheNetwork(t *testing.T) {
	away := errors.New("no network")
	s, game := New(Options{Network: func(context.Context) error { return away }}).For(""), oware.NewGame(oware.Abapa)
	for level := engine.MinLevel; level <= engine.MaxLevel; level++ {
		if _, _, err := s.Move(t.Context(), game, level, 1, nil); (err == nil) != (level <= novice.Levels || level == engine.MaxLevel) {
			t.Errorf("level %d: %v", level, err)
		}
	}
	_, stop := s.AcceptsStop(t.Context(), game, oware.South)
	_, hint := s.Hint(t.Context(), game, nil)
	_, review := s.Review(t.Context(), game, nil)
	for name, err := range map[string]error{"stop": stop, "hint": hint, "review": review, "analysis": s.Analyse(t.Context(), game, nil)} {
		if !errors.Is(err, away) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
