package board

import "testing"

func TestSinglesAreCountedInEachRow(t *testing.T) {
	b := New(Row{Pits: [RowPits]int{1, 0, 3, 1, 17, 1}, Store: 1}, Row{Pits: [RowPits]int{0, 1, 2, 0, 0, 0}, Store: 21}, true)
	if own, opp := b.Singles(); own != 3 || opp != 1 {
		t.Errorf("got %d and %d, want 3 and 1", own, opp)
	}
}
