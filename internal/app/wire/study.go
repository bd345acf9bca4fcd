package wire

import (
	"slices"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/play"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// MaxStudyNodes is the most moves in a study, with its variations.
const MaxStudyNodes = play.MaxMoves

// Study is a record as the analysis board holds it.
type Study struct {
	Rules    oware.Rules     `json:"rules"`
	Position *oware.Position `json:"position,omitempty"` // absent for the opening position
	Tags     [][2]string     `json:"tags"`               // names and values
	Comment  string          `json:"comment"`            // before the first move
	Nodes    []StudyNode     `json:"nodes"`              // each after its parent, and a main move before its alternatives
	Decision *StudyDecision  `json:"decision,omitempty"`
	Kept     *library.Form   `json:"kept,omitempty"` // the entry of the library that it was read from
}

// StudyNode is a move of a study.
type StudyNode struct {
	ID      int            `json:"id"`
	Parent  int            `json:"parent"` // 0 is the starting position
	Letter  oware.Move     `json:"letter"`
	Number  string         `json:"number"`            // as a record prints it: "3." or "3..."
	Seeds   int            `json:"seeds"`             // what it harvests
	Preface string         `json:"preface,omitempty"` // a comment before the move
	Comment string         `json:"comment,omitempty"`
	Marks   []int          `json:"marks,omitempty"` // numbered as in PGN
	Clock   *time.Duration `json:"clock,omitempty"` // the mover's time left, in nanoseconds
}

// StudyDecision is how the players ended the game after one node, where the board had not.
type StudyDecision struct {
	At     int          `json:"at"`
	Ending oware.Ending `json:"ending"`
	Winner oware.Winner `json:"winner,omitempty"`
	Text   string       `json:"text"`
}

// NewStudy lays a record out.
func NewStudy(r *record.Record, words *locale.Catalogue) (*Study, error) {
	s := &Study{Rules: r.Rules, Position: &r.Start, Tags: [][2]string{}, Comment: r.Main.Comment, Nodes: []StudyNode{}}
	for _, tag := range r.Tags {
		s.Tags = append(s.Tags, [2]string{tag.Name, tag.Value})
	}
	last, err := s.add(record.Line{Nodes: r.Main.Nodes}, 0, oware.NewGameFrom(r.Start, r.Rules))
	if err != nil || r.Decision.Ending == "" {
		return s, err
	}
	game, err := r.Game()
	if err != nil {
		return nil, err
	}
	text := words.Ending(game.Outcome(), game.Position().Turn()) + " " + words.Result(game.Outcome())
	s.Decision = &StudyDecision{last, r.Decision.Ending, r.Decision.Winner, text}
	return s, nil
}

// add hangs a line and its variations from a node, and returns the line's last. It leaves game as it was.
func (s *Study) add(line record.Line, parent int, game *oware.Game) (int, error) {
	preface := line.Comment
	for _, n := range line.Nodes {
		if len(s.Nodes) == MaxStudyNodes {
			return 0, ErrStudyTooLong
		}
		node := StudyNode{
			ID: len(s.Nodes) + 1, Parent: parent, Letter: n.Move, Number: game.MoveNumber(game.Len()),
			Preface: preface, Comment: n.Comment, Marks: numbers(n.Marks), Clock: n.Clock,
		}
		s.Nodes = append(s.Nodes, node)
		for _, variation := range n.Variations {
			if _, err := s.add(variation, parent, game); err != nil {
				return 0, err
			}
		}
		before := game.Position().Stores()[n.Move.Side()]
		if err := game.Play(n.Move); err != nil {
			return 0, err
		}
		s.Nodes[node.ID-1].Seeds = game.Position().Stores()[n.Move.Side()] - before
		parent, preface = node.ID, ""
	}
	for range line.Nodes {
		game.Undo()
	}
	return parent, nil
}

// A tree is a study's nodes by parent, the main move first.
type tree map[int][]StudyNode

func (s *Study) tree() (tree, error) {
	if len(s.Nodes) > MaxStudyNodes {
		return nil, ErrStudyTooLong
	}
	children, seen := tree{}, map[int]bool{0: true}
	for _, n := range s.Nodes {
		if seen[n.ID] || !seen[n.Parent] { // which also rules out a cycle
			return nil, ErrBadRequest
		}
		seen[n.ID], children[n.Parent] = true, append(children[n.Parent], n)
	}
	return children, nil
}

// line follows the main moves from first, whose alternatives are given. It also returns their ids.
func (t tree) line(first StudyNode, alternatives []StudyNode) (line record.Line, ids []int) {
	for n := first; ; n, alternatives = t[n.ID][0], t[n.ID][1:] {
		if last := len(line.Nodes) - 1; last < 0 {
			line.Comment = n.Preface
		} else {
			line.Nodes[last].Comment = joinComments(line.Nodes[last].Comment, n.Preface)
		}
		node := record.Node{Move: n.Letter, Comment: n.Comment, Clock: n.Clock}
		for _, mark := range n.Marks {
			node.Marks = append(node.Marks, record.Mark(mark))
		}
		for _, other := range alternatives {
			variation, _ := t.line(other, nil)
			node.Variations = append(node.Variations, variation)
		}
		line.Nodes, ids = append(line.Nodes, node), append(ids, n.ID)
		if len(t[n.ID]) == 0 {
			return line, ids
		}
	}
}

func joinComments(a, b string) string { return strings.TrimSpace(a + " " + b) }

// Record is the study as a record.
func (s *Study) Record() (*record.Record, error) {
	t, err := s.tree()
	if err != nil {
		return nil, err
	}
	r := &record.Record{Rules: s.Rules, Start: startOf(s.Position)}
	for _, tag := range s.Tags {
		r.Tags = append(r.Tags, record.Tag{Name: tag[0], Value: tag[1]})
	}
	var ids []int
	if roots := t[0]; len(roots) > 0 {
		r.Main, ids = t.line(roots[0], roots[1:])
	}
	r.Main.Comment = joinComments(s.Comment, r.Main.Comment)
	if s.Decision != nil {
		s.Decision.end(r, ids)
	}
	return r, nil
}

// end closes the main line where the players did, if it still passes there.
// Moves tried after that become a variation of the last one played.
func (d *StudyDecision) end(r *record.Record, mainIDs []int) {
	at, nodes := slices.Index(mainIDs, d.At), r.Main.Nodes
	if at < 0 && (d.At != 0 || len(nodes) > 0) {
		return
	}
	r.Decision = record.Decision{Ending: d.Ending, Winner: d.Winner}
	if after := nodes[at+1:]; len(after) > 0 {
		last := &nodes[at]
		last.Variations = append(last.Variations, record.Line{Nodes: append([]record.Node{{Move: last.Move}}, after...)})
		r.Main.Nodes = nodes[:at+1]
	}
}
