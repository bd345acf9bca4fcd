package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/oware"
)

const (
	puzzleHeader = "oware-puzzles 1"
	// maxPuzzleLine is several times the longest line that the miner can write.
	maxPuzzleLine = 2000
	lineFields    = 6
)

// Format writes a collection as Parse reads it.
func Format(puzzles []Puzzle) string {
	var text strings.Builder
	text.WriteString(puzzleHeader + "\n")
	for _, p := range puzzles {
		var steps []string
		for _, step := range p.Refutations {
			var lines []string
			for _, line := range step {
				lines = append(lines, oware.Letters(line))
			}
			steps = append(steps, strings.Join(lines, ","))
		}
		fmt.Fprintln(&text, p.ID(), p.Rating, p.Position, oware.Letters(p.Solution), strings.Join(p.Themes, ","), strings.Join(steps, "/"))
	}
	return text.String()
}

// Parse reads a collection, and plays every move in it through the rules.
func Parse(text string) ([]Puzzle, error) {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	if strings.TrimSpace(lines[0]) != puzzleHeader {
		return nil, fmt.Errorf("line 1: want %q, found %.40q", puzzleHeader, lines[0])
	}
	var puzzles []Puzzle
	ids := map[string]bool{}
	for i, line := range lines[1:] {
		p, err := parsePuzzle(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
		if ids[p.ID()] {
			return nil, fmt.Errorf("line %d: the id %s is taken", i+2, p.ID())
		}
		ids[p.ID()], puzzles = true, append(puzzles, p)
	}
	return puzzles, nil
}

func parsePuzzle(line string) (p Puzzle, err error) {
	if len(line) > maxPuzzleLine {
		return p, fmt.Errorf("longer than %d bytes", maxPuzzleLine)
	}
	fields := strings.Fields(line)
	if len(fields) != lineFields {
		return p, fmt.Errorf("want %d fields, found %d", lineFields, len(fields))
	}
	if p.Rating, err = strconv.Atoi(fields[1]); err != nil || p.Rating < 0 {
		return p, fmt.Errorf("%.20q is not a rating", fields[1])
	}
	if p.Position, err = oware.ParsePosition(fields[2]); err != nil {
		return p, err
	}
	if p.Position.Turn() != oware.South {
		return p, errors.New("the solver must be South")
	}
	if fields[0] != p.ID() {
		return p, fmt.Errorf("this position's id is %s, not %.20q", p.ID(), fields[0])
	}
	if p.Solution, err = parseMoves(p.Game(0), fields[3]); err != nil {
		return p, fmt.Errorf("solution: %w", err)
	}
	p.Themes = strings.Split(fields[4], ",")
	steps := strings.Split(fields[5], "/")
	if len(steps) != p.Steps() {
		return p, fmt.Errorf("%d steps, but refutations for %d", p.Steps(), len(steps))
	}
	p.Refutations = make([][][]oware.Move, len(steps))
	for n, step := range steps {
		if p.Refutations[n], err = parseRefutations(p.Game(2*n), p.Solution[2*n], step); err != nil {
			return p, fmt.Errorf("refutations of step %d: %w", n+1, err)
		}
	}
	return p, nil
}

func parseRefutations(game *oware.Game, right oware.Move, text string) (lines [][]oware.Move, err error) {
	covered := []oware.Move{right}
	for letters := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		line, err := parseMoves(game.Clone(), letters)
		if err != nil {
			return nil, err
		}
		lines, covered = append(lines, line), append(covered, line[0])
	}
	if slices.Sort(covered); !slices.Equal(covered, game.Legal()) {
		return nil, errors.New("each wrong move needs exactly one")
	}
	return lines, nil
}

func parseMoves(game *oware.Game, letters string) (moves []oware.Move, err error) {
	for _, letter := range letters {
		move, err := oware.ParseMove(string(letter))
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}
