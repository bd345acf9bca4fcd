package tui

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// theme is the colours that a terminal can show. The board brings its own
// background, and text outside it is the terminal's colour or a middle tone,
// so one theme serves light and dark terminals without asking which it is.
type theme struct {
	carved bool // wood and hollows in colour, not outlines
	shaded bool // with grain, shadows and soft edges

	wood, engraving color.Color
	hollows         [markKinds]color.Color
	seeds           []color.Color

	accent, good, warning style
}

var (
	strong = style{bold: true}
	quiet  = style{faint: true}
)

func newTheme(profile colorprofile.Profile) theme {
	if profile < colorprofile.ANSI256 {
		return theme{
			seeds:   []color.Color{nil},
			accent:  strong,
			good:    style{fg: ansi.Green, bold: true},
			warning: style{fg: ansi.Red, bold: true},
		}
	}
	// The nearest of the 256 colours to a brown is a red or an olive, so each is chosen.
	ink := func(rgb uint32, indexed ansi.IndexedColor) color.Color {
		if profile == colorprofile.ANSI256 {
			return indexed
		}
		return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	}
	return theme{
		carved:    true,
		shaded:    profile == colorprofile.TrueColor,
		wood:      ink(0xbd8750, 137),
		engraving: ink(0x241205, 232),
		hollows: [markKinds]color.Color{
			unmarked: ink(0x4f2d16, 235),
			chosen:   ink(0x1f6075, 24),
			landing:  ink(0x8f5716, 94),
			reaped:   ink(0x336b2e, 22),
			barred:   ink(0x7d2a22, 52),
		},
		seeds:   []color.Color{ink(0xf4e8cd, 230), ink(0xdcd3ae, 187), ink(0xf0d69b, 223), ink(0xcfd6b8, 187)},
		accent:  style{fg: ink(0xc27417, 166), bold: true},
		good:    style{fg: ink(0x3f9643, 34), bold: true},
		warning: style{fg: ink(0xdc4f44, 167), bold: true},
	}
}
