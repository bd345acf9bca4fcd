package record

import (
	"regexp"
	"sync"
)

// pattern compiles an expression at its first use, so that no program waits for them all to start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
