package tui

import (
	"image"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
)

// seating is a way to fill the two seats.
type seating struct {
	id    string
	human [2]bool
}

var seatings = []seating{
	{"south", [2]bool{true, false}},
	{"north", [2]bool{false, true}},
	{"people", [2]bool{true, true}},
	{"computers", [2]bool{false, false}},
}

const levelCount = int(engine.MaxLevel)

// setup is the choices for a new game, each as an index from 0.
type setup struct {
	seating  int
	levels   [2]int // of the first computer, and of a second
	ruleSet  int
	focus    int
	overGame bool // there is a game to go back to
	asking   bool // whether to abandon that game
}

func newSetup(players play.Levels, rules oware.Rules) *setup {
	human := [2]bool{players[oware.South] == play.Person, players[oware.North] == play.Person}
	s := &setup{
		seating: slices.IndexFunc(seatings, func(s seating) bool { return s.human == human }),
		levels:  [2]int{DefaultComputer - 1, DefaultComputer - 1},
		ruleSet: slices.Index(oware.AllRules(), rules),
	}
	for i, side := range s.computers() {
		s.levels[i] = players[side] - 1
	}
	return s
}

func (s *setup) computers() []oware.Side {
	return slices.DeleteFunc(slices.Clone(sides[:]), func(side oware.Side) bool { return seatings[s.seating].human[side] })
}

func (s *setup) rules() oware.Rules { return oware.AllRules()[s.ruleSet] }

func (s *setup) players() (players play.Levels) {
	for i, side := range s.computers() {
		players[side] = s.levels[i] + 1
	}
	return players
}

// field is a line of the set-up page: a choice among count values.
type field struct {
	label  string
	value  locale.Passage
	choice *int
	count  int
}

func (f field) step(by int) { *f.choice = (*f.choice + by + f.count) % f.count }

func (s *setup) fields(words *locale.Catalogue) []field {
	id := seatings[s.seating].id
	seats := locale.Passage{Name: words.T("seating." + id + ".name"), Text: words.T("seating." + id + ".about")}
	fields := []field{{words.T("setup.players"), seats, &s.seating, len(seatings)}}
	for i, side := range s.computers() {
		label, level := words.T("setup.level"), s.levels[i]+1
		if len(s.computers()) > 1 {
			label = words.Side(side)
		}
		value := locale.Passage{Name: words.Computer(level), Text: words.Strength(level)}
		fields = append(fields, field{label, value, &s.levels[i], levelCount})
	}
	return append(fields, field{words.T("setup.rules"), words.RuleSet(s.rules()), &s.ruleSet, len(oware.AllRules())})
}

func (m *screen) pressInSetup(key string) {
	s := m.setup
	if s.asking {
		yes, answered := answerOf(key)
		if s.asking = !answered; yes {
			m.start()
		}
		return
	}
	fields := s.fields(m.words)
	switch key {
	case "down", "tab":
		s.focus = (s.focus + 1) % len(fields)
	case "up", "shift+tab":
		s.focus = (s.focus + len(fields) - 1) % len(fields)
	case "right", "space":
		fields[s.focus].step(1)
	case "left":
		fields[s.focus].step(-1)
	case "enter":
		if s.asking = s.overGame && m.game.Len() > 0 && !m.game.Over(); !s.asking {
			m.start()
		}
	case "esc":
		if s.overGame {
			m.setup = nil
		}
	}
}

func (m *screen) start() {
	m.newGame(play.AtOneDevice(oware.NewGame(m.setup.rules()), m.setup.players(), m.nextSeed()))
	m.setup = nil
	m.changed(nil)
}

func (m *screen) drawSetup(c *canvas) {
	const reach = 16 // from the middle of a value to its arrows
	top, mid := (c.height-minHeight)/2, c.width/2
	m.drawSign(c, top+1)
	fields := m.setup.fields(m.words)
	y := top + 10
	for i, f := range fields {
		label, value, arrows := style{}, style{}, quiet
		if i == m.setup.focus {
			label, value, arrows = m.theme.accent, style{bold: true, reverse: true}, m.theme.accent
		}
		c.write(mid-reach-12, y, f.label, label)
		c.write(mid-reach, y, "◂", arrows)
		c.write(mid+reach, y, "▸", arrows)
		c.write(mid-reach+2, y, strings.Repeat(" ", 2*reach-3), value)
		c.centre(y, f.value.Name, value)
		c.centre(y+1, f.value.Text, quiet)
		for by, area := range map[int]image.Rectangle{
			-1: image.Rect(mid-reach-2, y, mid-reach+2, y+1),
			+1: image.Rect(mid-reach+2, y, mid+reach+3, y+1),
		} {
			c.targets = append(c.targets, target{area, func() { m.setup.focus = i; f.step(by) }, func() { m.setup.focus = i }})
		}
		y += 3
	}
	if m.setup.asking {
		c.centre(top+minHeight-3, m.words.T("ask.abandon"), m.theme.warning)
		m.drawKeys(c, top+minHeight-3, m.answerKeys())
		return
	}
	keys := []shortcut{m.enter("action.start"), {"↑↓", m.words.T("action.choose"), "down"}, {"←→", m.words.T("action.change"), "right"}}
	if m.setup.overGame {
		keys = append(keys, m.escape("action.back"))
	}
	m.drawKeys(c, top+minHeight-3, append(keys, m.letter("?", "command.rules"), m.letter("q", "command.quit")))
}

// drawSign draws a row of pits with the game's name beneath it, a letter to each.
func (m *screen) drawSign(c *canvas, top int) {
	name, pit := []rune(strings.ToUpper(m.words.T("game.name"))), layouts[0].pit
	width := len(name)*(pit.X+1) + 5
	plank := image.Rect(0, 0, width, pit.Y+2).Add(image.Pt(c.width/2-width/2, top))
	var hollows []hollow
	for i := range name {
		corner := plank.Min.Add(image.Pt(3+i*(pit.X+1), 1))
		hollows = append(hollows, hollow{area: image.Rectangle{corner, corner.Add(pit)}, seeds: 3 + i})
	}
	m.theme.carve(c, plank, hollows)
	for i, h := range hollows {
		c.around(middle(h.area).X, plank.Max.Y, string(name[i]), m.theme.accent)
	}
}
