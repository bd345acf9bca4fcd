package bulletin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/locale"
)

// settingsChanges words each setting that differs, under the label that it has in the form.
func settingsChanges(before, after tournament.Settings, words *locale.Catalogue) []string {
	var changes []string
	was := settingsTexts(before, words)
	for i, now := range settingsTexts(after, words) {
		if now != was[i] {
			changes = append(changes, words.T("tournament.log.setting", locale.With{
				"Name": now.label, "Was": cmp.Or(was[i].value, "–"), "Now": cmp.Or(now.value, "–"),
			}))
		}
	}
	return changes
}

type settingText struct{ label, value string }

func settingsTexts(s tournament.Settings, words *locale.Catalogue) []settingText {
	either := func(which bool, this, that string) string {
		if which {
			return words.T(this)
		}
		return words.T(that)
	}
	number := func(n int, unit string) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n) + unit
	}
	var clock string
	if s.Clock != nil {
		clock = fmt.Sprintf("%.4g+%d", s.Clock.Clock().Initial.Minutes(), s.Clock.Increment)
	}
	var tieBreaks []string
	for _, name := range s.TieBreaks {
		tieBreaks = append(tieBreaks, words.T("tournament.column."+string(name)))
	}
	return []settingText{
		{words.T("desk.name"), s.Name},
		{words.T("desk.format"), words.T("desk.format." + string(s.Format))},
		{words.T("desk.rounds"), number(s.Rounds, "")},
		{words.T("desk.cycles"), number(s.Cycles, "×")},
		{words.T("desk.minutes"), number(s.Minutes, "")},
		{words.T("desk.boards"), either(s.Wood, "desk.wood", "desk.screens")},
		{words.T("friends.clock"), clock},
		{words.T("desk.rated"), either(s.Rated, "tournament.log.yes", "tournament.log.no")},
		{words.T("desk.self-entry"), either(s.SelfEntry, "tournament.log.yes", "tournament.log.no")},
		{words.T("desk.no-show"), number(s.NoShow, " s")},
		{words.T("desk.break"), number(s.Break, " s")},
		{words.T("desk.legs"), either(s.Legs == 2, "desk.legs.2", "desk.legs.1")},
		{words.T("setup.rules"), words.T("rules." + s.Rules.String() + ".name")},
		{words.T("desk.tie-breaks"), strings.Join(tieBreaks, ", ")},
	}
}
