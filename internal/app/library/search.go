package library

import "example.com/oware"

// Result chooses games by how they ended.
type Result string

// The results. Won and Lost are of the player whom the first words name, or with no words of the library's own.
const (
	SouthWon  Result = "south"
	NorthWon  Result = "north"
	Drawn     Result = "draw"
	Undecided Result = "open"
	Won       Result = "won"
	Lost      Result = "lost"
)

// A Query leaves empty what does not matter.
type Query struct {
	Words  string // each is in a player's name, the event, the date or the title
	Result Result
	// Game's latest position is in the game or its variations, under rules with the same moves.
	Game *oware.Game
}

// A Hit is a game that was found, and the moves that lead to the position sought.
type Hit struct {
	*Card
	Line string
}

// Search keeps the cards' order.
func Search(cards []*Card, q Query) (hits []Hit) {
	words := wordsOf(q.Words)
	var position sought
	if q.Game != nil {
		position = seek(q.Game.Rules(), q.Game.Position())
	}
	for _, c := range cards {
		if c.Kind == "" || !c.ended(q.Result, words) || !words.areIn(c.Names[0], c.Names[1], c.Title, c.Event, c.Date) {
			continue
		} else if q.Game == nil {
			hits = append(hits, Hit{c, ""})
		} else if !position.hasMovesOf(c) {
			continue
		} else if line, found := position.anywhere(c); found {
			hits = append(hits, Hit{c, line})
		}
	}
	return hits
}

func (c *Card) ended(result Result, words *words) bool {
	switch result {
	case "":
		return true
	case Undecided:
		return c.Winner == ""
	case Won, Lost:
		side := oware.South
		if c.Winner != oware.SouthWins && c.Winner != oware.NorthWins {
			return false
		} else if c.Winner.Is(side) != (result == Won) {
			side = oware.North
		}
		if len(words.sought) == 0 {
			return c.Own[side] && !c.Own[side.Other()]
		}
		return words.leadingIn(c.Names[side]) >= max(1, words.leadingIn(c.Names[side.Other()]))
	default:
		return string(c.Winner) == string(result)
	}
}
