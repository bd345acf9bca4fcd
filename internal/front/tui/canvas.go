package tui

import (
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// style is how a cell looks. A nil colour is the terminal's own.
type style struct {
	fg, bg               color.Color
	bold, faint, reverse bool
}

func (s style) sequence() string {
	seq := ansi.Style{}.Reset()
	if s.fg != nil {
		seq = seq.ForegroundColor(s.fg)
	}
	if s.bg != nil {
		seq = seq.BackgroundColor(s.bg)
	}
	if s.bold {
		seq = seq.Bold()
	}
	if s.faint {
		seq = seq.Faint()
	}
	if s.reverse {
		seq = seq.Reverse(true)
	}
	return seq.String()
}

type cell struct {
	char rune
	style
	ground color.Color // what text written here stands on
}

// canvas is a grid of cells, with the places where the mouse can act. Every
// character that the game draws is one cell wide.
type canvas struct {
	width, height int
	cells         []cell
	targets       []target
	clipped       bool // something did not fit
}

// target is an area in which a click does an action, and hovering may do another.
type target struct {
	area         image.Rectangle
	click, hover func()
}

func newCanvas(width, height int) *canvas {
	c := &canvas{width: width, height: height, cells: make([]cell, width*height)}
	for i := range c.cells {
		c.cells[i].char = ' '
	}
	return c
}

func (c *canvas) at(x, y int) *cell {
	if x < 0 || y < 0 || x >= c.width || y >= c.height {
		c.clipped = true
		return new(cell)
	}
	return &c.cells[y*c.width+x]
}

// write puts text on whatever ground is there, and returns the column after it.
func (c *canvas) write(x, y int, text string, s style) int {
	for _, char := range text {
		cell := c.at(x, y)
		cell.char, cell.style = char, s
		if s.bg == nil {
			cell.bg = cell.ground
		}
		x++
	}
	return x
}

// around writes text with its middle at x.
func (c *canvas) around(x, y int, text string, s style) {
	c.write(x-ansi.StringWidth(text)/2, y, text, s)
}

func (c *canvas) centre(y int, text string, s style) { c.around(c.width/2, y, text, s) }

func (c *canvas) targetAt(p image.Point) target {
	for _, t := range c.targets {
		if p.In(t.area) {
			return t
		}
	}
	return target{}
}

func (c *canvas) String() string {
	var out strings.Builder
	for y := range c.height {
		var current style
		for _, cell := range c.cells[y*c.width : (y+1)*c.width] {
			if cell.style != current {
				current = cell.style
				out.WriteString(current.sequence())
			}
			out.WriteRune(cell.char)
		}
		if current != (style{}) {
			out.WriteString(ansi.ResetStyle)
		}
		if y < c.height-1 {
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// wrap breaks text into lines at plain spaces, so that French punctuation stays
// with its word.
func wrap(text string, width int) (lines []string) {
	for word := range strings.SplitSeq(text, " ") {
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else if word != "" {
			lines = append(lines, word)
		}
	}
	return lines
}

// wrapSentences breaks between sentences where two lines allow that, so that a
// pit's letter is not left alone on the second.
func wrapSentences(text string, width int) []string {
	lines := wrap(text, width)
	if len(lines) == 2 {
		if end := strings.LastIndex(lines[0]+" ", ". "); end >= 0 {
			if rest := wrap(lines[0][end+1:]+" "+lines[1], width); len(rest) == 1 {
				return []string{lines[0][:end+1], rest[0]}
			}
		}
	}
	return lines
}
