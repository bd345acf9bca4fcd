package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// The smallest window in which everything fits.
const minWidth, minHeight = 80, 24

// FullScreen plays on the whole terminal, starting at the set-up page if asked.
// It leaves the game's result behind on the ordinary screen.
func FullScreen(ctx context.Context, o Options, withSetup bool, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newScreen(ctx, o, withSetup)
	if err := m.lostSave(); err != nil {
		return err
	}
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out)).Run()
	if note := m.backupNote(); note != "" {
		fmt.Fprintln(out, note)
	}
	if note := m.unsavedNote(); note != "" {
		fmt.Fprintln(out, note, oware.Letters(m.game.Moves()))
	} else if m.game.Len() > 0 && !m.game.Over() && m.game.People() > 0 {
		fmt.Fprintln(out, m.words.T("note.kept"))
	}
	if outcome := m.game.Outcome(); outcome.Over() {
		fmt.Fprintf(out, "%s\n%s\n", m.words.Ending(outcome, m.game.Turn()), m.words.Result(outcome))
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return errors.Join(err, m.failure, m.lostSave())
}

// screen is the full-screen front end.
type screen struct {
	*session
	ctx   context.Context
	size  image.Point
	theme theme

	setup    *setup    // the set-up page, while it is open
	naming   *naming   // a file name, while it is being typed
	reading  bool      // the rules page is open
	question *question // what awaits a yes or a no
	paused   bool
	cursor   int  // which of the mover's pits is selected, in sowing order
	note     note // the answer to the last key

	frames []frame // what is left of the animation
	film   int     // counts animations, to tell a late tick from a live one

	recall context.CancelFunc // set while an errand is out
	ticket int                // counts errands, to tell a late reply from a live one

	queued  []tea.Cmd
	failure error
}

// question holds an act back until it is confirmed.
type question struct {
	text string
	act  func()
}

type (
	tickMsg  struct{ film int }
	replyMsg struct {
		reply
		ticket int
	}
)

func newScreen(ctx context.Context, o Options, withSetup bool) *screen {
	m := &screen{session: newSession(o), ctx: ctx, theme: newTheme(colorprofile.ASCII)}
	if withSetup {
		m.setup = newSetup(o.Game.Levels, o.Game.Rules())
	}
	m.placeCursor()
	return m
}

// Init has nothing to do: the window's size always comes, and sets things going.
func (m *screen) Init() tea.Cmd { return nil }

func (m *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		m.theme = newTheme(msg.Profile)
	case tea.KeyPressMsg:
		if m.naming != nil {
			m.pressInName(msg)
		} else {
			m.press(msg.String())
		}
	case tea.PasteMsg:
		if m.naming != nil {
			m.naming.add(msg.Content)
		}
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			m.click(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseMotionMsg:
		if hover := m.draw().targetAt(image.Pt(msg.X, msg.Y)).hover; hover != nil {
			hover()
		}
	case tickMsg:
		if msg.film == m.film && len(m.frames) > 0 {
			m.project(m.frames[1:])
		}
	case replyMsg:
		if msg.ticket == m.ticket {
			m.hear(msg.reply)
		}
	}
	if m.game.ComputerToMove() && m.recall == nil && m.watching() {
		m.send(m.think())
	}
	cmd := tea.Batch(m.queued...)
	m.queued = nil
	return m, cmd
}

// watching reports that the board is in view and at rest, so a move would be seen.
func (m *screen) watching() bool {
	return m.setup == nil && !m.reading && !m.asking() && !m.paused && len(m.frames) == 0 && !m.tooSmall() && m.failure == nil
}

// asking reports that a question of the program's own awaits its answer.
func (m *screen) asking() bool { return m.question != nil || m.fresh != nil || m.naming != nil }

func (m *screen) tooSmall() bool { return m.size.X < minWidth || m.size.Y < minHeight }

// send runs an errand in the background, in place of any other.
func (m *screen) send(work errand) {
	m.dropErrand()
	ctx, cancel := context.WithCancel(m.ctx)
	ticket := m.ticket
	m.recall = cancel
	m.queued = append(m.queued, func() tea.Msg { return replyMsg{work(ctx), ticket} })
}

func (m *screen) dropErrand() {
	if m.recall != nil {
		m.recall()
	}
	m.recall = nil
	m.ticket++
}

func (m *screen) hear(r reply) {
	m.dropErrand()
	switch err := m.receive(r); {
	case err != nil:
		m.failure = fmt.Errorf("the engine failed: %w", err)
		m.quit()
	case r.kind == moved:
		m.showMove(true)
	case r.kind == hinted:
		m.cursor, m.note = int(r.hint)%rowPits, note{r.said, m.theme.good}
	default:
		m.note = note{r.said, m.theme.accent}
	}
}

// showMove animates the move just played.
func (m *screen) showMove(announce bool) {
	m.project(animate(m.game.PositionAt(m.game.Len()-1), m.lastMove(), announce))
	m.placeCursor()
}

// project shows the first of some frames, and asks to be woken for the next.
func (m *screen) project(frames []frame) {
	m.frames = frames
	m.film++
	if len(frames) > 0 {
		tick := tickMsg{m.film}
		m.queued = append(m.queued, tea.Tick(frames[0].hold, func(time.Time) tea.Msg { return tick }))
	}
}

// placeCursor moves the cursor on to a pit that can be played.
func (m *screen) placeCursor() {
	for n := 0; m.game.PersonToMove() && n < rowPits && m.game.Check(m.selected()) != nil; n++ {
		m.cursor = (m.cursor + 1) % rowPits
	}
}

func (m *screen) selected() oware.Pit { return pitOf(m.game.Turn(), m.cursor) }

// bottom is the side drawn nearest: a lone human's, or else South.
func (m *screen) bottom() oware.Side {
	if m.game.People() == 1 {
		return m.game.Actor()
	}
	return oware.South
}

func (m *screen) quit() { m.queued = append(m.queued, tea.Quit) }

func (m *screen) View() tea.View {
	view := tea.NewView(m.draw().String())
	view.AltScreen, view.MouseMode, view.WindowTitle = true, tea.MouseModeAllMotion, m.words.T("game.name")
	return view
}

func (m *screen) draw() *canvas {
	c := newCanvas(m.size.X, m.size.Y)
	switch {
	case m.tooSmall():
		lines := wrap(m.words.T("note.small", locale.With{"Width": minWidth, "Height": minHeight}), c.width)
		for i, line := range lines {
			c.centre(max(0, c.height-len(lines))/2+i, line, style{})
		}
	case m.reading:
		m.drawRules(c)
	case m.setup != nil && m.fresh == nil:
		m.drawSetup(c)
	default:
		m.drawGame(c)
	}
	return c
}
