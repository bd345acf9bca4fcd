package oware

import "example.com/oware/internal/core/board"

// Account tells a move step by step: lift the seeds of Move, drop one in each
// pit of Sown, take Harvest, then gather as Outcome says.
type Account struct {
	Move Move
	// Sown lists the pit that receives each seed, in order.
	Sown []Pit
	// Skipped reports that the sowing went past the emptied pit, Move.
	Skipped bool
	// Harvest lists the pits taken, from the landing pit backwards.
	Harvest []Haul
	// Cancelled lists the pits that the move would have taken but for the grand slam.
	Cancelled []Haul
	// Slam reports that Harvest took all the opponent's seeds.
	Slam bool
	// Again reports that the game goes on and the same player is to move, as after a slam under Ouri.
	Again bool
	// After is the position after the harvest, before any gathering.
	After Position
	// Repeats reports that After has occurred before in the game.
	Repeats bool
	// Outcome is how the game stands after the move, with any final gathering.
	Outcome Outcome
}

// Haul is the seeds of one pit in a harvest.
type Haul struct {
	Pit   Pit
	Seeds int
}

// Landing returns the pit that receives the last seed.
func (a Account) Landing() Pit { return a.Sown[len(a.Sown)-1] }

// Harvested returns the number of seeds taken, without any final gathering.
func (a Account) Harvested() (seeds int) {
	for _, h := range a.Harvest {
		seeds += h.Seeds
	}
	return seeds
}

// Preview gives the account of a move without playing it. The error is that of Check.
func (g *Game) Preview(m Move) (Account, error) {
	if err := g.Check(m); err != nil {
		return Account{}, err
	}
	return g.account(g.Len(), m), nil
}

// Account gives the account of the move played after n others. It panics
// unless 0 ≤ n < Len.
func (g *Game) Account(n int) Account { return g.account(n, g.moves[n]) }

func (g *Game) account(n int, m Move) Account {
	p, earlier := g.PositionAt(n), g.boards[:n+1]
	next := board.Board(p).Play(m.column(), g.rules.set().Moves)
	a := Account{
		Move:    m,
		Sown:    make([]Pit, p.Seeds(m)),
		Skipped: p.Seeds(m) >= Pits,
		After:   Position(next),
		Repeats: next.Repeats(earlier),
		Outcome: judge(Position(next), earlier, g.rules),
	}
	var received [Pits]int
	for nth := range a.Sown {
		a.Sown[nth] = Pit(board.Drop(int(m), nth))
		received[a.Sown[nth]]++
	}
	ripe, slam := board.Board(p).Reap(m.column())
	for back := range Pit(ripe) {
		pit := a.Landing() - back
		a.Harvest = append(a.Harvest, Haul{pit, p.Seeds(pit) + received[pit]})
	}
	if a.After.Stores() == p.Stores() {
		a.Harvest, a.Cancelled = nil, a.Harvest
	}
	a.Slam = slam && a.Harvest != nil
	a.Again = a.After.Turn() == p.Turn() && !a.Outcome.Over()
	return a
}
