package record_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"example.com/oware/record"
)

func Example() {
	file := strings.NewReader("Club night\n1. F f 2. C b\n\n1. F f 2. F a\n")
	reader, writer := record.NewReader(file, record.Options{}), record.NewWriter(os.Stdout, record.PlayStrategy)
	for {
		game, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			fmt.Println(problem)
			continue
		}
		if err == nil {
			err = writer.Write(game)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// f1c2 a2d1 c1e2 e2b1
	// game 2, line 4, move 3 (2. F): pit F is empty
}
