package api

import (
	"fmt"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
)

func (v *visitor) analyse(line string) wire.Evaluation {
	return call[wire.Evaluation](v, "analyse", line)
}

func TestAnalysisEndsWithAForcedWin(t *testing.T) {
	v := newVisitor(t)
	if last := v.analyse(`{"position":"0-0-0-0-0-1-1-0-0-1-0-0-23-22-S"}`); !last.Done || last.Lines[0].Forced == nil || *last.Lines[0].Forced != 1 {
		t.Errorf("it ended with %+v", last)
	}
	v.wantRefusal("not-now", "analyse", `{"position":"0-0-0-0-0-1-1-0-0-1-0-0-23-22-S","moves":"F"}`)
}

func TestALineCanLeaveOutWhatThePageHas(t *testing.T) {
	v := newVisitor(t)
	for skip, want := range map[int]int{-1: 4, 3: 1, 9: 0} {
		if line := call[wire.Line](v, "playLine", fmt.Sprintf(`{"moves":"FfCb","skip":%d}`, skip)); len(line.Moves) != want {
			t.Errorf("skipping %d left %d moves", skip, len(line.Moves))
		}
	}
}

func TestAReviewAnnotatesOnlyItsOwnRecord(t *testing.T) {
	v := newVisitor(t)
	if got := call[wire.ReviewPart](v, "review", `{"moves":"A","record":"1. A {Mine.}"}`).Review.Record; !strings.Contains(got, "{Mine. Blunder.") {
		t.Errorf("got %s", got)
	}
	v.wantRefusal("bad-request", "review", `{"moves":"A","record":"1. B"}`)
	v.wantRefusal("bad-request", "review", `{"moves":"A","record":"1. A A"}`)
}

func TestTheEditorSaysWhatIsWrong(t *testing.T) {
	v := newVisitor(t)
	for draft, want := range map[string]string{
		`"pits":[4,4,4,4,4,4,4,4,4,4,4,4],"turn":"north"`: "-0-0-N",
		`"pits":[60,4]`:                       "has 64: take away 16",
		`"pits":[4,4],"stores":[20,17]`:       "has 45: add 3",
		`"pits":[9,9],"stores":[29,1]`:        "The game is over",
		`"pits":[9,9,9,9,9,2],"stores":[0,1]`: "North with a store of 1",
	} {
		if got := call[wire.CheckedPosition](v, "checkPosition", "{"+draft+"}"); !strings.Contains(got.Text+got.Problem+got.Remark, want) {
			t.Errorf("%s gave %+v, want %q", draft, got, want)
		}
	}
}
