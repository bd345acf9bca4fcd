package board

import "slices"

// Rules is the number of a rule set. Table files hold it, so it never changes.
type Rules uint8

// The rule sets. Other code may use one as a default, but asks its RuleSet what it does.
const (
	Abapa Rules = iota
	Traditional
	PlayStrategy
	Awari
	Ouri
	Ayo
)

var ruleSets = []RuleSet{
	Abapa:        {Name: "abapa", Title: "Abapa"},
	Traditional:  {Name: "traditional", Title: "Traditional", PlayedOut: true, Circle: ByAgreement},
	PlayStrategy: {Name: "playstrategy", Title: "PlayStrategy", Circle: WithBothRows, Specialist: true},
	Awari:        {Name: "awari", Title: "Awari", Moves: MoveRules{Slam: LastResort}, SharesEvenly: true, Specialist: true},
	Ouri:         {Name: "ouri", Title: "Ouri", Moves: MoveRules{Slam: MovesAgain, SinglesLast: true}, Circle: WithBothRows, Language: "pt"},
	Ayo:          {Name: "ayo", Title: "Ayo", Moves: MoveRules{Slam: LastResort}, Circle: WithBothRows},
}

// Lenient is what to try, in order, for a game whose moves go on past its end.
var Lenient = []Rules{PlayStrategy, Traditional}

// RuleSet is all that sets one game apart. A zero field is the tournament rule.
type RuleSet struct {
	Name  string // in flags, JSON and file names
	Title string // in records, after "Oware"
	Moves MoveRules
	// PlayedOut is a game that goes on for the margin after 25 seeds.
	PlayedOut bool
	Circle    Circle
	// SharesEvenly halves the board at a repetition. Otherwise each takes their own row.
	SharesEvenly bool
	// Specialist is a website's or a study's convention, offered after the games that people know.
	Specialist bool
	// Language is the code of the language whose speakers are offered it first, if any.
	Language string
}

// MoveRules decide which moves are legal and what they do. A Board's moves are
// given nothing else, so sets that agree on these can share tables and a book.
type MoveRules struct {
	Slam Slam
	// SinglesLast lets a pit of one seed be sown only if no fuller pit can be.
	SinglesLast bool
}

// Slam is what becomes of a harvest of all the opponent's seeds.
type Slam uint8

// The kinds of grand slam.
const (
	TakesNothing Slam = iota // it is legal, and the sowing stands
	LastResort               // it is legal only if no other move is, and then harvests
	MovesAgain               // it harvests, and unless that makes 25 the same player moves again
)

// Circle is when a repetition ends the game.
type Circle uint8

// The kinds of vicious circle.
const (
	AtFirst      Circle = iota
	WithBothRows        // at the first with seeds in both rows
	ByAgreement         // never by itself; two computers agree at the first
)

// AllRules returns every rule set, by number.
func AllRules() []Rules {
	all := make([]Rules, len(ruleSets))
	for i := range all {
		all[i] = Rules(i)
	}
	return all
}

// Set returns the rule set's row, which is the zero RuleSet if there is none.
func (r Rules) Set() RuleSet {
	if int(r) >= len(ruleSets) {
		return RuleSet{}
	}
	return ruleSets[r]
}

// Family returns the first rule set with the same moves, whose name their endgame tables bear.
func (r Rules) Family() Rules {
	moves := r.Set().Moves
	return Rules(slices.IndexFunc(ruleSets, func(s RuleSet) bool { return s.Moves == moves }))
}
