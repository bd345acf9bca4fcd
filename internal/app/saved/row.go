package saved

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/oware"
	"example.com/oware/internal/app/play"
	"example.com/oware/record"
)

// Row is a game as a Store holds it.
type Row struct {
	Heading
	Rules, Start string
	Moves        string // letters, run together
	// Decision is the ending, if the players and not the board made it.
	Decision record.Decision
	Levels   play.Levels
	Seed     uint64
	State    string // JSON; empty if the levels say it all
	Stage    Stage
}

const stateVersion = 1

type versionedState struct {
	Version int `json:"version"`
	play.State
}

func (g Game) row() Row {
	row := Row{
		Heading: g.Heading, Rules: g.Rules().String(), Start: g.PositionAt(0).String(), Moves: oware.Letters(g.Moves()),
		Decision: record.New(g.Game.Game).Decision, Levels: g.Levels(), Seed: g.Seed, Stage: g.Stage(),
	}
	if g.InRoom || g.Rung != 0 || g.Clock != (play.Clock{}) || g.Seats != g.Levels().Seats() {
		text, _ := json.Marshal(versionedState{stateVersion, g.State}) // it has nothing that JSON cannot hold
		row.State = string(text)
	}
	return row
}

// DamagedError says that a stored game cannot be read.
type DamagedError struct {
	Heading
	Cause error
}

// Error leaves out most of the ID, which is a link, since it is logged.
func (e *DamagedError) Error() string {
	return fmt.Sprintf("game %.6s… is damaged: %v", e.ID, e.Cause)
}

// Game plays the row's moves again. Its error is a *DamagedError.
func (row Row) Game() (Game, error) {
	game, err := row.replay()
	if err != nil {
		return Game{}, &DamagedError{row.Heading, err}
	}
	return Game{game, row.Heading, row.Stage != ""}, nil
}

func (row Row) replay() (play.Game, error) {
	r := record.Record{Decision: row.Decision, Main: record.Line{Nodes: make([]record.Node, len(row.Moves))}}
	err := errors.Join(r.Rules.UnmarshalText([]byte(row.Rules)), r.Start.UnmarshalText([]byte(row.Start)))
	for i := 0; i < len(row.Moves) && err == nil; i++ {
		r.Main.Nodes[i].Move, err = oware.ParseMove(row.Moves[i : i+1])
	}
	if err != nil {
		return play.Game{}, err
	}
	game, err := r.Game()
	if err != nil {
		return play.Game{}, err
	}
	if row.State == "" && row.Stage == "" {
		return play.New(game, row.Levels.Seats(), play.Clock{}, row.Seed)
	}
	var stored versionedState
	if err := json.Unmarshal([]byte(row.State), &stored); err != nil || stored.Version != stateVersion {
		return play.Game{}, errors.Join(fmt.Errorf("its state is not of version %d", stateVersion), err)
	}
	return play.Game{Game: game, State: stored.State, Seed: row.Seed}, nil
}
