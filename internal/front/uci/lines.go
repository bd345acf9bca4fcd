package uci

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
)

// maxLine is far above the longest game's position command.
const maxLine = 1 << 20

var errLongLine = fmt.Errorf("ignored a line of more than %d bytes", maxLine)

// lines yields each line of r. An overlong one is yielded as errLongLine with
// only its beginning, and reading goes on; any other error is the last item.
func lines(r io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		reader := bufio.NewReaderSize(r, maxLine)
		for {
			text, err := reader.ReadSlice('\n')
			line := string(text)
			var fault error
			for errors.Is(err, bufio.ErrBufferFull) {
				fault = errLongLine
				_, err = reader.ReadSlice('\n')
			}
			if line != "" && !yield(line, fault) {
				return
			}
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield("", err)
				}
				return
			}
		}
	}
}
