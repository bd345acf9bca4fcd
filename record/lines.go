package record

import (
	"example.com/oware"
	"example.com/oware/internal/core/board"
)

// Bare moves on several lines may be one game wrapped, or a game on each line.
// The moves themselves decide, here, for the reader and the writer alike.

// playOn plays as many of the moves as it can, and returns how many that is.
func playOn(game *oware.Game, tokens []token) (played int) {
	oneCase := isOneCase(tokens)
	for _, t := range tokens {
		if t.kind == openToken || t.isMove() && game.Play(moveFor(t, game, oneCase)) != nil {
			break
		}
		if t.isMove() {
			played++
		}
	}
	return played
}

// longestLike returns the rule set with the same moves under which a game lasts longest.
func longestLike(rules oware.Rules) oware.Rules {
	if board.Rules(rules).Set().Moves == (board.MoveRules{}) {
		return oware.Traditional
	}
	return rules
}

// startsAfresh reports whether a line of moves is better read as a new game than
// as more of the previous one, and whether that one had ended.
func startsAfresh(rules oware.Rules, start oware.Position, previous, line []token) (afresh, ended bool) {
	const longest = 2000 // beyond any real game; replaying more for every line would take too long
	if len(previous) > longest {
		return false, false
	}
	game := oware.NewGameFrom(start, longestLike(rules))
	playOn(game, previous)
	ended = game.Outcome().Winner != "" || game.Repeated()
	fromStart := playOn(oware.NewGame(longestLike(rules)), line)
	return fromStart > playOn(game, line) && (ended || fromStart >= titleMoves), ended
}

// takesTitledGame reports that, in a file of bare moves that began with a title,
// more prose and then this line are the next game.
func (d *draft) takesTitledGame(rules oware.Rules, line []token) bool {
	return len(d.tags) == 0 && d.lastNumber == 0 && d.titled && d.proseAt > d.lastMoveAt &&
		playOn(oware.NewGame(longestLike(rules)), line) == len(line)
}

// landing returns the pit in which a legal move's last seed falls.
func landing(p oware.Position, m oware.Move) oware.Pit {
	return oware.Pit(board.Drop(int(m), p.Seeds(m)-1))
}
