package tui

import "example.com/oware/internal/locale"

// stopScore says how the game would end if the players stopped now.
func (s *session) stopScore() string {
	score := s.game.StopScore()
	if you := s.game.Actor(); s.game.People() == 1 {
		return s.words.T("offer.score.yours", locale.With{"Yours": score[you], "Theirs": score[you.Other()]})
	}
	return s.words.T("offer.score", locale.With{"South": score[0], "North": score[1]})
}

// stopQuestion is what to ask before an offer that the computer may take at once, or else "".
func (s *session) stopQuestion() string {
	if s.game.People() != 1 || s.game.Over() || s.game.Offer != nil {
		return ""
	}
	return s.stopScore() + " " + s.words.T("ask.stop")
}

// undoQuestion is what to ask before an undo that erases a result, or else "".
func (s *session) undoQuestion() string {
	if !s.game.Over() || !s.game.CanUndo() {
		return ""
	}
	return s.words.T("ask.undo")
}
