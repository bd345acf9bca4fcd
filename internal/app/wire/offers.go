package wire

import (
	"example.com/oware"
	"example.com/oware/internal/coach/lesson"
	"example.com/oware/internal/core/board"
)

// RuleOffer is how the page presents a rule set.
type RuleOffer struct {
	Rules       oware.Rules `json:"rules"`
	More        bool        `json:"more"`               // a form keeps it under "more"
	Language    string      `json:"language,omitempty"` // whose speakers are offered it first
	Differences []string    `json:"differences"`        // for its chapter of the rules page; each has an example
	Lesson      string      `json:"lesson,omitempty"`   // the id of the one that teaches them
}

// RuleOffers returns every rule set, in the order in which to offer them.
func RuleOffers() (offers []RuleOffer) {
	for _, rules := range oware.AllRules() {
		set := board.Rules(rules).Set()
		offers = append(offers, RuleOffer{rules, set.Specialist, set.Language, lesson.Differences(rules), lesson.Teaching(rules)})
	}
	return offers
}
