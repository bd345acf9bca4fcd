package tui

import (
	"strings"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// inHand returns the game with what is needed to go on with it.
func (s *session) inHand() home.Game {
	return home.Game{Game: s.game.Game, Levels: s.game.Levels(), Seed: s.game.Seed, Source: s.source}
}

func (s *session) take(g home.Game) {
	s.source = g.Source
	s.begin(play.AtOneDevice(g.Game, g.Levels, g.Seed))
}

// offerUnfinished shows a game that an earlier run left, until resume settles which to play.
func (s *session) offerUnfinished(fresh home.Game) {
	if g, found := s.keeper.Unfinished(); found {
		s.fresh = &fresh
		s.take(g)
	}
	if files := s.keeper.Damaged(); len(files) > 0 {
		s.damage.tell(s.words.T("note.damaged-game", locale.With{"File": strings.Join(files, ", ")}))
	}
}

// damage is the latest news of a damaged file.
type damage struct {
	tables *home.Tables
	note   string
	left   int    // changes to the game until it goes
	table  string // the last lost table that was told
}

// tell shows a note for long enough that the computer's reply does not wipe it.
func (d *damage) tell(note string) { d.note, d.left = note, 4 }

// noticeDamage ages the news by one change to the game, and looks for more.
func (s *session) noticeDamage() {
	if s.damage.left--; s.damage.left < 0 {
		s.damage.note = ""
	}
	if file := s.damage.tables.Lost(); file != s.damage.table {
		s.damage.table = file
		s.damage.tell(s.words.T("note.damaged-table", locale.With{"File": file}))
	}
}

func (s *session) resume(yes bool) {
	g := s.inHand()
	if !yes {
		g = *s.fresh
		s.keeper.Next()
	}
	s.fresh = nil
	s.take(g)
}

func (s *session) resumeQuestion() string {
	return s.words.T("ask.resume", locale.With{"Count": s.game.Len()})
}

// keep saves a change. A failure does not stop play, but stays in view.
func (s *session) keep() {
	s.noticeDamage()
	if s.fresh == nil {
		s.unsaved = s.keeper.Keep(s.inHand())
	}
}

func (s *session) unsavedNote() string {
	if s.unsaved == nil {
		return ""
	}
	cause, _, _ := strings.Cut(s.unsaved.Error(), "\n")
	return s.words.T("note.unsaved", locale.With{"Cause": cause})
}

func (s *session) backupNote() string {
	if s.keeper.Backup() == "" {
		return ""
	}
	return s.words.T("note.backup", locale.With{"File": s.keeper.Backup()})
}

// lostSave returns the failure to write the file that the player asked for, if there was one.
func (s *session) lostSave() error {
	if s.keeper.File() == "" {
		return nil
	}
	return s.unsaved
}

// save writes the game to a file, and says so.
func (s *session) save(path string) (string, error) {
	if path == "" {
		return "", refusal("refusal.file")
	}
	if err := s.keeper.SaveAs(path, s.inHand()); err != nil {
		return "", err
	}
	s.unsaved = nil
	return strings.TrimSpace(s.words.T("note.saved", locale.With{"File": path}) + " " + s.words.PeerCaution(record.New(s.game.Game))), nil
}

// load takes in hand the first game of a file, and says so.
func (s *session) load(path string) (string, error) {
	if path == "" {
		return "", refusal("refusal.file")
	}
	g, warnings, err := s.inHand().Load(path)
	if err != nil {
		return "", err
	}
	s.keeper.Next()
	s.take(g)
	said := s.words.T("note.loaded", locale.With{"File": path})
	if len(warnings) > 0 {
		said += " (" + s.words.Problem(warnings[0]) + ")"
	}
	return said, nil
}
