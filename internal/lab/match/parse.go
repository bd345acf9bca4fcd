package match

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

const maxTime = 1000 * time.Hour

// ParseCommand splits a command line into words, as a shell would but with no
// expansion. The bare path of a program needs no quotes.
func ParseCommand(line string) ([]string, error) {
	if _, err := exec.LookPath(line); err == nil {
		return []string{line}, nil
	}
	parser := shellwords.NewParser()
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%q has an unclosed quote or a stray bracket", line)
	case parser.Position >= 0:
		return nil, fmt.Errorf("%q needs a shell: put it in a script, or in sh -c '...'", line)
	case len(words) == 0:
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// ParseOption reads NAME=VALUE.
func ParseOption(text string) (Option, error) {
	name, value, ok := strings.Cut(text, "=")
	if !ok || name == "" || strings.ContainsAny(text, "\r\n") {
		return Option{}, fmt.Errorf("%q is not NAME=VALUE", text)
	}
	return Option{name, value}, nil
}

// ParseOdds reads one value for both players, or two with a comma between. A
// value left out is zero.
func ParseOdds[T any](text string, parse func(string) (T, error)) (values [2]T, err error) {
	first, second, differ := strings.Cut(text, ",")
	if !differ {
		second = first
	}
	for i, part := range []string{first, second} {
		if part = strings.TrimSpace(part); part != "" && err == nil {
			values[i], err = parse(part)
		}
	}
	return values, err
}

// ParseCount reads a number of nodes or a depth.
func ParseCount(text string) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a whole number above 0", text)
	}
	return n, nil
}

// ParseTime reads the time for a move.
func ParseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d < time.Millisecond || d > maxTime {
		return 0, fmt.Errorf("%q is not a time from 1ms to 1000h, such as 100ms or 2s", text)
	}
	return d, nil
}

// ParseClock reads seconds for the game and, after any plus sign, for each move.
func ParseClock(text string) (Clock, error) {
	base, bonus, _ := strings.Cut(text, "+")
	remaining, err := ParseTime(base + "s")
	increment, bonusErr := time.ParseDuration(cmp.Or(bonus, "0") + "s")
	// A unit would be misread: 5m is not 5ms.
	if err != nil || bonusErr != nil || increment > maxTime || strings.Trim(base+bonus, "0123456789.") != "" {
		return Clock{}, fmt.Errorf("%q is not seconds for the game and for each move, such as 10+0.1", text)
	}
	return Clock{remaining, increment}, nil
}

// ParseSPRT reads ELO0,ELO1.
func ParseSPRT(text string) (*SPRT, error) {
	const maxElo = 1000
	first, second, _ := strings.Cut(text, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if err0 == nil && err1 == nil && -maxElo <= elo0 && elo0 < elo1 && elo1 <= maxElo {
		return &SPRT{elo0, elo1}, nil
	}
	return nil, fmt.Errorf("%q is not two rising Elo differences within ±%d, such as 0,10", text, maxElo)
}
