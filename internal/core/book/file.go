package book

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"example.com/oware"
)

// A file names no position. After the header it walks from the start, through each position's moves in the order of
// the pits. A move to a position that the walk has met has no byte. One to any other in the book has the byte inward,
// and then that position's moves. One that leaves the book has its score, as a place in steps.
const (
	header = "OWAREBK\x02"
	inward = 255
	// MaxLine is the most moves from the start to a position.
	MaxLine = 200
)

// steps are the scores that a file can hold, in order. They lie closest where a game is even.
var steps = func() []int16 {
	const most = 2500
	all := []int16{0}
	for score := int16(0); score < most; {
		score += 6 + score/16
		all = append(all, score, -score)
	}
	slices.Sort(all)
	return all
}()

func nearestStep(score int16) byte {
	above, _ := slices.BinarySearch(steps, score)
	if above == len(steps) || above > 0 && int(score)-int(steps[above-1]) < int(steps[above])-int(score) {
		above--
	}
	return byte(above)
}

var errForeign = errors.New("not an opening book of this version")

// Supply gives its book to a program built with the tag fetchnetwork, before any call of Embedded.
// It is not decoded until then, since that takes a slow phone a moment and only the top level plays from it.
func Supply(file []byte) error {
	if !bytes.HasPrefix(file, []byte(header)) {
		return errForeign
	}
	embedded = file
	return nil
}

// Embedded returns the program's own book.
var Embedded = sync.OnceValue(func() Book {
	b, err := Decode(embedded)
	if err != nil {
		panic("embedded book: " + err.Error())
	}
	return b
})

// Encode returns a book that holds the start as a file.
func (b Book) Encode() []byte {
	file, met := []byte(header), make(map[oware.Position]bool, len(b))
	var walk func(oware.Position)
	walk = func(p oware.Position) {
		met[p] = true
		for pits, e := legal(p), b[keyOf(p)]; pits != 0; pits = pits.Rest() {
			if next := After(p, oware.Move(pits.First())); !b.Holds(next) {
				file = append(file, nearestStep(e.scores[pits.First()]))
			} else if !met[next] {
				file = append(file, inward)
				walk(next)
			}
		}
	}
	walk(oware.Start())
	return file
}

// Decode reads a file written by Encode, and backs its scores up towards the start.
func Decode(file []byte) (Book, error) {
	body, ours := bytes.CutPrefix(file, []byte(header))
	if !ours {
		return nil, errForeign
	}
	d := decoder{make(Book, bytes.Count(body, []byte{inward})+1), body}
	if _, sound := d.read(oware.Start(), 0); !sound || len(d.rest) > 0 {
		return nil, fmt.Errorf("the book is cut short or damaged at byte %d", len(file)-len(d.rest))
	}
	return d.book, nil
}

type decoder struct {
	book Book
	rest []byte
}

func (d *decoder) read(p oware.Position, depth int) (e entry, sound bool) {
	d.book[keyOf(p)] = e // a line that comes back here counts as even
	for pits := legal(p); pits != 0; pits = pits.Rest() {
		pit := pits.First()
		next := After(p, oware.Move(pit))
		after, met := d.book[keyOf(next)]
		if !met {
			if len(d.rest) == 0 {
				return e, false
			}
			code := int(d.rest[0])
			if d.rest = d.rest[1:]; code < len(steps) {
				e.scores[pit] = steps[code]
				continue
			} else if code != inward || depth >= MaxLine {
				return e, false
			}
			if after, sound = d.read(next, depth+1); !sound {
				return e, false
			}
		}
		score, reach := after.best(next)
		e.scores[pit], e.reach[pit] = -score, min(reach, MaxLine)+1
	}
	d.book[keyOf(p)] = e
	return e, legal(p) != 0
}

func (e entry) best(p oware.Position) (score int16, reach uint8) {
	score = math.MinInt16
	for pits := legal(p); pits != 0; pits = pits.Rest() {
		if pit := pits.First(); e.scores[pit] > score || e.scores[pit] == score && e.reach[pit] > reach {
			score, reach = e.scores[pit], e.reach[pit]
		}
	}
	return score, reach
}
