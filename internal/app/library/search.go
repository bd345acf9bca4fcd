package library

import (
	"strings"
	"unicode"

	"example.com/oware"
)

// Result chooses games by how they ended.
type Result string

// The results. Won and Lost are of the player whom the first word names, or with no words of the library's own.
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
	words := strings.Fields(string(fold(nil, q.Words)))
	var position sought
	if q.Game != nil {
		position = seek(q.Game.Rules(), q.Game.Position())
	}
	for _, c := range cards {
		if c.Kind == "" || !c.mentions(words) || !c.ended(q.Result, words) {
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

func (c *Card) mentions(words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := string(fold(make([]byte, 0, 128), c.Names[0], c.Names[1], c.Title, c.Event, c.Date))
	for _, word := range words {
		if !strings.Contains(text, " "+word) {
			return false
		}
	}
	return true
}

func (c *Card) ended(result Result, words []string) bool {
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
		if len(words) == 0 {
			return c.Own[side] && !c.Own[side.Other()]
		}
		return strings.Contains(string(fold(nil, c.Names[side])), " "+words[0])
	default:
		return string(c.Winner) == string(result)
	}
}

// The letters of the five languages, Akan, Ewe and Yoruba that a keyboard may lack. Unicode's own tables would weigh on the first visit.
var marked, plain = []rune("àáâãäåçèéêëìíîïñòóôõöùúûüýÿɛɔŋɖƒʋẹọṣ"), "aaaaaaceeeeiiiinooooouuuuyyeondfveos"

// fold appends the words of some texts, each after a space, with no capitals, accents or punctuation.
func fold(to []byte, texts ...string) []byte {
	for _, text := range texts {
		to = append(to, ' ')
		for _, r := range text {
			switch r = unicode.ToLower(r); {
			case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
				to = append(to, byte(r))
			case r < 0xc0, r == '’', r == '–':
				to = append(to, ' ')
			case r < 0x300 || r > 0x36f: // not a combining accent
				to = appendPlain(to, r)
			}
		}
	}
	return to
}

func appendPlain(to []byte, r rune) []byte {
	for n, letter := range marked {
		if letter == r {
			return append(to, plain[n])
		}
	}
	return append(to, string(r)...)
}
