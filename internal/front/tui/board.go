package tui

import (
	"image"
	"strconv"
	"strings"

	"example.com/oware"
)

// layout places the board: a line of letters, the plank, and a line of letters.
type layout struct {
	pit        image.Point // a pit's size
	storeWidth int
	gap        int // between hollows, and half the rim
	pad        int // lines of bare wood above and below
	origin     image.Point
	bottom     oware.Side
}

// layouts are the sizes of board, the smallest first.
var layouts = []layout{
	{pit: image.Pt(9, 5), storeWidth: 7, gap: 1},
	{pit: image.Pt(13, 7), storeWidth: 11, gap: 1, pad: 1},
}

func (l layout) size() image.Point {
	return image.Pt(rowPits*(l.pit.X+l.gap)+2*l.storeWidth+5*l.gap, 2*(l.pit.Y+l.pad)+5)
}

func (l layout) plank() image.Rectangle {
	return image.Rectangle{l.origin.Add(image.Pt(0, 1)), l.origin.Add(l.size()).Sub(image.Pt(0, 1))}
}

// column is a pit's place from the left.
func (l layout) column(p oware.Pit) int {
	if p.Side() == l.bottom {
		return int(p) % rowPits
	}
	return rowPits - 1 - int(p)%rowPits
}

func (l layout) pitArea(p oware.Pit) image.Rectangle {
	corner := l.origin.Add(image.Pt(3*l.gap+l.storeWidth+l.column(p)*(l.pit.X+l.gap), 2+l.pad))
	if p.Side() == l.bottom {
		corner.Y += l.pit.Y + 1
	}
	return image.Rectangle{corner, corner.Add(l.pit)}
}

// storeArea is at its owner's right hand.
func (l layout) storeArea(side oware.Side) image.Rectangle {
	plank := l.plank()
	x := plank.Min.X + 2*l.gap
	if side == l.bottom {
		x = plank.Max.X - 2*l.gap - l.storeWidth
	}
	return image.Rect(x, plank.Min.Y+1+l.pad, x+l.storeWidth, plank.Max.Y-1-l.pad)
}

// lines returns the lines of a side's counts and of its letters.
func (l layout) lines(side oware.Side) (counts, letters int) {
	plank := l.plank()
	if side == l.bottom {
		return plank.Max.Y - 1 - l.pad, plank.Max.Y
	}
	return plank.Min.Y + l.pad, plank.Min.Y - 1
}

// drawBoard draws the plank, the seeds and their counts.
func (t *theme) drawBoard(c *canvas, l layout, s scene) {
	var hollows []hollow
	for pit := range oware.Pit(oware.Pits) {
		hollows = append(hollows, hollow{l.pitArea(pit), s.pits[pit], s.marks[pit]})
	}
	for _, side := range sides {
		store := hollow{area: l.storeArea(side), seeds: s.stores[side]}
		if s.gain[side] > 0 || s.hand.way > 0 && s.hand.toStore == side {
			store.mark = reaped
		}
		hollows = append(hollows, store)
	}
	t.carve(c, l.plank(), hollows)

	count := func(area image.Rectangle, side oware.Side, seeds, more int) {
		y, _ := l.lines(side)
		text, extra := strconv.Itoa(seeds), ""
		if more > 0 {
			extra = "+" + strconv.Itoa(more)
		}
		x := c.write(middle(area).X-len(text)/2-1, y, " "+text, style{fg: t.engraving, bold: true})
		c.write(x, y, extra+" ", style{fg: t.hollows[unmarked]})
	}
	for pit := range oware.Pit(oware.Pits) {
		count(l.pitArea(pit), pit.Side(), s.pits[pit], s.coming[pit])
	}
	for _, side := range sides {
		count(l.storeArea(side), side, s.stores[side], s.gain[side])
	}
	t.drawLane(c, l, s)
}

// drawLane draws what passes between the rows: the pointer, and seeds in hand.
func (t *theme) drawLane(c *canvas, l layout, s scene) {
	y := middle(l.plank()).Y
	if h := s.hand; h.seeds > 0 {
		from, to := middle(l.pitArea(h.over)).X, middle(l.storeArea(h.toStore)).X
		text := strings.Repeat("●", h.seeds)
		if h.seeds > 5 {
			text = "●×" + strconv.Itoa(h.seeds)
		}
		c.around(from+int(h.way*float64(to-from)), y, text, style{fg: t.seeds[0], bold: true})
	} else if s.pointed {
		arrow := "▲"
		if s.pointer.Side() == l.bottom {
			arrow = "▼"
		}
		c.around(middle(l.pitArea(s.pointer)).X, y, arrow, style{fg: t.engraving})
	}
}
