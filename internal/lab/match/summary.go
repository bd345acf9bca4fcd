package match

import (
	"fmt"
	"slices"
	"strings"
)

// Summary is a match's result, for people through String and for scripts as JSON.
type Summary struct {
	First    string   `json:"first"`
	Second   string   `json:"second"`
	Rules    string   `json:"rules"`
	Seed     uint64   `json:"seed"`
	Games    int      `json:"games"`
	Wins     int      `json:"wins"`
	Draws    int      `json:"draws"`
	Losses   int      `json:"losses"`
	Score    float64  `json:"score"`
	Elo      float64  `json:"elo"`
	EloError *float64 `json:"elo_error"`
	Pairs    [5]int   `json:"pairs"`
	Forfeits [2]int   `json:"forfeits"`
	LLR      *float64 `json:"llr"`
	Verdict  *Verdict `json:"sprt"`
	sprt     *SPRT
}

// Summarise rates a tally.
func Summarise(config Config, t Tally) Summary {
	s := Summary{
		First: t.Names[0], Second: t.Names[1], Rules: config.Rules.String(), Seed: config.Seed,
		Games: t.Games(), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses,
		Score: t.Score(), Elo: t.Elo(), Pairs: t.Pairs, Forfeits: t.Forfeits, sprt: config.SPRT,
	}
	if margin, known := t.EloError(); known {
		s.EloError = &margin
	}
	if s.sprt != nil {
		s.LLR, s.Verdict = new(s.sprt.LLR(t)), new(s.sprt.Verdict(t))
	}
	return s
}

// Brief returns the standing in one line.
func (s Summary) Brief() string {
	line := fmt.Sprintf("+%d =%d -%d  %.1f%%  Elo %s", s.Wins, s.Draws, s.Losses, 100*s.Score, s.elo())
	if s.LLR != nil {
		line += fmt.Sprintf("  LLR %.2f", *s.LLR)
	}
	return line
}

func (s Summary) elo() string {
	if s.EloError == nil {
		return fmt.Sprintf("%+.0f (error unknown)", s.Elo)
	}
	return fmt.Sprintf("%+.0f ± %.0f", s.Elo, *s.EloError)
}

func (s Summary) pairs() string {
	var told []string
	for halves, result := range slices.Backward([]string{"lost 0–2", "lost ½–1½", "tied 1–1", "won 1½–½", "won 2–0"}) {
		if s.Pairs[halves] > 0 {
			told = append(told, fmt.Sprintf("%d %s", s.Pairs[halves], result))
		}
	}
	return strings.Join(told, ", ")
}

func (s Summary) String() string {
	if s.Games == 0 {
		return "No game was finished."
	}
	rows := []string{
		fmt.Sprintf("%s against %s, %s, seed %d", s.First, s.Second, s.Rules, s.Seed),
		fmt.Sprintf("Games     %d: %d won, %d drawn, %d lost", s.Games, s.Wins, s.Draws, s.Losses),
		fmt.Sprintf("Score     %.1f%%", 100*s.Score),
		"Elo       " + s.elo(),
	}
	if s.Pairs != [5]int{} {
		rows = append(rows, "Openings  "+s.pairs()+" (each played from both sides)")
	}
	if s.Forfeits != [2]int{} {
		rows = append(rows, fmt.Sprintf("Forfeits  %d by %s, %d by %s", s.Forfeits[0], s.First, s.Forfeits[1], s.Second))
	}
	if s.sprt != nil {
		verdict := map[Verdict]string{undecided: "undecided", h0: "H0 accepted (failed)", h1: "H1 accepted (passed)"}[*s.Verdict]
		rows = append(rows, fmt.Sprintf("SPRT      [%g, %g]: LLR %.2f of ±%.2f, %s", s.sprt.Elo0, s.sprt.Elo1, *s.LLR, llrBound, verdict))
	}
	return strings.Join(rows, "\n")
}
