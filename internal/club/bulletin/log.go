package bulletin

import (
	"cmp"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/director"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/locale"
)

// mostListed is how many names, pairs or doubts a message spells out.
const mostListed = 30

// LogLine is a change to a tournament, in the reader's language.
type LogLine struct {
	Revision int       `json:"revision"`
	Time     time.Time `json:"time"`
	By       string    `json:"by,omitempty"` // a name, absent for what happened by itself
	Text     string    `json:"text"`
	// Correction marks a result that replaced another.
	Correction bool `json:"correction,omitempty"`
}

// Line words a change.
func Line(c tournament.Change, roll director.Roll, words *locale.Catalogue) LogLine {
	line := LogLine{Revision: c.Revision, Time: c.Time().UTC(), Correction: c.Was != nil}
	names := make([]string, len(c.Members))
	for i, member := range c.Members {
		names[i] = nameOf(roll, member, words)
	}
	if c.By != "" {
		line.By = nameOf(roll, c.By, words)
	}
	id, with := string(c.Deed), locale.With{"Names": listed(names, words), "Round": c.Round}
	switch c.Deed {
	case tournament.Settle:
		if with["Name"] = c.Settings.Name; c.Revision == 1 {
			id = "made"
		} else if c.Former != nil {
			id, with["Text"] = "settings", listed(settingsChanges(*c.Former, *c.Settings, words), words)
		}
	case tournament.Excuse:
		if id = "excuse.none"; c.Halves != nil {
			id, with["Points"] = "excuse", [...]string{"0", "½", "1"}[*c.Halves]
		}
	case tournament.Pair, tournament.Rearrange:
		with["Pairs"] = pairsText(c, roll, words)
	case tournament.Unpair:
		if len(names) == 2 {
			id, with["Names"] = "unpair.game", names[0]+" – "+names[1]
		}
	case tournament.Report:
		with["Result"], with["Was"] = resultText(c.Result, names[0], names[1], words), resultText(c.Was, names[0], names[1], words)
		if c.Result == nil {
			id = "annul"
		} else if c.Was != nil {
			id = "correct"
		}
	case tournament.Merge:
		with["Name"] = names[1]
	default:
	}
	if line.Text = words.T("tournament.log."+id, with); c.Round > 0 {
		line.Text = words.T("tournament.log.in-round", locale.With{"Round": c.Round, "Text": line.Text})
	}
	return line
}

func listed(items []string, words *locale.Catalogue) string {
	if len(items) <= mostListed {
		return strings.Join(items, "; ") // names have commas
	}
	return words.T("tournament.log.more", locale.With{"Items": strings.Join(items[:mostListed], "; "), "Count": len(items) - mostListed})
}

func pairsText(c tournament.Change, roll director.Roll, words *locale.Catalogue) string {
	var pairs []string
	if c.Bye != "" {
		pairs = append(pairs, words.T("tournament.log.bye", locale.With{"Name": nameOf(roll, c.Bye, words)}))
	}
	for _, g := range c.Games {
		if g.Leg == 1 {
			pairs = append(pairs, nameOf(roll, g.Players[0], words)+" – "+nameOf(roll, g.Players[1], words))
		}
	}
	return cmp.Or(listed(pairs, words), "–")
}

func resultText(s *tournament.Score, south, north string, words *locale.Catalogue) string {
	if s == nil {
		return ""
	}
	id, with := "", locale.With{"South": south, "North": north, "SouthSeeds": s.Seeds[0], "NorthSeeds": s.Seeds[1], "Winner": south}
	if s.Winner == oware.NorthWins {
		with["Winner"] = north
	}
	switch lead := s.Seeds[0] - s.Seeds[1]; {
	case s.Forfeit && s.Winner == "":
		id = "neither"
	case s.Forfeit:
		id = "forfeit"
	case cmp.Compare(lead, 0) == s.Halves(0)-1:
		id = "seeds"
	case s.Winner == oware.Draw:
		id = "drawn"
	default:
		id = "won"
	}
	return words.T("tournament.result."+id, with)
}
