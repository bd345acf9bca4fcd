package tui

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
)

// hollow is a pit or a store.
type hollow struct {
	area  image.Rectangle
	seeds int
	mark  mark
}

// carve draws a plank with its hollows and their seeds.
func (t *theme) carve(c *canvas, plank image.Rectangle, hollows []hollow) {
	if t.carved {
		t.paint(c, plank, hollows)
	} else {
		outline(c, plank, outlines[unmarked])
	}
	for i, h := range hollows {
		if !t.carved {
			outline(c, h.area, outlines[h.mark])
		}
		for n, p := range seedPlaces(h.area, h.seeds, t.carved) {
			c.write(p.X, p.Y, "●", style{fg: t.seeds[(i+n)%len(t.seeds)]})
		}
	}
}

// outlines tell the marks apart where there is no colour to do it.
var outlines = [markKinds]string{
	unmarked: "╭╮╰╯─│", chosen: "┏┓┗┛━┃", landing: "╭╮╰╯╌╎", reaped: "╔╗╚╝═║", barred: "┏┓┗┛╍╏",
}

func outline(c *canvas, r image.Rectangle, pieces string) {
	p := strings.Split(pieces, "")
	bar := strings.Repeat(p[4], r.Dx()-2)
	c.write(r.Min.X, r.Min.Y, p[0]+bar+p[1], style{})
	c.write(r.Min.X, r.Max.Y-1, p[2]+bar+p[3], style{})
	for y := r.Min.Y + 1; y < r.Max.Y-1; y++ {
		c.write(r.Min.X, y, p[5], style{})
		c.write(r.Max.X-1, y, p[5], style{})
	}
}

// paint fills the plank with half blocks, which make two square pixels of a cell.
func (t *theme) paint(c *canvas, plank image.Rectangle, hollows []hollow) {
	for y := plank.Min.Y; y < plank.Max.Y; y++ {
		for x := plank.Min.X; x < plank.Max.X; x++ {
			upper, lower := t.pixel(x, 2*y, plank, hollows), t.pixel(x, 2*y+1, plank, hollows)
			// Even flat wood is drawn, not left blank: not every terminal erases in colour.
			painted := cell{char: ' '}
			switch {
			case upper == nil && lower == nil:
			case lower == nil:
				painted = cell{'▀', style{fg: upper}, upper}
			default:
				painted = cell{'▄', style{fg: lower, bg: upper}, lower}
				if t.shaded && upper != nil {
					painted.ground = mix(upper, lower, 0.5)
				}
			}
			*c.at(x, y) = painted
		}
	}
}

func (t *theme) pixel(x, y int, plank image.Rectangle, hollows []hollow) color.Color {
	edge := depth(x, y, plank, 4)
	if edge <= 0 {
		return nil
	}
	wood := t.wood
	if t.shaded {
		fx, fy := float64(x-plank.Min.X), float64(y-2*plank.Min.Y)
		grain := math.Sin(fy*1.3 + 1.6*math.Sin(fx/13+fy/5))
		wood = mix(wood, color.Black, 0.04+0.03*grain+0.14*clamp(1.5-edge))
	}
	for _, h := range hollows {
		if !image.Pt(x, y/2).In(h.area) {
			continue
		}
		inside := depth(x, y, h.area, float64(h.area.Dx())/2)
		if t.shaded {
			// Light comes from above, so the upper wall is in shadow.
			shadow := clamp(1 - float64(y-2*h.area.Min.Y)/7)
			return mix(wood, mix(t.hollows[h.mark], color.Black, 0.35*shadow), clamp(inside+0.6))
		}
		if inside > 0 {
			return t.hollows[h.mark]
		}
	}
	return wood
}

// depth is how far a pixel lies inside an area whose corners are rounded.
func depth(x, y int, area image.Rectangle, radius float64) float64 {
	halfWidth, halfHeight := float64(area.Dx())/2, float64(area.Dy())
	dx := math.Abs(float64(x-area.Min.X)+0.5-halfWidth) - halfWidth + radius
	dy := math.Abs(float64(y-2*area.Min.Y)+0.5-halfHeight) - halfHeight + radius
	return radius - math.Hypot(max(dx, 0), max(dy, 0))
}

func clamp(f float64) float64 { return min(max(f, 0), 1) }

// mix goes a share of the way from one colour to another.
func mix(from, to color.Color, share float64) color.Color {
	r0, g0, b0, _ := from.RGBA()
	r1, g1, b1, _ := to.RGBA()
	part := func(a, b uint32) uint8 { return uint8((float64(a)*(1-share) + float64(b)*share) / 257) }
	return color.RGBA{part(r0, r1), part(g0, g1), part(b0, b1), 0xff}
}

// handfuls are the even shapes for counts that would otherwise lie lopsided.
var handfuls = map[int][]image.Point{
	2: {{-1, 0}, {1, 0}},
	3: {{-1, 0}, {1, 0}, {0, -1}},
	4: {{-1, 0}, {1, 0}, {0, -1}, {0, 1}},
	5: {{-2, -1}, {2, -1}, {0, 0}, {-2, 1}, {2, 1}},
	6: {{-1, -1}, {1, -1}, {-2, 0}, {2, 0}, {-1, 1}, {1, 1}},
}

// seedPlaces lists where a hollow's seeds lie, or as many as it can show. It
// fills from the middle outwards with room between them, and then the gaps.
func seedPlaces(area image.Rectangle, seeds int, round bool) (places []image.Point) {
	if shape, ok := handfuls[seeds]; ok {
		for _, offset := range shape {
			places = append(places, middle(area).Add(offset))
		}
		return places
	}
	radius := float64(area.Dx()) / 2
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := image.Pt(x, y)
			if round && min(depth(x, 2*y, area, radius), depth(x, 2*y+1, area, radius)) > 0.4 || !round && p.In(area.Inset(1)) {
				places = append(places, p)
			}
		}
	}
	rank := func(p image.Point) int {
		d := p.Sub(middle(area))
		return (d.X+d.Y)&1*10_000 + d.X*d.X + 3*d.Y*d.Y
	}
	slices.SortStableFunc(places, func(a, b image.Point) int { return cmp.Compare(rank(a), rank(b)) })
	return places[:min(seeds, len(places))]
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }
