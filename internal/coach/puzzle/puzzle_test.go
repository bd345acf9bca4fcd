package puzzle

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

func TestEveryPuzzleEndsInAGainAndHasItsThemes(t *testing.T) {
	themes, starts := map[string]int{}, map[oware.Position]bool{}
	for _, p := range All() {
		solved := p.Game(len(p.Solution))
		if !Ends(solved) || !slices.Equal(p.Themes, ThemesOf(solved)) || len(p.Game(0).Legal()) < 2 {
			t.Errorf("%s: gain %v, themes %v", p.ID(), Ends(solved), ThemesOf(solved))
		}
		for _, reply := range solved.Legal() {
			if after := motif.Must(solved.Preview(reply)); Profit(p.Position, after.After) < 2 || after.Outcome.Winner == oware.NorthWins {
				t.Errorf("%s: %v takes the gain back", p.ID(), reply)
			}
		}
		for _, theme := range p.Themes {
			themes[theme]++
		}
		starts[p.Position] = true
	}
	if len(starts) < 3000 || len(themes) != len(Themes) {
		t.Errorf("%d puzzles, with the themes %v", len(starts), themes)
	}
}

func TestPuzzleThemesAndEndsOnKnownBoards(t *testing.T) {
	for _, c := range []struct {
		position, moves, themes string
		ends                    bool
	}{
		{"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A", "quiet", false},
		{"1-1-18-0-3-8-0-0-1-1-1-5-3-6-S", "C", "chain harvest kroo lap", true},
		{"0-0-1-0-0-3-0-0-0-0-0-14-18-12-S", "CfF", "chain finish quiet sacrifice", true},
		{"0-0-0-0-2-3-1-0-0-1-6-3-17-15-S", "E", "defence endgame harvest", true},
		{"1-1-0-1-0-1-1-0-0-0-0-2-20-21-S", "F", "endgame harvest", false}, // f takes four back
		{"1-0-0-0-0-1-1-0-0-0-0-0-22-23-S", "F", "endgame grand-slam quiet", false},
		{"2-0-0-0-0-0-0-0-0-0-0-1-23-22-S", "Af", "endgame quiet starvation", true},
		{"0-0-0-1-0-1-0-0-0-0-0-0-23-23-S", "F", "endgame feeding quiet", false},
	} {
		game := oware.NewGameFrom(motif.Must(oware.ParsePosition(c.position)), oware.Abapa)
		motif.Must(parseMoves(game, c.moves))
		want := slices.Sorted(strings.FieldsSeq(c.themes))
		if got := ThemesOf(game); !slices.Equal(got, want) || Ends(game) != c.ends {
			t.Errorf("%s %s: themes %v, ends %v", c.position, c.moves, got, Ends(game))
		}
	}
}

func TestEveryWrongMoveIsToldWhyItFails(t *testing.T) {
	words := motif.Must(locale.Load(locale.English))
	for _, p := range All() {
		for step := range p.Steps() {
			if hints := p.Hints(step, words); hints[1] != fmt.Sprintf("Sow pit %v.", p.Solution[2*step]) ||
				strings.Contains(hints[0], "need no harvest") && !slices.Contains(p.Themes, "starvation") {
				t.Errorf("%s: hints %q", p.ID(), hints)
			}
			solved := p.Game(len(p.Solution))
			best := Profit(solved.PositionAt(2*step), solved.Position())
			better := fmt.Sprintf("The best move leads to a gain of %d.", best)
			for i, v := range p.Verdicts(step, words)[1:] {
				line, shown := p.Refutations[step][i], v.Game.Moves()[2*step:]
				if !slices.Equal(shown, line[:len(shown)]) || len(shown) < len(line) != strings.Contains(v.Text, fmt.Sprintf("runs for %d moves", len(line))) {
					t.Errorf("%s: %v is shown as %v: %q", p.ID(), line, shown, v.Text)
				}
				v.Game = motif.After(p.Game(2*step), line...)
				if !p.Refutes(step, line) {
					t.Errorf("%s: %v shows nothing", p.ID(), line)
				}
				var taken [2]int
				for n := 2 * step; n < v.Game.Len(); n++ {
					taken[n%2] += v.Game.Account(n).Harvested()
				}
				try, o := v.Game.Account(2*step), v.Game.Outcome()
				reply, answered := line[min(1, len(line)-1)], len(line) > 1 && !o.Over()
				for claim, holds := range map[string]bool{
					fmt.Sprintf("ends %d–%d", o.Score[0], o.Score[1]): o.Over() && o.Score[0] <= o.Score[1],
					"grand slam": len(try.Cancelled) > 0,
					fmt.Sprintf("harvest %d seeds in this line, but North takes %d", taken[0], taken[1]): taken[1] > taken[0],
					fmt.Sprintf("North harvests %d seeds", taken[1]):                                     taken[0] == 0,
					fmt.Sprintf("harvest %d seeds in this line. %s", taken[0], better):                   answered && taken[1] == 0 && taken[0] < best,
					fmt.Sprintf("harvest %d seeds, but North takes %d. %s", taken[0], taken[1], better):  answered && taken[0]-taken[1] < best,
					fmt.Sprintf("nothing, and North answers %v. %s", reply, better):                      answered && taken == [2]int{} && best > 0,
					fmt.Sprintf("answers %v and the game goes on. The best move leads to a win.", reply): answered && solved.Outcome().Winner == oware.SouthWins,
				} {
					if holds && strings.Contains(v.Text, claim) {
						v.Text = ""
					}
				}
				if v.Text != "" || v.Right || o.Winner == oware.SouthWins {
					t.Errorf("%s: after %v: %q", p.ID(), v.Game.Moves(), v.Text)
				}
			}
		}
	}
}

func TestEveryPuzzleThemeHasAName(t *testing.T) {
	words := motif.Must(locale.Load(locale.English))
	for _, theme := range Themes {
		for _, id := range []string{"puzzle.theme." + theme, "puzzle.about." + theme} {
			if words.T(id) == id {
				t.Errorf("no message %s", id)
			}
		}
	}
}

func TestDailyPuzzleFollowsTheCalendar(t *testing.T) {
	if got := Daily(time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)).ID(); got != "xhq4pn" {
		t.Errorf("the first release had xhq4pn on this day, not %s", got)
	}
	seen := map[string]bool{}
	for day := range 90 {
		morning := Daily(time.Date(1969, 12, day, 0, 1, 0, 0, time.FixedZone("east", 12*3600)))
		night := Daily(time.Date(1969, 12, day, 23, 59, 0, 0, time.UTC))
		if morning.ID() != night.ID() || seen[night.ID()] {
			t.Fatalf("day %d has %s and %s", day, morning.ID(), night.ID())
		}
		seen[night.ID()] = true
	}
}

func TestNextPuzzleIsNearAndNew(t *testing.T) {
	for rating := 500; rating <= 1700; rating += 200 {
		if got, _ := Next(rating, "", nil); got.Rating < rating-30 || got.Rating > rating+30 {
			t.Errorf("a player of %d gets a puzzle of %d", rating, got.Rating)
		}
	}
	for _, theme := range Themes {
		if got, _ := Next(600, theme, nil); !slices.Contains(got.Themes, theme) {
			t.Errorf("asked for %s, it gives %v", theme, got.Themes)
		}
	}
	var all []string
	for _, p := range All() {
		all = append(all, p.ID())
	}
	last, _ := Next(0, "", all[:len(all)-1])
	if again, _ := Next(0, "", all); last.ID() != all[len(all)-1] || again.ID() != all[0] {
		t.Errorf("the last unseen is %s, and then comes %s", last.ID(), again.ID())
	}
}

const puzzleSample = "oware-puzzles 1\n7l2qwe 940 0-0-1-0-0-3-0-0-0-0-0-14-18-12-S CfF chain,finish,quiet,sacrifice Fa/Dd,Ec\n"

func TestParsePuzzlesNamesTheFault(t *testing.T) {
	_, line, _ := strings.Cut(puzzleSample, "\n")
	for _, c := range [][3]string{
		{"puzzles 1", "puzzles 2", "line 1: want"},
		{"7l2qwe", "aaaaaa", "line 2: this position's id is 7l2qwe"},
		{"940", "hard", `line 2: "hard" is not a rating`},
		{"CfF", "AfF", "line 2: solution: "},
		{"Dd,", "", "line 2: refutations of step 2: each wrong move"},
		{"Fa/", "", "line 2: 2 steps, but refutations for 1"},
		{"940", strings.Repeat("9", maxPuzzleLine), "line 2: longer than"},
		{line, line + line, "line 3: the id 7l2qwe is taken"},
	} {
		if _, err := Parse(strings.Replace(puzzleSample, c[0], c[1], 1)); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func FuzzParsePuzzles(f *testing.F) {
	f.Add(puzzleSample)
	f.Add(puzzleHeader + "\n" + entries()[0].line + entries()[1].line)
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(Format(puzzles)); err != nil || !reflect.DeepEqual(again, puzzles) {
			t.Errorf("written and read again, it is %v, %v", again, err)
		}
	})
}
