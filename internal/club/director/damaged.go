package director

import "fmt"

// DamagedError says at which line a tournament's log cannot be read.
type DamagedError struct {
	Line  int
	Cause error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("line %d of a tournament's log is damaged: %v", e.Line, e.Cause)
}
