package locale

import (
	"errors"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/record"
)

// Problem gives the place and the cause of a problem within its game.
func (c *Catalogue) Problem(p *record.Problem) string {
	var cause string
	illegal, isIllegal := errors.AsType[*oware.IllegalMoveError](p)
	switch {
	case p.Kind == "illegal-move" && isIllegal:
		cause = c.Illegal(illegal)
	case p.Kind == "bad-position":
		cause = c.BadPosition(p.Err)
	default:
		text := p.Text
		if rules, err := oware.ParseRules(text); err == nil && (p.Kind == "other-rules" || p.Kind == "other-moves") {
			text = c.RuleSet(rules).Name
		}
		cause = c.T("problem."+p.Kind, With{"Text": text, "Known": c.variants()})
	}
	switch {
	case p.Line > 0 && p.Move > 0:
		return c.T("problem.at.move", With{"Line": p.Line, "Number": p.Move, "Record": p.Printed, "Cause": cause})
	case p.Line > 0:
		return c.T("problem.at.line", With{"Line": p.Line, "Cause": cause})
	case p.Move > 0:
		return c.T("problem.at.sowing", With{"Number": p.Move, "Record": p.Printed, "Cause": cause})
	}
	return cause
}

// variants lists the rule sets as a Variant tag names them.
func (c *Catalogue) variants() string {
	var titles []string
	for _, rules := range board.AllRules() {
		titles = append(titles, rules.Set().Title)
	}
	return c.list(titles)
}

// FileError is an error's text, with any problem in it translated and its game named after the first.
func (c *Catalogue) FileError(err error) string {
	p, ok := errors.AsType[*record.Problem](err)
	if !ok {
		return err.Error()
	}
	told := c.Problem(p)
	if p.Game > 1 {
		told = c.T("import.game", With{"Number": p.Game}) + ". " + told
	}
	return strings.Replace(err.Error(), p.Error(), told, 1)
}

// Miscount says how far a position's seeds are from 48.
func (c *Catalogue) Miscount(total int) string {
	if total > board.Seeds {
		return c.T("editor.too-many", With{"Total": total, "Count": total - board.Seeds})
	}
	return c.T("editor.too-few", With{"Total": total, "Count": board.Seeds - total})
}

// BadPosition says why a written position was refused.
func (c *Catalogue) BadPosition(err error) string {
	if count, ok := errors.AsType[*oware.SeedCountError](err); ok {
		return c.Miscount(count.Seeds)
	}
	return c.T("problem.bad-position")
}

// PeerCaution says that Aualé will not open a game with other moves than Abapa's, or one
// that goes past a repetition. For any other it is empty.
func (c *Catalogue) PeerCaution(r *record.Record) string {
	if board.Rules(r.Rules).Set().Moves != (board.MoveRules{}) {
		return c.T("problem.not-for-peer", With{"Rules": c.RuleSet(r.Rules).Name})
	}
	game := oware.NewGameFrom(r.Start, r.Rules)
	for _, node := range r.Main.Nodes {
		if game.Repeated() {
			return c.T("problem.past-repetition")
		} else if game.Play(node.Move) != nil {
			break
		}
	}
	return ""
}
