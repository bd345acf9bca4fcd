package review

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/oware"
	"example.com/oware/record"
)

const (
	// A tag holds the notes, since a marker in a comment would show in every program that opens the record.
	additionsTag     = "ReviewAdded"
	additionsVersion = "1"
	// Far more than a review says of a move. It bounds the search for a comment.
	maxCommentWords = 200
)

// additions notes what a review put in a record, so that the next can take out
// exactly that. It maps a tag's name, or a place's key, to a checksum.
type additions map[string]string

// A place is a move of the main line. Its position and pit go into each
// checksum, so that nothing matches once the game has taken another course.
type place struct {
	number int // from 1
	before oware.Position
	move   oware.Move
}

func (p place) key(part string) string { return strconv.Itoa(p.number) + part }

func (p place) checksum(text string) string {
	return checksum(p.before.String() + " " + p.move.String() + " " + text)
}

// checksum ignores the kind and amount of space, which a record does not keep.
func checksum(text string) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(text), " "))))
}

// parseAdditions reads the tag. Under an unknown version everything counts as the players'.
func parseAdditions(tag string) additions {
	a := additions{}
	if notes, known := strings.CutPrefix(tag, additionsVersion+" "); known {
		for note := range strings.FieldsSeq(notes) {
			key, value, _ := strings.Cut(note, ":")
			a[key] = value
		}
	}
	return a
}

func (a additions) String() string {
	tag := []string{additionsVersion}
	for _, key := range slices.SortedFunc(maps.Keys(a), func(x, y string) int { return cmp.Or(len(x)-len(y), cmp.Compare(x, y)) }) {
		tag = append(tag, key+":"+a[key])
	}
	return strings.Join(tag, " ")
}

func (a additions) noteTag(name, value string) {
	if value != "" {
		a[name] = checksum(value)
	}
}

func (a additions) hasTag(name, value string) bool { return a[name] == checksum(value) }

// noteComment also counts the words, to find them among any that a player puts round them.
func (a additions) noteComment(at place, text string) {
	a[at.key("c")] = fmt.Sprintf("%d-%s", len(strings.Fields(text)), at.checksum(text))
}

func (a additions) noteMark(at place, mark record.Mark) { a[at.key("m")] = at.checksum(mark.String()) }
func (a additions) noteLine(at place, line record.Line) {
	a[at.key("v")] = at.checksum(lettersOf(line))
}

// removeFrom takes from a move each addition that is still as the review left it.
// It also takes off, and returns, whatever a player wrote after the review's comment.
func (a additions) removeFrom(node *record.Node, at place) (postscript string) {
	node.Comment, postscript = a.cutComment(node.Comment, at)
	node.Marks = withoutLast(node.Marks, func(mark record.Mark) bool { return a[at.key("m")] == at.checksum(mark.String()) })
	node.Variations = withoutLast(node.Variations, func(line record.Line) bool {
		return isOnlyMoves(line) && a[at.key("v")] == at.checksum(lettersOf(line))
	})
	return postscript
}

func (a additions) cutComment(comment string, at place) (before, after string) {
	count, sum, _ := strings.Cut(a[at.key("c")], "-")
	length, err := strconv.Atoi(count)
	if err != nil || length > maxCommentWords {
		return comment, ""
	}
	words := strings.Fields(comment)
	for start := len(words) - length; start >= 0; start-- {
		if at.checksum(strings.Join(words[start:start+length], " ")) == sum {
			return strings.Join(words[:start], " "), strings.Join(words[start+length:], " ")
		}
	}
	return comment, ""
}

// withoutLast drops one match only: a review adds no second, so that would be a player's copy.
func withoutLast[T any](list []T, matches func(T) bool) []T {
	for i, item := range slices.Backward(list) {
		if matches(item) {
			return slices.Delete(list, i, i+1)
		}
	}
	return list
}

func isOnlyMoves(line record.Line) bool {
	return line.Comment == "" && !slices.ContainsFunc(line.Nodes, func(n record.Node) bool {
		return n.Comment != "" || n.Clock != nil || len(n.Marks)+len(n.Variations) > 0
	})
}

func lettersOf(line record.Line) string {
	moves := make([]oware.Move, len(line.Nodes))
	for i, node := range line.Nodes {
		moves[i] = node.Move
	}
	return oware.Letters(moves)
}
