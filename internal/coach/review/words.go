package review

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// A longer name would swamp its sentence.
const longestName = 40

// Voice is how a review speaks: in which language, to whom and of whom.
type Voice struct {
	*locale.Catalogue
	// Reader, if not nil, is the side that is called "you".
	Reader *oware.Side
	// Names are by side, and may be empty.
	Names [2]string
}

// player gives the two phrases in which a sentence can mention a player, so that no verb outside them has to agree.
func (v Voice) player(side oware.Side) (can, forWhom string) {
	who, name := "name", strings.TrimSpace(v.Names[side])
	switch {
	case v.Reader != nil && *v.Reader == side:
		who = "you"
	case name != "" && name != "?" && utf8.RuneCountInString(name) <= longestName && !strings.ContainsFunc(name, unicode.IsControl):
	case v.Reader != nil:
		who = "opponent"
	default:
		who, name = "side", v.Side(side)
	}
	return v.T("voice.can."+who, locale.With{"Name": name}), v.T("voice.for."+who, locale.With{"Name": name})
}

// players starts the values of a sentence about a side's move.
func (v Voice) players(mover oware.Side) locale.With {
	with := locale.With{}
	with["MoverCan"], with["ForMover"] = v.player(mover)
	with["OpponentCan"], with["ForOpponent"] = v.player(mover.Other())
	return with
}

func (v Voice) pits(pits []oware.Pit) string {
	hauls := make([]oware.Haul, len(pits))
	for i, pit := range pits {
		hauls[i].Pit = pit
	}
	return v.Pits(hauls)
}

// Explain says why a fault is one and what was better, with the better line if there is no simple reason.
func (m Move) Explain(v Voice) string {
	if m.Reason.Kind == "" {
		return m.Remark(v) + " " + v.T("fault.line", locale.With{"Line": locale.Spaced(m.Better)})
	}
	return m.Remark(v)
}

// Remark is Explain for where the better line is shown anyway.
func (m Move) Remark(v Voice) string {
	why, line := m.Reason, m.Played
	if why.InBetter {
		line = m.Better
	}
	facts := v.players(m.Played[0].Side())
	facts["Better"], facts["Line"] = m.Better[0], locale.Spaced(line[:why.After])
	facts["Count"], facts["Pits"] = why.Seeds, v.pits(why.Pits)
	facts["Own"], facts["Theirs"], facts["OwnInstead"], facts["TheirsInstead"] = why.Played[0], why.Played[1], why.Better[0], why.Better[1]
	if len(why.From) > 0 {
		facts["Pit"], facts["Other"] = why.From[0], why.From[len(why.From)-1]
	}
	if why.Left != nil {
		facts["Left"] = *why.Left
	}
	opening, id := "", "fault."+string(why.Kind)
	switch why.Kind {
	case "":
		return m.opinion(v)
	case GivesHarvest, LetsBigPit:
		if why.After > 1 {
			id += "-later"
		}
	case LosesTempo, EmptiesRow, LosesChoice:
		facts["BetterLine"] = locale.Spaced(m.Better[:why.After])
		opening, id = v.T(id)+" ", "fault.counts"
	case OverfillsKroo:
		facts["Landing"] = why.Pits[0]
	case MissedKroo:
		facts["Pit"] = why.Pits[0]
	case SendsAcross:
		if facts["Count"] = why.Played[0]; why.Better[0] == 0 {
			id += "-none"
		}
	}
	if why.InBetter || why.Kind == SendsAcross {
		return v.T(id, facts) // it names the better move itself
	}
	return opening + v.T(id, facts) + " " + v.T(why.advice(), facts)
}

// advice is the message that names the better move.
func (why Reason) advice() string {
	switch {
	case why.Parry == motif.Moved, why.Parry == motif.Overloaded, why.Parry == motif.Spoiled:
		return "fault.better." + string(why.Parry)
	case why.Left != nil && *why.Left == 0:
		return "fault.better.safe"
	case why.Left != nil:
		return "fault.better.less"
	case why.Kind == SpendsKroo:
		return "fault.better.kroo"
	}
	return "fault.better"
}

// opinion tells a fault that has no reason.
func (m Move) opinion(v Voice) string {
	if s, mover := m.tableScores, m.Played[0].Side(); s != nil && s[1][mover] > s[0][mover] {
		score := func(s [2]int) string { return fmt.Sprintf("%d–%d", s[mover], s[mover.Other()]) }
		_, forMover := v.player(mover)
		return v.T("fault.table", locale.With{"Better": m.Better[0], "Played": score(s[0]), "Score": score(s[1]), "ForMover": forMover})
	}
	return v.T("fault.plain", locale.With{"Better": m.Better[0]})
}

// Method says what the review was made with.
func (r *Review) Method(words *locale.Catalogue) string {
	method := words.T("method.nodes", locale.With{"Nodes": words.Number(r.Nodes), "More": words.Number(closeLook.nodes(r.Nodes))})
	if slices.ContainsFunc(r.Moves, func(m Move) bool { return m.fromBook }) {
		method += " " + words.T("method.book")
	}
	if r.TableSeeds < 0 {
		return method + " " + words.T("method.no-tables")
	}
	return method + " " + words.T("method.tables", locale.With{"Seeds": r.TableSeeds})
}
