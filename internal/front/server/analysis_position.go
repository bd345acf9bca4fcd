package server

import (
	"errors"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/locale"
)

// A checkedPosition has a problem, or else a text and perhaps a remark.
type checkedPosition struct {
	Text    string `json:"text,omitempty"`
	Problem string `json:"problem,omitempty"`
	Remark  string `json:"remark,omitempty"`
}

// checkPosition judges the editor's board. A wrong one is no failed request: most are, halfway through typing.
func checkPosition(r *request) (any, error) {
	var draft struct {
		Rules  oware.Rules
		Pits   [oware.Pits]uint8
		Stores [2]uint8
		Turn   oware.Side
	}
	if err := r.decode(&draft); err != nil {
		return nil, err
	}
	var pits [oware.Pits]int
	stores := [2]int{int(draft.Stores[oware.South]), int(draft.Stores[oware.North])}
	total := stores[oware.South] + stores[oware.North]
	for pit, seeds := range draft.Pits {
		pits[pit] = int(seeds)
		total += int(seeds)
	}
	p, err := oware.NewPosition(pits, stores, draft.Turn)
	if err != nil {
		return checkedPosition{Problem: miscount(total, r.words)}, nil //nolint:nilerr // the problem is the answer
	}
	checked := checkedPosition{Text: p.String()}
	if o := oware.NewGameFrom(p, draft.Rules).Outcome(); o.Over() {
		checked.Remark = r.words.T("violation.game-over") + " " + r.words.Ending(o, p.Turn())
	} else if side := slices.Index(stores[:], 1); side >= 0 {
		checked.Remark = r.words.T("editor.lone-seed", locale.With{"Side": r.words.Side(oware.Side(side))})
	}
	return checked, nil
}

func miscount(total int, words *locale.Catalogue) string {
	if total > board.Seeds {
		return words.T("editor.too-many", locale.With{"Total": total, "Count": total - board.Seeds})
	}
	return words.T("editor.too-few", locale.With{"Total": total, "Count": board.Seeds - total})
}

// badPosition says why a written position was refused.
func badPosition(err error, words *locale.Catalogue) string {
	if count, ok := errors.AsType[*oware.SeedCountError](err); ok {
		return miscount(count.Seeds, words)
	}
	return words.T("problem.bad-position")
}
