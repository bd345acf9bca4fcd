package server

import (
	"slices"
	"strings"
	"time"

	"example.com/oware"
	"example.com/oware/internal/club/room"
	"example.com/oware/internal/locale"
	"example.com/oware/record"
)

// A study is a record as the analysis board holds it. web/src/analysis/study.ts explains the fields.
type study struct {
	Rules    oware.Rules     `json:"rules"`
	Position *oware.Position `json:"position"`
	Tags     [][2]string     `json:"tags"`
	Comment  string          `json:"comment"`
	Nodes    []studyNode     `json:"nodes"`
	Decision *studyDecision  `json:"decision,omitempty"`
}

type studyNode struct {
	ID      int            `json:"id"`
	Parent  int            `json:"parent"`
	Letter  oware.Move     `json:"letter"`
	Number  string         `json:"number"`
	Seeds   int            `json:"seeds"`
	Preface string         `json:"preface,omitempty"`
	Comment string         `json:"comment,omitempty"`
	Marks   []int          `json:"marks,omitempty"`
	Clock   *time.Duration `json:"clock,omitempty"`
}

type studyDecision struct {
	At     int          `json:"at"`
	Ending oware.Ending `json:"ending"`
	Winner oware.Winner `json:"winner,omitempty"`
	Text   string       `json:"text"`
}

func newStudy(r *record.Record, words *locale.Catalogue) (*study, error) {
	s := &study{Rules: r.Rules, Position: &r.Start, Tags: [][2]string{}, Comment: r.Main.Comment, Nodes: []studyNode{}}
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
	s.Decision = &studyDecision{last, r.Decision.Ending, r.Decision.Winner, text}
	return s, nil
}

// add hangs a line and its variations from a node, and returns the line's last. It leaves game as it was.
func (s *study) add(line record.Line, parent int, game *oware.Game) (int, error) {
	preface := line.Comment
	for _, n := range line.Nodes {
		if len(s.Nodes) == room.MaxMoves {
			return 0, errStudyTooLong
		}
		node := studyNode{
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
type tree map[int][]studyNode

func (s *study) tree() (tree, error) {
	if len(s.Nodes) > room.MaxMoves {
		return nil, errStudyTooLong
	}
	children, seen := tree{}, map[int]bool{0: true}
	for _, n := range s.Nodes {
		if seen[n.ID] || !seen[n.Parent] { // which also rules out a cycle
			return nil, errBadRequest
		}
		seen[n.ID], children[n.Parent] = true, append(children[n.Parent], n)
	}
	return children, nil
}

// line follows the main moves from first, whose alternatives are given. It also returns their ids.
func (t tree) line(first studyNode, alternatives []studyNode) (line record.Line, ids []int) {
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

func (s *study) record() (*record.Record, error) {
	t, err := s.tree()
	if err != nil {
		return nil, err
	}
	r := &record.Record{Rules: s.Rules, Start: oware.Start()}
	if s.Position != nil {
		r.Start = *s.Position
	}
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
func (d *studyDecision) end(r *record.Record, mainIDs []int) {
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
