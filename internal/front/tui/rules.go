package tui

import "github.com/charmbracelet/x/ansi"

// drawRules draws the page that explains the game.
func (m *screen) drawRules(c *canvas) {
	rules := m.game.Rules()
	if m.setup != nil {
		rules = m.setup.rules()
	}
	passages := m.words.HowToPlay(rules)
	indent := 0
	for _, p := range passages {
		indent = max(indent, ansi.StringWidth(p.Name)+2)
	}
	width := min(c.width-2, 96)
	height := 4 // the title and the key bar
	for _, p := range passages {
		height += len(wrap(p.Text, width-indent))
	}
	air := 0
	if height+len(passages)-1 <= c.height {
		air = 1
	}
	x, y := (c.width-width)/2, (c.height-height-air*(len(passages)-1))/2
	c.centre(y, m.words.T("rule.title")+" · "+m.words.RuleSet(rules).Name, strong)
	y += 2
	for _, p := range passages {
		c.write(x, y, p.Name, m.theme.accent)
		for _, line := range wrap(p.Text, width-indent) {
			c.write(x+indent, y, line, style{})
			y++
		}
		y += air
	}
	m.drawKeys(c, y-air, []shortcut{m.escape("action.back")})
}
