package bulletin

import (
	"maps"
	"slices"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/tournament"
)

// MaxBoards is the most on a wall.
const MaxBoards = 60

// Wall is the boards of a tournament on screens: the latest game at each table, from the first.
type Wall struct {
	Boards []WallBoard `json:"boards"`
}

// WallBoard is a game as it stands.
type WallBoard struct {
	TournamentGame
	Position wire.Position `json:"position"`
	Moves    int           `json:"moves"`
	LastPit  *int          `json:"lastPit,omitempty"` // from which the last move was sown
	Left     [2]int64      `json:"left"`              // milliseconds, if there is a clock
	Running  bool          `json:"running"`           // the mover's
}

// WallGames are the games whose boards are on the wall.
func (w Writer) WallGames() []TournamentGame {
	byTable := map[int]*tournament.Game{}
	for _, g := range w.Games {
		stale := g.Result != nil && (w.ByRounds() && g.Round < w.Round() || byTable[g.Table] != nil && byTable[g.Table].Live())
		if g.Room != "" && !stale {
			byTable[g.Table] = g
		}
	}
	games := slices.SortedFunc(maps.Values(byTable), func(a, b *tournament.Game) int { return a.Table - b.Table })
	return w.games(games[:min(len(games), MaxBoards)])
}

// Board shows a game's room.
func Board(g TournamentGame, room saved.Game) WallBoard {
	board := WallBoard{
		TournamentGame: g, Position: wire.NewPosition(room.Position()), Moves: room.Len(), Running: room.Running(),
		Left: [2]int64{room.Left[0].Milliseconds(), room.Left[1].Milliseconds()},
	}
	if moves := room.Moves(); len(moves) > 0 {
		board.LastPit = new(int(moves[len(moves)-1]))
	}
	return board
}
