package match

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"example.com/oware"
	"example.com/oware/record"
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
	const limit = 16 << 20
	text, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	} else if len(text) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))) {
		number++
		line, _, _ = strings.Cut(line, "#")
		moves, err := parseOpening(line, rules)
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			problem.Line = number
			return nil, problem
		} else if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if len(moves) > 0 {
			openings = append(openings, moves)
		}
	}
	if len(openings) == 0 {
		return nil, errors.New("there are no openings in it")
	}
	return openings, nil
}

func parseOpening(line string, rules oware.Rules) ([]oware.Move, error) {
	r, err := record.NewReader(strings.NewReader("startpos moves "+line), record.Options{Rules: rules, ForceRules: true}).Read()
	if err != nil {
		return nil, err
	}
	game, err := r.Game()
	if err == nil && !open(game) {
		err = errors.New("the game is already decided")
	}
	if err != nil {
		return nil, err
	}
	return game.Moves(), nil
}
