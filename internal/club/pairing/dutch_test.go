package pairing

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/club/crosstable"
)

// history reads rounds such as "1>3 4=2 5b": South won (>), lost (<), drew (=) or won by forfeit (+); 5 had the bye (b) or was away (z).
func history(players, rounds int, played ...string) crosstable.Table {
	t := field(players, rounds, 1)
	for word := range strings.FieldsSeq(strings.Join(played, " ")) {
		south, result := int(word[0]-'0'), word[1]
		switch kind, halves := crosstable.Played, strings.IndexByte("<=>", result); result {
		case 'b':
			enter(t, south, crosstable.Entry{Kind: crosstable.Bye, Halves: 2})
		case 'z':
			enter(t, south, crosstable.Entry{})
		case '+':
			kind, halves = crosstable.Forfeit, 2
			fallthrough
		default:
			north := int(word[2] - '0')
			enter(t, south, crosstable.Entry{Kind: kind, Opponent: north, Side: oware.South, Halves: halves})
			enter(t, north, crosstable.Entry{Kind: kind, Opponent: south, Side: oware.North, Halves: 2 - halves})
		}
	}
	return t
}

func TestRoundsWorkedOutBeforehand(t *testing.T) {
	for name, c := range map[string]struct {
		table crosstable.Table
		want  string // the pairs and the bye
	}{
		"the upper half meets the lower, and the last rests": {history(7, 5), "{[[1 4] [5 2] [3 6]] 7}"},
		"equal scores meet, and change sides":                {history(8, 5, "1>5 6<2 3>7 8<4"), "{[[4 1] [2 3] [5 8] [7 6]] 0}"},
		"the odd one floats down to a new opponent":          {history(6, 5, "1>4 5<2 3>6"), "{[[2 1] [4 3] [6 5]] 0}"},
		"a forfeit is no meeting":                            {history(2, 5, "1+2"), "{[[1 2]] 0}"},
		"a winner by forfeit rests if nobody else can":       {history(3, 5, "1+2 3b", "1>3 2b"), "{[[3 2]] 1}"},
		"no third South running":                             {history(4, 5, "1>3 2>4", "1>4 2>3"), "{[] 0}"},
		"unless the round is the last":                       {history(4, 3, "1>3 2>4", "1>4 2>3"), "{[[2 1] [3 4]] 0}"},
		"one who is away is not paired":                      {history(4, 5, "2z"), "{[[1 3]] 4}"},
	} {
		if got, err := Swiss(c.table); fmt.Sprint(got) != c.want || (err != nil) != (got.Pairs == nil) {
			t.Errorf("%s: got %v and %v, want %s", name, got, err, c.want)
		}
	}
}
