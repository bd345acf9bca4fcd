package tui

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/oware"
	"example.com/oware/internal/locale"
)

// maxLine is the longest line of input, in bytes.
const maxLine = 256

// commands are the English words, which every language accepts beside its own.
var commands = []string{"hint", "undo", "resign", "stop", "finish", "rematch", "save", "load", "rules", "board", "help", "quit"}

// abbreviations are the same in every language.
var abbreviations = map[string]string{"q": "quit", "h": "hint", "?": "help", "y": "yes", "n": "no"}

// dialogue plays a session in plain sentences, a line at a time.
type dialogue struct {
	*session
	out      *bufio.Writer
	errOut   io.Writer
	told     *oware.Game // the game as last described
	pending  string      // a line read but not yet obeyed
	warned   string      // the last note on saving that was told
	typed    bool        // by a person, who is asked before a game ends or reopens
	asked    string      // the command that awaits a yes
	wasKnown bool        // whether its winner was known then
}

// Dialogue plays a game in plain sentences, reading a move or a command a line
// until the input ends. What it cannot do it explains on errOut, and goes on.
func Dialogue(ctx context.Context, o Options, in io.Reader, out, errOut io.Writer) error {
	d := &dialogue{session: newSession(o), out: bufio.NewWriter(out), errOut: errOut, typed: o.Typed}
	lines := bufio.NewReaderSize(in, maxLine+len("\r\n"))
	if err := d.lostSave(); err != nil {
		return err
	}
	if d.fresh != nil {
		if answered, err := d.askToResume(lines); !answered {
			return err
		}
	}
	d.welcome()
	return cmp.Or(d.converse(ctx, lines), d.lostSave())
}

// askToResume settles which game to play, unless the player leaves. A line that
// is neither yes nor no is meant for a new game, as when a script sends moves.
func (d *dialogue) askToResume(lines *bufio.Reader) (answered bool, err error) {
	d.say(d.resumeQuestion() + " " + d.words.T("line.answer"))
	if err := d.out.Flush(); err != nil {
		return false, err
	}
	line, err := readLine(lines)
	answer := d.command(line)
	if errors.Is(err, io.EOF) || answer == "quit" {
		return false, nil
	}
	if d.resume(answer == "yes" || err == nil && line == ""); answer != "yes" && answer != "no" {
		d.pending = line
	}
	return true, nil
}

func (d *dialogue) converse(ctx context.Context, lines *bufio.Reader) error {
	for {
		for d.game.ComputerToMove() {
			if err := cmp.Or(d.out.Flush(), ctx.Err()); err != nil {
				return err
			}
			if err := d.run(ctx, d.think()); err != nil {
				return err
			}
		}
		d.prompt()
		if err := d.out.Flush(); err != nil || d.game.People() == 0 {
			return err
		}
		line, err := d.nextLine(lines)
		switch {
		case errors.Is(err, io.EOF), d.command(line) == "quit":
			return nil
		case errors.Is(err, bufio.ErrTooLong):
			fmt.Fprintln(d.errOut, d.words.T("line.too-long", locale.With{"Limit": maxLine}))
		case err != nil:
			return fmt.Errorf("reading a move: %w", err)
		case line != "":
			if err := d.obey(ctx, line); err != nil {
				fmt.Fprintln(d.errOut, d.explain(err))
			}
		}
	}
}

func (d *dialogue) nextLine(lines *bufio.Reader) (line string, err error) {
	if line, d.pending = d.pending, ""; line != "" {
		return line, nil
	}
	return readLine(lines)
}

// readLine returns the next line, trimmed. One that is too long is read past
// without being kept.
func readLine(r *bufio.Reader) (string, error) {
	line, more, err := r.ReadLine()
	if len(line) <= maxLine {
		return strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")), err
	}
	for more && err == nil {
		_, more, err = r.ReadLine()
	}
	return "", bufio.ErrTooLong
}

// command returns the English name of the command on a line, or "".
func (d *dialogue) command(line string) string {
	word := fold(line)
	for _, name := range append([]string{"yes", "no"}, commands...) {
		if word == name || word == fold(d.words.T("command."+name)) {
			return name
		}
	}
	return abbreviations[word]
}

