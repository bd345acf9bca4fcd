package tui

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/oware/internal/locale"
)

const maxFileName = 1024

// naming is a file's name being typed.
type naming struct {
	question string
	name     []rune
	fresh    bool // the name is only suggested, and typing replaces it
	act      func(path string) (string, error)
}

func (m *screen) askToSave() {
	suggested := cmp.Or(m.keeper.File(), time.Now().Format("oware-2006-01-02-1504")+".ogn")
	m.naming = &naming{m.words.T("ask.save"), []rune(suggested), true, m.save}
}

func (m *screen) askToLoad() { m.naming = &naming{question: m.words.T("ask.load"), act: m.load} }

func (m *screen) pressInName(key tea.KeyPressMsg) {
	n := m.naming
	switch key.String() {
	case "enter", "esc", "ctrl+c", "ctrl+z":
		m.press(key.String())
	case "backspace":
		n.name, n.fresh = n.name[:max(0, len(n.name)-1)], false
	case "ctrl+u":
		n.name = nil
	default:
		n.add(key.Text)
	}
}

func (n *naming) add(text string) {
	for _, r := range text {
		if n.fresh {
			n.name, n.fresh = nil, false
		}
		if unicode.IsPrint(r) && len(n.name) < maxFileName {
			n.name = append(n.name, r)
		}
	}
}

// answerName ends the typing, unless the name turns out to be a bad one.
func (m *screen) answerName(accept bool) {
	if !accept {
		m.naming, m.note = nil, note{}
		return
	}
	if said, err := m.naming.act(typedPath(string(m.naming.name))); m.changed(err) {
		m.naming, m.note = nil, note{said, m.theme.good}
	}
}

// namingNote shows the question and as much of the name's end as fits.
func (m *screen) namingNote() note {
	name := string(m.naming.name)
	if excess := ansi.StringWidth(m.naming.question+name) + 4 - textWidth; excess > 0 {
		name = ansi.TruncateLeft(name, excess+1, "…")
	}
	return note{m.words.T("line.entry", locale.With{"Name": m.naming.question, "Text": name + "▏"}), strong}
}

// typedPath does for a typed or dropped file name what a shell would.
func typedPath(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"'`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if dir, err := os.UserHomeDir(); err == nil {
			return filepath.Join(dir, rest)
		}
	}
	return path
}
