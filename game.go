package oware

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/oware/internal/core/board"
)

// Errors from ending a game by a player's decision.
var (
	ErrGameOver   = errors.New("the game is over")
	ErrNoMajority = errors.New("neither player has 25 seeds")
)

// half is the most seeds that do not win.
const half = board.Seeds / 2

// Game is a game in progress or finished: its rules, its moves and its
// outcome. Make one with NewGame or NewGameFrom. It is not safe to change a
// Game while another goroutine uses it; hand that one a Clone.
type Game struct {
	rules   Rules
	boards  []board.Board // one more than moves
	moves   []Move
	again   []int // the moves after which the turn did not pass: a few, since each harvests
	outcome Outcome
}

// NewGame starts a game from the opening position.
func NewGame(rules Rules) *Game { return NewGameFrom(Start(), rules) }

// NewGameFrom starts a game from any position, in which it may already be over.
func NewGameFrom(start Position, rules Rules) *Game {
	return &Game{rules: rules, boards: []board.Board{board.Board(start)}, outcome: judge(start, nil, rules)}
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	return &Game{g.rules, slices.Clone(g.boards), slices.Clone(g.moves), slices.Clone(g.again), g.outcome}
}

// Rules returns the game's rule set.
func (g *Game) Rules() Rules { return g.rules }

// Len returns the number of moves played.
func (g *Game) Len() int { return len(g.moves) }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Position returns the latest position, before any final gathering.
func (g *Game) Position() Position { return g.PositionAt(g.Len()) }

// PositionAt returns the position after n moves. It panics unless 0 ≤ n ≤ Len.
func (g *Game) PositionAt(n int) Position { return Position(g.boards[n]) }

// MoveNumber returns the number that a record prints for the move played after
// n others: "1." for South's first, and "3..." for North's third. Where a side
// moves twice running, the other's place stays empty: "3. F 4. F a 5. B c 6... d".
func (g *Game) MoveNumber(n int) string {
	skipped, _ := slices.BinarySearch(g.again, n)
	n += skipped + int(g.PositionAt(0).Turn())
	return strconv.Itoa(n/2+1) + [...]string{South: ".", North: "..."}[n%2]
}

// Outcome returns how the game stands.
func (g *Game) Outcome() Outcome { return g.outcome }

// Repeated reports whether the latest position has occurred before. Where that
// does not end the game, it is the moment to offer to stop.
func (g *Game) Repeated() bool { return g.boards[g.Len()].Repeats(g.boards[:g.Len()]) }

// Legal returns the legal moves in pit order, and none once the game is over.
func (g *Game) Legal() []Move {
	legal := make([]Move, 0, board.RowPits)
	if g.outcome.Over() {
		return legal
	}
	p := g.Position()
	for m := board.Board(p).Legal(g.rules.set().Moves); m != 0; m = m.Rest() {
		legal = append(legal, p.pit(m.First()))
	}
	return legal
}

// Check returns nil if m is legal, and otherwise an *IllegalMoveError.
func (g *Game) Check(m Move) error {
	p := g.Position()
	b := board.Board(p)
	var broken Violation
	switch {
	case g.outcome.Over():
		broken = GameOver
	case m >= Pits || m.Side() != p.Turn():
		broken = NotYourPit
	case b.Legal(g.rules.set().Moves).Has(m.column()):
		return nil
	case p.Seeds(m) == 0:
		broken = EmptyPit
	case !b.Sowable().Has(m.column()):
		broken = MustFeed
	case !b.Legal(board.MoveRules{SinglesLast: g.rules.set().Moves.SinglesLast}).Has(m.column()):
		broken = SingleSeed
	default:
		broken = GrandSlam
	}
	return &IllegalMoveError{m, broken}
}

// Play makes a move. If it is illegal, the game is unchanged and the error is
// an *IllegalMoveError.
func (g *Game) Play(m Move) error {
	if err := g.Check(m); err != nil {
		return err
	}
	next := g.boards[g.Len()].Play(m.column(), g.rules.set().Moves)
	g.outcome = judge(Position(next), g.boards, g.rules)
	if next.SameMover(g.boards[g.Len()]) {
		g.again = append(g.again, g.Len())
	}
	g.boards = append(g.boards, next)
	g.moves = append(g.moves, m)
	return nil
}

// Undo takes back the latest act, and reports whether there was one. That is
// the decision that ended the game (such as Resign or Agree), if
// one did, and otherwise the last move.
func (g *Game) Undo() bool {
	if onBoard := g.judgeBoard(); onBoard != g.outcome {
		g.outcome = onBoard
		return true
	}
	if g.Len() == 0 {
		return false
	}
	g.moves = g.moves[:g.Len()-1]
	g.boards = g.boards[:g.Len()+1]
	g.again = slices.DeleteFunc(g.again, func(n int) bool { return n == g.Len() })
	g.outcome = g.judgeBoard()
	return true
}

func (g *Game) judgeBoard() Outcome { return judge(g.Position(), g.boards[:g.Len()], g.rules) }

// Agree stops the game by consent: each player takes their own row.
func (g *Game) Agree() error { return g.end(gather(g.Position(), Agreement)) }

// Finish ends a Traditional game in which a player has 25 seeds, with the
// stores as they stand.
func (g *Game) Finish() error {
	if !g.outcome.Over() && g.outcome.Winner == "" {
		return ErrNoMajority
	}
	return g.end(count(g.Position(), Majority, 0, 0))
}

// Resign ends the game as a loss for a side, with the stores as they stand. But
// seeds that are won stay won: a player who has 25 wins by Majority, whoever resigns.
func (g *Game) Resign(loser Side) error { return g.forfeit(loser, Resignation) }

// LoseOnTime ends the game for the side whose clock ran out. It is as Resign,
// except that a side with 24 seeds draws, since the other can no longer win.
func (g *Game) LoseOnTime(loser Side) error { return g.forfeit(loser, Time) }

// Abandon ends the game for a side that left it, with the result of LoseOnTime.
func (g *Game) Abandon(leaver Side) error { return g.forfeit(leaver, Abandonment) }

func (g *Game) forfeit(side Side, ending Ending) error {
	switch {
	case g.outcome.Winner != "":
		return g.Finish()
	case ending != Resignation && g.Position().Stores()[side] == half:
		return g.Declare(ending, Draw)
	}
	return g.Declare(ending, winnerOf(side.Other()))
}

// Declare ends the game as a stored result says that it ended, even where Resign,
// LoseOnTime or Abandon would name another winner. It reads the winner for those
// three endings only, and refuses what players cannot decide, such as a famine.
func (g *Game) Declare(ending Ending, winner Winner) error {
	stores := g.Position().Stores()
	won := winner == SouthWins || winner == NorthWins
	drawn := winner == Draw && max(stores[South], stores[North]) == half
	switch {
	case ending == Agreement:
		return g.Agree()
	case ending == Majority:
		return g.Finish()
	case ending == AgreedDraw && (g.outcome.Over() || g.outcome.Winner == ""):
		return g.end(Outcome{Ending: ending, Winner: Draw, Score: stores})
	case ending == Resignation && won, (ending == Time || ending == Abandonment) && (won || drawn):
		return g.end(Outcome{Ending: ending, Winner: winner, Score: stores})
	}
	return fmt.Errorf("players cannot end this game by %q with the winner %q", ending, winner)
}

func (g *Game) end(o Outcome) error {
	if g.outcome.Over() {
		return ErrGameOver
	}
	g.outcome = o
	return nil
}
