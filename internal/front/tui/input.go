package tui

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// press acts on a key. No command is on a to f, which are pits.
func (m *screen) press(key string) {
	key = strings.ToLower(key)
	switch {
	case key == "ctrl+c" || key == "q":
		m.quit()
	case key == "ctrl+z":
		m.queued = append(m.queued, tea.Suspend)
	case m.tooSmall():
	case m.reading:
		m.reading = false
	case key == "?" || key == "f1":
		m.reading = true
	case m.naming != nil:
		m.answerName(key == "enter")
	case m.fresh != nil:
		if yes, answered := answerOf(key); answered {
			if m.resume(yes); yes {
				m.setup = nil
			}
			m.changed(nil)
		}
	case m.setup != nil:
		m.pressInSetup(key)
	case m.question != nil || m.proposed():
		m.pressInQuestion(key)
	default:
		// A key that skips a sowing does not also play: its board was not yet in view.
		skipped := len(m.frames) > 0
		m.project(nil)
		m.note = note{}
		if _, offered := m.offerer(); offered && key == "esc" && !skipped {
			m.changed(m.answer(false))
		} else if !m.command(key) && !skipped {
			m.choose(key)
		}
	}
}

func (m *screen) click(p image.Point) {
	if click := m.draw().targetAt(p).click; click != nil {
		click()
		return
	}
	m.reading = false
	m.project(nil)
}

// answerOf reads a key as yes or no. The keys are the same in every language,
// since the initial of another word for yes may be a command.
func answerOf(key string) (yes, answered bool) {
	yes = key == "enter" || key == "y"
	return yes, yes || key == "esc" || key == "n"
}

func (m *screen) pressInQuestion(key string) {
	if m.proposed() && key == "s" {
		key = "y"
	}
	yes, answered := answerOf(key)
	if !answered {
		return
	}
	asked := m.question
	if m.question = nil; asked == nil {
		m.changed(m.answer(yes))
	} else if yes {
		asked.act()
	}
}

// confirm acts once a question has had a yes, or at once if there is none.
func (m *screen) confirm(text string, act func()) {
	if text == "" {
		act()
		return
	}
	m.dropErrand()
	m.question = &question{text, act}
}

// command does what a key asks, and reports whether the key is a command.
func (m *screen) command(key string) bool {
	switch key {
	case "h":
		m.ask(m.hint())
	case "s":
		m.confirm(m.stopQuestion(), func() { m.ask(m.stop()) })
	case "u":
		m.confirm(m.undoQuestion(), func() {
			if m.changed(m.undo()) {
				m.note = note{m.words.T("note.undone"), m.theme.accent}
			}
		})
	case "r":
		if m.allowed(m.mayDecide()) {
			m.confirm(m.words.T("ask.resign", locale.With{"Side": m.words.Side(m.game.Actor())}), func() { m.changed(m.resign()) })
		}
	case "t":
		m.changed(m.finish())
	case "m":
		m.changed(m.rematch())
	case "n":
		m.dropErrand()
		m.setup = newSetup(m.game.Levels(), m.game.Rules())
		m.setup.overGame = true
	case "w":
		m.dropErrand()
		m.askToSave()
	case "o":
		m.dropErrand()
		m.askToLoad()
	case "p":
		if m.game.People() == 0 && !m.game.Over() {
			m.dropErrand()
			m.paused = !m.paused
		}
	default:
		return false
	}
	return true
}

// choose moves the cursor or plays a pit.
func (m *screen) choose(key string) {
	rightwards := 1
	if m.game.Turn() != m.bottom() {
		rightwards = rowPits - 1
	}
	pit, named := m.pitNamed(key)
	switch {
	case named:
		m.pick(pit)
	case !m.game.PersonToMove():
	case key == "enter" || key == "space":
		m.pick(m.selected())
	case key == "right":
		m.cursor = (m.cursor + rightwards) % rowPits
	case key == "left":
		m.cursor = (m.cursor + rowPits - rightwards) % rowPits
	}
}

func (m *screen) pick(pit oware.Pit) {
	m.point(pit)
	if m.changed(m.sow(pit)) {
		m.showMove(false)
	}
}

// point selects a pit, if it is one of those to choose from.
func (m *screen) point(pit oware.Pit) {
	if !m.game.PersonToMove() || pit.Side() != m.game.Turn() || pit == m.selected() {
		return
	}
	m.cursor = int(pit) % rowPits
	if m.note.style == m.theme.warning {
		m.note = note{} // a hint stays while the mouse travels to its pit
	}
}

// ask follows up a request that may need the engine.
func (m *screen) ask(work errand, err error) {
	if work != nil {
		m.send(work)
	} else {
		m.changed(err)
	}
}

// allowed reports whether err is nil, and shows it if not.
func (m *screen) allowed(err error) bool {
	if err != nil {
		m.note = note{m.explain(err), m.theme.warning}
	}
	return err == nil
}

// changed follows up an attempt to change the game, and reports whether it worked.
func (m *screen) changed(err error) bool {
	if !m.allowed(err) {
		return false
	}
	m.dropErrand()
	m.project(nil)
	m.note, m.paused = note{}, false
	m.placeCursor()
	return true
}
