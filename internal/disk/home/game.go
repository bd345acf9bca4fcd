package home

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/record"
)

// Game is a game with what is needed to go on with it.
type Game struct {
	*oware.Game
	Levels play.Levels
	Seed   uint64
	// Source is the record that the game was opened from, if it was. Its tags
	// and annotations are saved with the game.
	Source *record.Record
}

// The tags that a saved game adds to an ordinary record.
const (
	versionTag = "OwareSave"
	version    = "1"
	seedTag    = "Seed"
)

// Open puts the game of a record in g's place. The players and the seed change
// only if the record gives them.
func (g Game) Open(r *record.Record) (Game, error) {
	game, err := r.Game()
	if err != nil {
		return g, err
	}
	g.Game, g.Source = game, r
	g.Levels = g.Levels.Tagged(r)
	if seed, err := strconv.ParseUint(r.Tag(seedTag), 10, 64); err == nil {
		g.Seed = seed
	}
	return g, nil
}

// Load is Open for the first game in a file.
func (g Game) Load(path string) (loaded Game, warnings []*record.Problem, err error) {
	file, err := os.Open(path)
	if err != nil {
		return g, nil, err
	}
	defer file.Close()
	reader := record.NewReader(file, record.Options{})
	r, err := reader.Read()
	if err != nil {
		return g, nil, fmt.Errorf("%s: %w", path, err)
	}
	loaded, err = g.Open(r)
	return loaded, reader.Warnings(), err
}

func (g Game) record(today time.Time) *record.Record {
	r := record.New(g.Game)
	if g.Source != nil {
		r.Tags = slices.Clone(g.Source.Tags)
		r.Main = graft(r.Main, g.Source.Main)
		if g.Len() < len(r.Main.Nodes) {
			r.Decision = g.Source.Decision // the source's moves stand, so its ending does too
		}
	} else {
		r.SetTag("Date", today.Format("2006.01.02"))
	}
	r.SetTag(versionTag, version)
	play.State{Seats: g.Levels.Seats()}.Tag(r)
	r.SetTag(seedTag, strconv.FormatUint(g.Seed, 10))
	return r
}

// graft gives the moves played the annotations of the line that they began as.
// What was taken back from that line becomes a variation.
func graft(played, source record.Line) record.Line {
	if len(played.Nodes) == 0 {
		return source // with no move to hang it on, the line stays as it was
	}
	same := 0
	for same < min(len(played.Nodes), len(source.Nodes)) && played.Nodes[same].Move == source.Nodes[same].Move {
		same++
	}
	played.Comment = source.Comment
	copy(played.Nodes, source.Nodes[:same])
	if same < len(source.Nodes) {
		fork := min(same, len(played.Nodes)-1)
		left := slices.Clone(source.Nodes[fork:])
		others := left[0].Variations
		left[0].Variations = nil
		played.Nodes[fork] = record.Node{Move: played.Nodes[fork].Move, Variations: append([]record.Line{{Nodes: left}}, others...)}
	}
	return played
}
