package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether a command's input or output is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Progress is one line that rewrites itself on a terminal, and shows nothing elsewhere.
type Progress struct{ terminal *os.File }

// NewProgress returns a progress line on w, usually standard error.
func NewProgress(w io.Writer) Progress {
	if !IsTerminal(w) {
		return Progress{}
	}
	return Progress{w.(*os.File)}
}

// Set replaces the line.
func (p Progress) Set(format string, args ...any) {
	if p.terminal == nil {
		return
	}
	line := []rune(fmt.Sprintf(format, args...))
	// A line that wrapped could not be rewritten.
	if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width > 0 && len(line) >= width {
		line = line[:width-1]
	}
	fmt.Fprintf(p.terminal, "\r\x1b[K%s", string(line))
}

// Clear removes the line, before other output.
func (p Progress) Clear() { p.Set("") }
