package uci

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/core/search"
	"example.com/oware/internal/system/machine"
)

// settings are the options' values. Each search takes a copy, so they may
// change while one runs.
type settings struct {
	engine               engine.Options
	multiPV, level, seed int
	overheadMS           int
	rules                oware.Rules
	endgamePath          string
	ownBook              bool
}

var defaults = settings{
	engine:     engine.Options{HashMB: 16, Threads: 1},
	multiPV:    1,
	level:      int(engine.MaxLevel),
	rules:      oware.Abapa,
	overheadMS: int(search.ClockReserve.Milliseconds()),
}

const maxOverheadMS = 5000

// keepBack makes the search keep the overhead back from a clock, in place of its own reserve.
func (s settings) keepBack(clock *engine.Clock) {
	if clock != nil {
		clock.Remaining = max(time.Millisecond, clock.Remaining+search.ClockReserve-time.Duration(s.overheadMS)*time.Millisecond)
	}
}

type option struct {
	name, declaration string
	set               func(s *settings, value string) error
}

var options = sync.OnceValue(func() []option {
	return []option{
		spin("Hash", 1, maxHashMB(), func(s *settings) *int { return &s.engine.HashMB }),
		spin("Threads", 1, search.MaxThreads, func(s *settings) *int { return &s.engine.Threads }),
		check("OwnBook", func(s *settings) *bool { return &s.ownBook }),
		check("Ponder", func(*settings) *bool { return new(bool) }), // GUIs expect it, and nothing reads it
		spin("MultiPV", 1, oware.Pits/2, func(s *settings) *int { return &s.multiPV }),
		spin("Level", int(engine.MinLevel), int(engine.MaxLevel), func(s *settings) *int { return &s.level }),
		rulesOption(),
		endgamePathOption(),
		spin("Seed", 0, math.MaxInt32, func(s *settings) *int { return &s.seed }),
		spin("MoveOverhead", 0, maxOverheadMS, func(s *settings) *int { return &s.overheadMS }),
	}
})

// maxHashMB is half the free memory, where the system tells how much there is:
// Go cannot recover from an allocation that fails.
func maxHashMB() int {
	if bytes, known := machine.AvailableMemory(); known {
		return max(defaults.engine.HashMB, int(min(search.MaxHashMB, bytes>>20/2)))
	}
	return search.MaxHashMB
}

func spin(name string, low, high int, field func(*settings) *int) option {
	declaration := fmt.Sprintf("spin default %d min %d max %d", *field(&defaults), low, high)
	return option{name, declaration, func(s *settings, value string) error {
		n, err := strconv.Atoi(value)
		if err != nil || n < low || n > high {
			return fmt.Errorf("%.40q is not a whole number from %d to %d", value, low, high)
		}
		*field(s) = n
		return nil
	}}
}

func check(name string, field func(*settings) *bool) option {
	return option{name, fmt.Sprint("check default ", *field(&defaults)), func(s *settings, value string) error {
		if !strings.EqualFold(value, "true") && !strings.EqualFold(value, "false") {
			return fmt.Errorf("%.40q is neither true nor false", value)
		}
		*field(s) = strings.EqualFold(value, "true")
		return nil
	}}
}

func rulesOption() option {
	declaration := "combo default " + defaults.rules.String()
	for _, rules := range oware.AllRules() {
		declaration += " var " + rules.String()
	}
	return option{"Rules", declaration, func(s *settings, value string) error {
		rules, err := oware.ParseRules(value)
		if err == nil {
			s.rules = rules
		}
		return err
	}}
}

// set carries out a setoption command, or changes nothing.
func (s *settings) set(words []string) error {
	name, value, ok := splitOption(words, "value")
	if !ok {
		return errors.New("expected name NAME value VALUE")
	}
	for _, o := range options() {
		if strings.EqualFold(o.name, name) {
			if err := o.set(s, value); err != nil {
				return fmt.Errorf("%s: %w", o.name, err)
			}
			return nil
		}
	}
	return fmt.Errorf("there is no option %.40q", name)
}

// splitOption reads "name NAME keyword REST", where both parts may have spaces.
func splitOption(words []string, keyword string) (name, rest string, ok bool) {
	if len(words) < 2 || words[0] != "name" {
		return "", "", false
	}
	if i := slices.Index(words, keyword); i > 0 {
		words, rest = words[:i], strings.Join(words[i+1:], " ")
	}
	return strings.Join(words[1:], " "), rest, true
}
