package tui

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

const (
	noteLines = 4
	// besideBoard is the lines that the title, the players, the notes and the keys need.
	besideBoard = 3 + noteLines + 2
	textWidth   = minWidth - 2
)

// drawGame draws the table: the title, the players, the board, the notes and the keys.
func (m *screen) drawGame(c *canvas) {
	l := layouts[0]
	for _, larger := range layouts[1:] {
		if size := larger.size(); size.X <= c.width && size.Y+besideBoard <= c.height {
			l = larger
		}
	}
	spare := c.height - l.size().Y - besideBoard
	air := min(spare/2, 1)
	top := (spare - 2*air) / 2
	l.bottom, l.origin = m.bottom(), image.Pt(c.width/2-l.size().X/2, top+2+air)
	below := l.origin.Y + l.size().Y

	x := c.write(l.origin.X+1, top, m.words.T("game.name"), m.theme.accent)
	c.write(x, top, " · "+m.words.RuleSet(m.game.Rules()).Name, quiet)
	number := m.moveNumber()
	c.write(l.plank().Max.X-1-ansi.StringWidth(number), top, number, quiet)

	m.theme.drawBoard(c, l, m.scene())
	m.drawLetters(c, l)
	m.drawPlayer(c, l.origin.Y-1, l.bottom.Other())
	m.drawPlayer(c, below, l.bottom)
	for i, n := range m.notes() {
		c.centre(below+1+air+i, n.text, n.style)
	}
	m.drawKeys(c, below+1+air+noteLines, m.gameKeys())
}

// moveNumber is that of the move in view or to come, counted in sowings and
// as a record prints it.
func (m *screen) moveNumber() string {
	n := m.game.Len()
	if n > 0 && (len(m.frames) > 0 || m.lastMove().Outcome.Over()) {
		n--
	}
	return m.words.T("move.number", locale.With{"Number": n + 1, "Record": m.game.MoveNumber(n)})
}

// choosing reports that a person is looking for a move.
func (m *screen) choosing() bool {
	return m.game.PersonToMove() && len(m.frames) == 0 && !m.asking() && !m.proposed()
}

func (m *screen) scene() scene {
	if len(m.frames) > 0 {
		return m.frames[0].scene
	}
	s := restingScene(m.game.Game)
	if m.choosing() {
		if a, err := m.game.Preview(m.selected()); err == nil {
			s.preview(a)
		} else {
			s.marks[m.selected()] = barred
		}
	}
	return s
}

func (m *screen) drawLetters(c *canvas, l layout) {
	for pit := range oware.Pit(oware.Pits) {
		area, look, text := l.pitArea(pit), quiet, pit.String()
		_, y := l.lines(pit.Side())
		if m.choosing() {
			if pit == m.selected() {
				look, text = style{bold: true, reverse: true}, " "+text+" "
			} else if m.game.Check(pit) == nil {
				look = strong
			}
			c.targets = append(c.targets, target{
				area:  area.Union(image.Rect(area.Min.X, y, area.Max.X, y+1)),
				click: func() { m.pick(pit) },
				hover: func() { m.point(pit) },
			})
		}
		c.around(middle(area).X, y, text, look)
	}
	for _, side := range sides {
		_, y := l.lines(side)
		c.around(middle(l.storeArea(side)).X, y, m.words.Side(side), quiet)
	}
}

func (m *screen) drawPlayer(c *canvas, y int, side oware.Side) {
	text := m.words.Side(side)
	if name := m.playerName(side); name != "" {
		text += " · " + name
	}
	active := !m.game.Over() && side == m.game.Turn()
	if len(m.frames) > 0 {
		active = side == m.lastMove().Move.Side()
	}
	switch {
	case active:
		c.centre(y, "▸ "+text+" ◂", m.theme.accent)
	case len(m.frames) == 0 && m.game.Over() && m.game.Outcome().Winner.Is(side):
		c.centre(y, "★ "+text+" ★", m.theme.good)
	default:
		c.centre(y, text, style{})
	}
}
