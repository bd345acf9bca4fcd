package review

import (
	"fmt"
	"slices"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// ReasonKind is a simple reason for which a move is bad.
type ReasonKind string

// The reasons. With none, a fault is told only as the engine's opinion.
const (
	MissedHarvest ReasonKind = "missed"
	GivesHarvest  ReasonKind = "gives"
	LetsBigPit    ReasonKind = "big-pit"
	IntoFamine    ReasonKind = "famine"
	IntoCircle    ReasonKind = "circle"
)

// Reason is the move that shows a fault: the first of the better line for
// MissedHarvest, and otherwise the move at index At of the line played.
type Reason struct {
	Kind    ReasonKind
	At      int
	Account oware.Account
}

const (
	// A harvest explains a fault only if it comes this soon, and the lines still
	// differ by it at this horizon.
	harvestHorizon = 6
	netHorizon     = 8
	endHorizon     = 14
	// A pit this full goes right round the board.
	bigPit = oware.Pits
)

// findReason compares the line played with the better one.
func findReason(played, better []oware.Account) Reason {
	mover := played[0].Move.Side()
	// A line that was cut short may lack a recapture, so both are compared only that far.
	horizon := netHorizon
	for _, line := range [][]oware.Account{played, better} {
		if !line[len(line)-1].Outcome.Over() {
			horizon = min(horizon, len(line))
		}
	}
	costs := netGain(better, horizon) - netGain(played, horizon)
	missed := better[0].Harvested() - played[0].Harvested()

	// The opponent's biggest harvest, beyond any that the better line allows too.
	given, at := 0, 0
	for i, a := range played[:min(len(played), harvestHorizon)] {
		if seeds := a.Harvested(); a.Move.Side() != mover && seeds > given {
			given, at = seeds, i
		}
	}
	for _, a := range better[:min(len(better), netHorizon)] {
		if a.Move.Side() != mover && given > 0 {
			given = min(given, played[at].Harvested()-a.Harvested())
		}
	}

	last := played[len(played)-1]
	lost := len(played) <= endHorizon && last.Outcome.Winner.Is(mover.Other())
	switch {
	case missed >= 2 && missed >= given && (costs >= 2 || better[0].Outcome.Winner.Is(mover)):
		return Reason{MissedHarvest, 0, better[0]}
	case given >= 2 && (costs >= 2 || played[at].Outcome.Winner.Is(mover.Other())):
		if len(played[at].Sown) >= bigPit {
			return Reason{LetsBigPit, at, played[at]}
		}
		return Reason{GivesHarvest, at, played[at]}
	case lost && last.Outcome.Ending == oware.Famine && last.Outcome.Gathered[mover.Other()] > 0:
		return Reason{IntoFamine, len(played) - 1, last}
	case lost && last.Outcome.Ending == oware.Repetition:
		return Reason{IntoCircle, len(played) - 1, last}
	}
	return Reason{}
}

// netGain is the seeds that a line's first mover harvests, less the opponent's, within so many moves.
func netGain(line []oware.Account, moves int) (seeds int) {
	for _, a := range line[:min(len(line), moves)] {
		if a.Move.Side() == line[0].Move.Side() {
			seeds += a.Harvested()
		} else {
			seeds -= a.Harvested()
		}
	}
	return seeds
}

// Explain says why a fault is one and what was better, with the better line if there is no simple reason.
func (m Move) Explain(words *locale.Catalogue) string {
	if m.Reason.Kind == "" {
		return m.Remark(words) + " " + words.T("fault.line", locale.With{"Line": locale.Spaced(m.Better)})
	}
	return m.Remark(words)
}

// Remark is Explain for where the better line is shown anyway.
func (m Move) Remark(words *locale.Catalogue) string {
	a, mover := m.Reason.Account, m.Played[0].Side()
	better := words.T("fault.better", locale.With{"Pit": m.Better[0]})
	facts := locale.With{
		"Side": words.Side(mover), "Opponent": words.Side(mover.Other()), "Pit": a.Move, "Seeds": len(a.Sown),
		"Count": a.Harvested(), "Pits": words.Pits(a.Harvest), "Line": locale.Spaced(m.Played[:m.Reason.At+1]),
		"South": a.Outcome.Score[oware.South], "North": a.Outcome.Score[oware.North],
	}
	id := "fault." + string(m.Reason.Kind)
	switch m.Reason.Kind {
	case "":
		if s := m.tableScores; s != nil && s[1][mover] > s[0][mover] {
			score := func(s [2]int) string { return fmt.Sprintf("%d–%d", s[oware.South], s[oware.North]) }
			return better + " " + words.T("fault.table", locale.With{"Played": score(s[0]), "Better": score(s[1])})
		}
		return words.T("fault.plain") + " " + better
	case MissedHarvest:
		return words.T(id, facts)
	case IntoFamine:
		facts["Count"] = a.Outcome.Gathered[mover.Other()]
	case GivesHarvest, LetsBigPit:
		if facts["Line"] = locale.Spaced(m.Played[:m.Reason.At]); m.Reason.At > 1 {
			id += "-later"
		}
	}
	return words.T(id, facts) + " " + better
}

// Method says what the review was made with.
func (r *Review) Method(words *locale.Catalogue) string {
	method := words.T("method.nodes", locale.With{"Nodes": words.Number(r.Nodes), "More": words.Number(secondLook * r.Nodes)})
	if slices.ContainsFunc(r.Moves, func(m Move) bool { return m.fromBook }) {
		method += " " + words.T("method.book")
	}
	if r.TableSeeds < 0 {
		return method + " " + words.T("method.no-tables")
	}
	return method + " " + words.T("method.tables", locale.With{"Seeds": r.TableSeeds})
}
