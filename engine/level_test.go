package engine

import (
	"testing"

	"example.com/oware/internal/core/novice"
)

func TestOnlyNovicesDoWithoutASearch(t *testing.T) {
	for level := MinLevel; level < MaxLevel; level++ {
		if searches := styles[level].nodes > 0; searches != (level > novice.Levels) {
			t.Errorf("level %d searches: %v", level, searches)
		}
	}
}
