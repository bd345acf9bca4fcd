package drill

import (
	"slices"
	"testing"

	"example.com/oware"
	"example.com/oware/endgame"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/testkit"
)

func TestEveryDrillCanBeSolvedByItsHintsAndFailed(t *testing.T) {
	dir, largest := t.TempDir(), slices.Max(Sizes)
	if testing.Short() {
		largest = 8
	}
	testkit.Must(t, endgame.Build(t.Context(), dir, Rules, largest, endgame.Options{}))
	tables, err := endgame.Open(dir, Rules, largest)
	testkit.Must(t, err)
	defer tables.Close()
	for _, seeds := range Sizes[:slices.Index(Sizes, largest)+1] {
		for luck := range uint64(20) {
			d := Drill{[]Goal{Win, Hold}[luck%2], tables}
			start, err := d.Set(seeds, luck)
			if again, _ := d.Set(seeds, luck); err != nil || again != start || board.Board(start).InPlay() != seeds {
				t.Fatalf("%d seeds to %s: %v and %v: %v", seeds, d.Goal, start, again, err)
			}
			game, verdict := oware.NewGameFrom(start, Rules), Keeps
			if !slices.ContainsFunc(game.Legal(), func(m oware.Move) bool { v, _ := d.Judge(game, m); return v == Throws || v == Ends }) {
				t.Errorf("%v cannot be failed", start)
			}
			for verdict == Keeps && game.Len() < 2*longest {
				hint, _ := d.Hint(game)
				verdict, game = d.Judge(game, hint)
			}
			if winner := game.Outcome().Winner; verdict != Solved || winner == oware.NorthWins || d.Goal == Win && winner != oware.SouthWins {
				t.Errorf("%v to %s: the hints gave %v, and %+v", start, d.Goal, game.Moves(), game.Outcome())
			}
		}
	}
}