// fold drops case and accents, which not every keyboard makes easy.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func (d *dialogue) obey(ctx context.Context, line string) (err error) {
	name, asked := d.command(line), d.asked
	switch d.asked = ""; {
	case asked != "" && name == "no":
		return nil
	case asked != "" && name == "yes":
		name = asked
	case d.typed && d.question(name) != "":
		d.asked = name
		return nil
	}
	if pit, ok := d.pitNamed(line); ok {
		if err = d.sow(pit); err == nil {
			d.say(d.words.Move(d.lastMove()))
		}
		return err
	}
	if word, path, _ := strings.Cut(line, " "); d.command(word) == "save" || d.command(word) == "load" {
		return d.useFile(d.command(word), typedPath(path))
	}
	var work errand
	switch name {
	case "hint":
		work, err = d.hint()
	case "stop":
		work, err = d.stop()
	case "yes", "no":
		err = d.answer(name == "yes")
	case "resign":
		err = d.resign()
	case "finish":
		err = d.finish()
	case "undo":
		if err = d.undo(); err == nil {
			d.say(d.words.T("note.undone"))
		}
	case "rematch":
		if err = d.rematch(); err == nil {
			d.told = nil
			d.welcome()
		}
	case "board":
		d.told = nil
	case "rules":
		d.entry(d.words.T("setup.rules"), d.words.RuleSet(d.game.Rules()).Name)
		for _, rule := range d.words.HowToPlay(d.game.Rules()) {
			d.entry(rule.Name, rule.Text)
		}
	case "help":
		d.say(d.words.T("help.move"))
		for _, name := range commands {
			d.entry(d.words.T("command."+name), d.words.T("help."+name))
		}
	default:
		escaped := fmt.Sprintf("%.30q", line) // the message has its language's own quotes
		err = errors.New(d.words.T("line.unknown", locale.With{"Text": escaped[1 : len(escaped)-1]}))
	}
	if work != nil {
		return d.run(ctx, work)
	}
	return err
}

// question is what to ask before obeying a command, or "".
func (d *dialogue) question(command string) string {
	switch command {
	case "stop":
		return d.stopQuestion()
	case "undo":
		return d.undoQuestion()
	}
	return ""
}

func (d *dialogue) useFile(command, path string) error {
	if command == "save" {
		said, err := d.save(cmp.Or(path, d.keeper.File()))
		d.say(said)
		return err
	}
	said, err := d.load(path)
	if err == nil {
		d.told = nil
		d.say(said)
		d.welcome()
	}
	return err
}

func (d *dialogue) run(ctx context.Context, work errand) error {
	r := work(ctx)
	err := d.receive(r)
	if err == nil && r.kind == moved {
		r.said = d.words.Move(d.lastMove())
	}
	d.say(r.said)
	return err
}

// say writes a line, if there is one. Flush reports any failure.
func (d *dialogue) say(line string) {
	if line != "" {
		fmt.Fprintln(d.out, line)
	}
}

func (d *dialogue) entry(name, text string) {
	d.say(d.words.T("line.entry", locale.With{"Name": name, "Text": text}))
}

func (d *dialogue) welcome() {
	name := func(side oware.Side) string {
		if d.game.People() == 1 && !d.game.IsComputer(side) {
			return d.words.T("line.you")
		}
		return cmp.Or(d.playerName(side), d.words.T("line.person"))
	}
	d.say(d.words.T("line.welcome", locale.With{
		"Game": d.words.T("game.name"), "Rules": d.words.RuleSet(d.game.Rules()).Name,
		"South": name(oware.South), "North": name(oware.North),
	}))
	if d.game.People() > 0 {
		d.say(d.words.T("line.invite"))
	}
}

// prompt says what is wanted next, after the board if that has changed.
func (d *dialogue) prompt() {
	if note := cmp.Or(d.damage.note, d.unsavedNote(), d.backupNote()); note != d.warned {
		if d.warned = note; note != "" {
			fmt.Fprintln(d.errOut, note)
		}
	}
	if d.told != d.game.Game {
		d.describe()
	}
	side, offered := d.offerer()
	switch {
	case d.game.People() == 0:
	case d.asked != "":
		d.say(d.question(d.asked) + " " + d.words.T("line.answer"))
	case d.game.Over():
		d.say(d.words.T("line.over"))
	case offered:
		d.say(d.circleNote())
		d.say(d.stopScore())
		d.say(d.words.T("line.agree", locale.With{"Side": d.words.Side(side.Other())}))
	default:
		var pits []string
		for _, m := range d.game.Legal() {
			pits = append(pits, m.String())
		}
		d.say(d.circleNote())
		d.say(d.words.T("line.prompt", locale.With{"Side": d.words.Side(d.game.Turn()), "Pits": strings.Join(pits, ", ")}))
	}
}

func (d *dialogue) readBoard() {
	position := d.game.Position()
	for _, side := range sides {
		var pits []string
		for n := range rowPits {
			pits = append(pits, fmt.Sprint(pitOf(side, n), position.Seeds(pitOf(side, n))))
		}
		d.say(d.words.T("line.row", locale.With{
			"Side": d.words.Side(side), "Pits": strings.Join(pits, ", "), "Count": position.Stores()[side],
		}))
	}
}

func (d *dialogue) describe() {
	if d.told == nil || d.told.Position() != d.game.Position() {
		d.readBoard()
	}
	switch outcome := d.game.Outcome(); {
	case d.game.Over():
		d.say(d.words.Ending(outcome, d.game.Turn()) + " " + d.words.Result(outcome))
	case d.game.Settled() && (!d.wasKnown || d.told == nil):
		d.say(d.words.Settled(outcome) + " " + d.words.T("line.finish"))
	}
	d.told, d.wasKnown = d.game.Game, d.game.Settled()
}
