package match

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"

	"example.com/oware"
)

// maxMisses is how many draws in a row may find nothing new before the
// openings of a length are taken to be used up.
const maxMisses = 20_000

// RandomOpenings returns up to count lines of so many moves, which lead to
// distinct positions in which the game is open.
func RandomOpenings(count, moves int, rules oware.Rules, seed uint64) (openings [][]oware.Move) {
	random := rand.New(rand.NewPCG(seed, 0))
	seen := map[oware.Position]bool{}
	for misses := 0; len(openings) < count && misses < maxMisses; misses++ {
		game := oware.NewGame(rules)
		for game.Len() < moves && open(game) {
			legal := game.Legal()
			_ = game.Play(legal[random.IntN(len(legal))]) // a legal move cannot fail
		}
		if open(game) && !seen[game.Position()] {
			seen[game.Position()], misses = true, 0
			openings = append(openings, game.Moves())
		}
	}
	return openings
}

func open(game *oware.Game) bool { return game.Outcome().Winner == "" && !game.Repeated() }

// ReadOpenings reads a line of moves for each opening. A # starts a comment.
func ReadOpenings(r io.Reader, rules oware.Rules) (openings [][]oware.Move, err error) {
	scanner := bufio.NewScanner(r)
	number := 1
	for ; scanner.Scan(); number++ {
		line, _, _ := strings.Cut(strings.TrimPrefix(scanner.Text(), "\ufeff"), "#")
		moves, err := parseOpening(line, rules)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if len(moves) > 0 {
			openings = append(openings, moves)
		}
	}
	if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, fmt.Errorf("line %d: longer than %d bytes", number, bufio.MaxScanTokenSize)
	} else if err != nil {
		return nil, err
	}
	if len(openings) == 0 {
		return nil, errors.New("there are no openings in it")
	}
	return openings, nil
}

var numbersAndSpaces = regexp.MustCompile(`\d+\.+|\s+`)

func parseOpening(line string, rules oware.Rules) ([]oware.Move, error) {
	letters := numbersAndSpaces.ReplaceAllString(line, "")
	oneCase := letters == strings.ToLower(letters) || letters == strings.ToUpper(letters)
	game := oware.NewGame(rules)
	for _, letter := range letters {
		move, err := oware.ParseMove(string(letter))
		if err == nil {
			if oneCase && move.Side() != game.Position().Turn() {
				move = (move + oware.Pits/2) % oware.Pits
			}
			err = game.Play(move)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", game.Len()+1, err)
		}
	}
	if !open(game) {
		return nil, errors.New("the game is already decided")
	}
	return game.Moves(), nil
}
