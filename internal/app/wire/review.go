package wire

import (
	"example.com/oware"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/coach/review"
	"example.com/oware/internal/locale"
)

// ReviewRequest asks for a review of a line.
type ReviewRequest struct {
	LineSpec
	Record string `json:"record,omitempty"` // of the same game, to be annotated
	// Reader is the side that the sentences call "you". Without it they name both players.
	Reader *oware.Side `json:"reader,omitempty"`
	Names  []string    `json:"names,omitempty"` // South's and North's; an empty one is the side's own
}

// Voice is how the review is to speak.
func (r ReviewRequest) Voice(words *locale.Catalogue) review.Voice {
	voice := review.Voice{Catalogue: words, Reader: r.Reader}
	copy(voice.Names[:], r.Names)
	return voice
}

// ReviewPart is a review's progress or, last of all, the review.
type ReviewPart struct {
	Done   *float64    `json:"done,omitempty"` // from 0 to 1
	Place  int         `json:"place"`          // in the queue, 1 being next; 0 once it has begun
	First  *EarlyFault `json:"first,omitempty"`
	Review *Review     `json:"review,omitempty"`
}

// EarlyFault is the first fault that a review has found, to be read while it goes on.
type EarlyFault struct {
	Before  Position       `json:"before"`
	Account Account        `json:"account"`
	Verdict review.Verdict `json:"verdict"`
	Text    string         `json:"text"`
}

// NewProgress tells how the review of a game is getting on.
func NewProgress(game *oware.Game, p think.Progress, voice review.Voice) ReviewPart {
	part := ReviewPart{Done: &p.Done, Place: p.Place}
	if f := p.First; f != nil {
		part.First = &EarlyFault{NewPosition(game.PositionAt(f.After)), newAccount(game, game.Account(f.After), f.After, voice.Catalogue), f.Verdict, f.Explain(voice)}
	}
	return part
}

// Review is the coach's view of a game.
type Review struct {
	Start    Position       `json:"start"`
	Moves    []ReviewedMove `json:"moves"`
	Chances  []float64      `json:"chances"`           // South's, from 0 to 1, at the start and after each move
	Accuracy [2]*float64    `json:"accuracy"`          // from 0 to 100; null for a side that never had a choice
	Method   string         `json:"method"`            // the nodes and the tables that were used, in a sentence
	Record   string         `json:"record,omitempty"`  // OGN with the review's marks, comments and lines, if they fit
	Caution  string         `json:"caution,omitempty"` // why another program will not open the record
	// Moments are, by side, up to three faults from which that player can learn most, in the order played.
	Moments [2][]Moment `json:"moments"`
	Praise  [2]*Praise  `json:"praise"` // by side; null if nothing stands out
}

// Moment is a fault to learn from, and where to learn it.
type Moment struct {
	Move   int    `json:"move"`             // its index in the review's moves
	Title  string `json:"title"`            // the idea, in a few words that do not give the answer away
	Lesson string `json:"lesson,omitempty"` // a lesson's id
	Theme  string `json:"theme,omitempty"`  // a puzzle theme's id
}

// Praise is one thing that a player did well.
type Praise struct {
	Move int    `json:"move"` // its index in the review's moves
	Text string `json:"text"`
}

// ReviewedMove is a move with its verdict.
type ReviewedMove struct {
	Account Account        `json:"account"`
	Verdict review.Verdict `json:"verdict"`
	Loss    float64        `json:"loss"` // how much of the mover's winning chances it gave up, from 0 to 1
	Fault   *Fault         `json:"fault,omitempty"`
}

// Fault explains an inaccuracy, a mistake or a blunder.
type Fault struct {
	Text       string    `json:"text"`       // why, in a sentence or two that also name the better move
	Better     []Account `json:"better"`     // the engine's line, from the better move
	Punishment []Account `json:"punishment"` // the reply that Text names, or else what the engine expects to follow the move played
	Good       []int     `json:"good"`       // the pits that would be right on trying again
	// Reason is a short, stable name for the fact that Text states. It is absent if there is none.
	Reason string `json:"reason,omitempty"`
	Claim  *Claim `json:"claim,omitempty"` // present with Reason
}

// Claim is where on the board a reason can be seen.
type Claim struct {
	Better bool  `json:"better"` // it is in the better line, and not in the move played followed by its punishment
	After  int   `json:"after"`  // so many moves of that line lead to the board that shows it
	From   []int `json:"from"`   // the pits whose sowing it is about, if any
	Pits   []int `json:"pits"`   // the pits taken, threatened or counted
}

// punished is the line played, unless the reason names another reply: the board must show what the sentence says.
func punished(m review.Move) []oware.Move {
	why := m.Reason
	harvest := why.Kind == review.GivesHarvest || why.Kind == review.IgnoresThreat || why.Kind == review.LetsBigPit
	if harvest && why.After == 1 && (len(m.Played) < 2 || m.Played[1] != why.From[0]) {
		return []oware.Move{m.Played[0], why.From[0]}
	}
	return m.Played
}

// NewReview tells a review.
func NewReview(r *review.Review, voice review.Voice) *Review {
	words := voice.Catalogue
	moves := make([]ReviewedMove, len(r.Moves))
	for n, played := range newAccounts(r.Game, 0, words) {
		m := r.Moves[n]
		moves[n] = ReviewedMove{Account: played, Verdict: m.Verdict, Loss: m.Loss}
		if m.Verdict.IsFault() {
			moves[n].Fault = &Fault{
				Text:       m.Explain(voice),
				Better:     newAccounts(r.Instead(n, m.Better), n, words),
				Punishment: newAccounts(r.Instead(n, punished(m)), n+1, words),
				Good:       numbers(m.Good),
				Reason:     string(m.Reason.Kind),
			}
			if why := m.Reason; why.Kind != "" {
				moves[n].Fault.Claim = &Claim{why.InBetter, why.After, numbers(why.From), numbers(why.Pits)}
			}
		}
	}
	view := &Review{Start: NewPosition(r.Game.PositionAt(0)), Moves: moves, Chances: r.Chances, Accuracy: r.Accuracy, Method: r.Method(words)}
	for side := range view.Moments {
		view.Moments[side] = []Moment{}
		for _, n := range r.Moments(oware.Side(side)) {
			topic := r.Moves[n].Topic()
			view.Moments[side] = append(view.Moments[side], Moment{n, topic.Title(words), topic.Lesson, topic.Theme})
		}
		if n, text := r.Praise(oware.Side(side), voice); text != "" {
			view.Praise[side] = &Praise{n, text}
		}
	}
	return view
}
