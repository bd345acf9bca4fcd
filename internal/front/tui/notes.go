package tui

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"example.com/oware/internal/locale"
)

// note is a line of text under the board.
type note struct {
	text string
	style
}

// notes returns the lines under the board. Where they do not all fit, the
// least urgent give way.
func (m *screen) notes() (lines []note) {
	type rankedNote struct {
		note
		urgency int
	}
	var all []rankedNote
	add := func(urgency int, text string, look style) {
		if text != "" {
			all = append(all, rankedNote{note{text, look}, urgency})
		}
	}
	played, outcome := m.game.Len(), m.game.Outcome()
	if len(m.frames) > 0 {
		played-- // the move in view is told once it has been seen
	}
	if played > 1 {
		add(0, m.words.Move(m.game.Account(played-2)), quiet)
	}
	if played > 0 {
		add(3, m.words.Move(m.game.Account(played-1)), style{})
	} else if m.choosing() {
		add(0, m.words.T("note.first"), quiet)
	}
	switch {
	case len(m.frames) > 0:
	case m.naming != nil:
		add(6, m.namingNote().text, strong)
	case m.game.Over() && m.question != nil:
		add(5, m.words.Result(outcome), m.theme.good)
		add(6, m.question.text, m.theme.warning)
	case m.game.Over():
		add(5, m.words.Ending(outcome, m.game.Turn()), style{})
		add(6, m.words.Result(outcome), m.theme.good)
	default:
		if m.game.Settled() {
			add(2, m.words.Settled(outcome), m.theme.good)
		}
		add(4, m.circleNote(), m.theme.accent)
		if prompt := m.prompt(); prompt.text != m.note.text {
			add(5, prompt.text, prompt.style)
		}
	}
	add(1, m.backupNote(), quiet)
	add(4, m.damage.note, m.theme.warning)
	add(4, m.unsavedNote(), m.theme.warning)
	add(6, ansi.Truncate(m.note.text, (noteLines-2)*textWidth, "…"), m.note.style)

	for least := 1; ; least++ {
		lines = nil
		for _, n := range all {
			for _, line := range wrapSentences(n.text, textWidth) {
				lines = append(lines, note{line, n.style})
			}
		}
		if len(lines) <= noteLines {
			return lines
		}
		all = slices.DeleteFunc(all, func(n rankedNote) bool { return n.urgency < least })
	}
}

// prompt says what an open game is waiting for.
func (m *screen) prompt() note {
	switch {
	case m.fresh != nil:
		return note{m.resumeQuestion(), m.theme.accent}
	case m.question != nil:
		return note{m.question.text, m.theme.warning}
	case m.proposed():
		return note{m.stopScore() + " " + m.words.T("ask.agree", locale.With{"Side": m.words.Side(m.game.Turn().Other())}), strong}
	case m.paused:
		return note{m.words.T("note.paused"), strong}
	case m.recall != nil || m.game.ComputerToMove():
		return note{m.words.T("turn.thinking"), quiet}
	}
	a, err := m.game.Preview(m.selected())
	if err != nil {
		return note{m.explain(err), m.theme.warning}
	}
	turn := m.words.T("turn.yours")
	if m.game.People() == 2 {
		turn = m.words.T("turn.side", locale.With{"Side": m.words.Side(m.game.Turn())})
	}
	return note{turn + " " + m.words.Preview(a), strong}
}
