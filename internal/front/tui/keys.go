package tui

import (
	"image"
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// shortcut is an entry of the key bar. A click on it presses key.
type shortcut struct {
	label, action string
	key           string
}

func (k shortcut) width() int { return ansi.StringWidth(k.label + " " + k.action) }

func (m *screen) letter(key, id string) shortcut { return shortcut{key, m.words.T(id), key} }

func (m *screen) enter(id string) shortcut {
	return shortcut{m.words.T("key.enter"), m.words.T(id), "enter"}
}

func (m *screen) escape(id string) shortcut {
	return shortcut{m.words.T("key.escape"), m.words.T(id), "esc"}
}

func (m *screen) answerKeys() []shortcut {
	return []shortcut{m.enter("command.yes"), m.escape("command.no")}
}

// gameKeys lists the keys that are of use now.
func (m *screen) gameKeys() (keys []shortcut) {
	switch {
	case m.naming != nil:
		return []shortcut{m.enter("action.confirm"), m.escape("action.back")}
	case m.asking() || m.proposed():
		return m.answerKeys()
	case m.game.Over() && len(m.frames) == 0:
		keys = append(keys, m.letter("m", "action.rematch"))
		if m.game.People() > 0 {
			keys = append(keys, m.letter("u", "command.undo"))
		}
	case m.paused:
		keys = append(keys, m.letter("p", "action.resume"))
	case m.game.People() == 0:
		keys = append(keys, m.letter("p", "action.pause"))
	default:
		first, stop := shortcut{"←→", m.words.T("action.choose"), "right"}, m.letter("s", "action.offer")
		if _, offered := m.offerer(); offered && len(m.frames) == 0 {
			first, stop = m.escape("command.no"), m.letter("s", "action.accept")
		}
		keys = append(keys, first, m.enter("action.sow"),
			m.letter("h", "command.hint"), m.letter("u", "command.undo"), stop, m.letter("r", "command.resign"))
	}
	if m.game.Settled() {
		keys = append(keys, m.letter("t", "command.finish"))
	}
	return append(keys, m.letter("w", "command.save"), m.letter("o", "command.load"),
		m.letter("n", "action.new"), m.letter("?", "command.rules"), m.letter("q", "command.quit"))
}

// drawKeys draws a key bar on line y+1, or on y and y+1 if it needs both.
func (m *screen) drawKeys(c *canvas, y int, keys []shortcut) {
	const gap = 3
	width := func(keys []shortcut) int {
		total := -gap
		for _, k := range keys {
			total += k.width() + gap
		}
		return total
	}
	split := 0
	// Where two lines are too few, the keys that are easiest to guess go unlisted.
	for _, unlisted := range []string{"", "right", "enter", "o"} {
		keys = slices.DeleteFunc(keys, func(k shortcut) bool { return k.key == unlisted })
		for split = 0; width(keys) > c.width-2 && width(keys[:split+1]) <= width(keys[split:]); {
			split++
		}
		if max(width(keys[:split]), width(keys[split:])) <= c.width-2 {
			break
		}
	}
	for i, line := range [][]shortcut{keys[:split], keys[split:]} {
		x := (c.width - width(line)) / 2
		for _, k := range line {
			c.targets = append(c.targets, target{
				area: image.Rect(x, y+i, x+k.width(), y+i+1), click: func() { m.press(k.key) },
			})
			x = c.write(x, y+i, k.label, m.theme.accent)
			x = c.write(x+1, y+i, k.action, quiet) + gap
		}
	}
}
