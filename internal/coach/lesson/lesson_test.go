package lesson

import (
	"slices"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/engine"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// claim is what a task's words ask of a move, which has been played in next.
type claim func(a oware.Account, next *oware.Game) bool

func landsIn(pit string) claim {
	return func(a oware.Account, _ *oware.Game) bool { return a.Landing().String() == pit }
}

func harvests(seeds int) claim {
	return func(a oware.Account, _ *oware.Game) bool { return a.Harvested() >= seeds }
}

func gives(seeds int) claim {
	return func(a oware.Account, _ *oware.Game) bool { return motif.SentAcross(a) == seeds }
}

func ends(ending oware.Ending, south, north int) claim {
	return func(a oware.Account, _ *oware.Game) bool {
		return a.Outcome.Ending == ending && a.Outcome.Score == [2]int{south, north}
	}
}

func mostHarvested(game *oware.Game) int {
	_, seeds := motif.BiggestHarvest(game)
	return seeds
}

// starves reports whether South wins by famine within so many moves, whatever North does.
func starves(game *oware.Game, moves int) bool {
	if o := game.Outcome(); o.Over() || moves == 0 {
		return o.Ending == oware.Famine && o.Score == [2]int{25, 23}
	}
	south := game.Position().Turn() == oware.South
	for _, move := range game.Legal() {
		if starves(motif.After(game, move), moves-1) == south {
			return south
		}
	}
	return !south
}

// claims gives, for each task, what it asks and the harvest that its praise speaks of.
var claims = map[string]struct {
	holds   claim
	harvest int
}{
	"sowing.first.1":     {func(a oware.Account, _ *oware.Game) bool { return len(a.Sown) == 4 }, 0},
	"sowing.aim.1":       {landsIn("c"), 0},
	"sowing.corner.1":    {landsIn("B"), 0},
	"lap.round.1":        {func(a oware.Account, _ *oware.Game) bool { return a.Skipped }, 0},
	"lap.aim.1":          {landsIn("a"), 0},
	"harvest.two.1":      {harvests(1), 2},
	"harvest.three.1":    {harvests(1), 3},
	"harvest.across.1":   {harvests(1), 2},
	"chains.three.1":     {func(a oware.Account, _ *oware.Game) bool { return len(a.Harvest) == 3 }, 7},
	"chains.broken.1":    {harvests(6), 6},
	"grand-slam.all.1":   {func(a oware.Account, _ *oware.Game) bool { return len(a.Cancelled) > 0 }, 0},
	"grand-slam.spare.1": {harvests(1), 4},
	"feeding.reach.1":    {func(a oware.Account, _ *oware.Game) bool { return motif.SentAcross(a) > 0 }, 0},
	"feeding.little.1":   {gives(1), 0},
	"endings.majority.1": {ends(oware.Majority, 25, 14), 3},
	"endings.famine.1":   {ends(oware.Famine, 24, 24), 0},
	"endings.circle.1":   {ends(oware.Repetition, 25, 23), 0},
	"ouri.single.1":      {func(a oware.Account, _ *oware.Game) bool { return len(a.Sown) > 1 }, 0},
	"ouri.singles.1":     {func(a oware.Account, _ *oware.Game) bool { return len(a.Sown) == 1 && a.Harvested() > 0 }, 2},
	"ouri.slam.1":        {func(a oware.Account, _ *oware.Game) bool { return a.After.Turn() == oware.South }, 5},
	"ouri.slam.2":        {gives(1), 0},
	"ayo.spare.1":        {harvests(1), 2},
	"ayo.forced.1":       {ends(oware.Majority, 26, 22), 5},
	"threats.defend.1":   {func(_ oware.Account, next *oware.Game) bool { return mostHarvested(next) == 0 }, 0},
	"threats.attack.1": {func(_ oware.Account, next *oware.Game) bool {
		return !slices.ContainsFunc(next.Legal(), func(m oware.Move) bool { return mostHarvested(motif.After(next, m)) == 0 })
	}, 0},
	"threats.attack.2":  {harvests(1), 2},
	"counting.far.1":    {harvests(1), 2},
	"counting.trade.1":  {func(a oware.Account, next *oware.Game) bool { return a.Harvested() > mostHarvested(next) }, 3},
	"big-pit.ripe.1":    {harvests(11), 11},
	"big-pit.grow.1":    {func(a oware.Account, _ *oware.Game) bool { return a.After.Seeds(pitsOf("C")[0]) == 18 }, 0},
	"big-pit.grow.2":    {harvests(1), 9},
	"starving.keep.1":   {gives(0), 0},
	"starving.famine.1": {func(_ oware.Account, next *oware.Game) bool { return starves(next, 3) }, 0},
	"starving.famine.2": {func(_ oware.Account, next *oware.Game) bool { return starves(next, 1) }, 0},
}

func catalogue(t *testing.T, lang locale.Language) *locale.Catalogue {
	t.Helper()
	words, err := locale.Load(lang)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func TestTasksAcceptJustTheMovesThatDoWhatTheyAsk(t *testing.T) {
	words := catalogue(t, locale.English)
	for _, lesson := range All() {
		steps := lesson.Steps()
		if len(steps) < 2 || len(steps) > 4 {
			t.Errorf("%s has %d steps", lesson.ID, len(steps))
		}
		for _, task := range slices.Concat(steps...) {
			if task.turn.id != "" {
				continue // a drill
			}
			want, ok := claims[strings.TrimPrefix(task.id, "lesson.")]
			if !ok || task.Game.Position().Turn() != oware.South {
				t.Fatalf("%s needs a claim, and South to move", task.id)
			}
			right := 0
			for pit := range oware.Pit(oware.Pits) {
				verdict := task.Try(pit, words)
				account, err := task.Game.Preview(pit)
				if holds := err == nil && want.holds(account, motif.After(task.Game, pit)); holds != verdict.Right {
					t.Errorf("%s: %v does the task: %v; is accepted: %v", task.id, pit, holds, verdict.Right)
				}
				if played := verdict.Game.Len() > task.Game.Len(); played != (err == nil) {
					t.Errorf("%s: %v is played out: %v, though its error is %v", task.id, pit, played, err)
				}
				if verdict.Right {
					right++
					if account.Harvested() != want.harvest {
						t.Errorf("%s: %v harvests %d, want %d", task.id, pit, account.Harvested(), want.harvest)
					}
				}
			}
			if right != len(task.turn.accepted) || right == 0 {
				t.Errorf("%s: %d right moves among %q", task.id, right, task.turn.accepted)
			}
		}
	}
}

func TestEngineAgreesWithStrategyLessons(t *testing.T) {
	judge := engine.New(engine.Options{HashMB: 1})
	for _, lesson := range All() {
		if !lesson.Strategy {
			continue
		}
		for _, task := range slices.Concat(lesson.Steps()...) {
			judge.Reset()
			analysis, err := judge.Analyse(t.Context(), task.Game, engine.Limits{Nodes: 20_000}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if best := analysis.Lines[0].Moves[0]; best.String() != task.turn.accepted {
				t.Errorf("%s teaches %s, and the engine plays %v", task.id, task.turn.accepted, best)
			}
		}
	}
}

func TestWrongTriesAreAnsweredFromTheBoard(t *testing.T) {
	words := catalogue(t, locale.English)
	tasks := map[string]Task{}
	for _, lesson := range All() {
		for _, task := range slices.Concat(lesson.Steps()...) {
			if _, ok := tasks[task.id]; !ok { // of a drill's, the first
				tasks[task.id] = task
			}
		}
	}
	for _, c := range []struct{ task, moves, says string }{
		{"sowing.aim.1", "F", "pit f, not in pit c"},
		{"lap.round.1", "A", "only 6"},
		{"harvest.three.1", "F", "pit a to 4"},
		{"harvest.across.1", "A", "pit B, in your own row"},
		{"chains.broken.1", "F", "4 seeds"},
		{"grand-slam.spare.1", "F", "grand slam"},
		{"feeding.little.1", "F", "3 seeds"},
		{"threats.defend.1", "Bf", "pit f and harvests 3"},
		{"counting.trade.1", "Bd", "harvest 5 seeds, but then North plays pit d and takes 10"},
		{"big-pit.grow.1", "C", "pit c to 4"},
		{"big-pit.grow.1", "E", "adds nothing to pit C"},
		{"bait", "Ee", "harvest 2 seeds, but then North plays pit e and takes 3"},
		{"sacrifice", "A", "offers North nothing"},
		{"sacrifice", "Cf", "takes 2 seeds, and you have no bigger harvest"},
		{"kroo-counting", "C", "15 seeds would have ended in pit c"},
		{"kroo-waiting", "C", "18 seeds. It would end in pit A"},
		{"tempo", "C", "after that: 0"},
		{"opening-threat", "E", "none of your pits aims"},
		{"starving.keep.1", "B", "more moves"},
		{"starving.famine.2", "C", "pit D"},
	} {
		verdict := tasks["lesson."+c.task].Try(pitsOf(c.moves)[0], words)
		if oware.Letters(verdict.Game.Moves()[tasks["lesson."+c.task].Game.Len():]) != c.moves || !strings.Contains(verdict.Text, c.says) {
			t.Errorf("%s: got %v, want %s and %q", c.task, verdict, c.moves, c.says)
		}
	}
}

func TestLessonsSayEverythingInEveryLanguage(t *testing.T) {
	for _, lang := range locale.Languages() {
		words := catalogue(t, lang)
		for _, lesson := range All() {
			texts := []string{lesson.Title(words), lesson.About(words), lesson.Idea(words), words.T("learn.group." + lesson.Chapter)}
			for _, task := range slices.Concat(lesson.Steps()...) {
				texts = append(texts, task.Text(words))
				for pit := range oware.Pit(oware.Pits) {
					texts = append(texts, task.Try(pit, words).Text)
				}
			}
			for _, text := range texts {
				if !strings.Contains(text, " ") && strings.Contains(text, ".") || strings.Contains(text, "<nil>") || strings.Contains(text, "<no value>") {
					t.Errorf("%s: %s says %q", lang, lesson.ID, text)
				}
			}
		}
	}
}

func TestExamplesShowTheirRules(t *testing.T) {
	examples := RuleExamples()
	for rule, shows := range map[string]func(oware.Account) bool{
		"sowing":     func(a oware.Account) bool { return !a.Skipped && a.Harvested() == 0 },
		"lap":        func(a oware.Account) bool { return a.Skipped },
		"harvest":    func(a oware.Account) bool { return len(a.Harvest) == 1 },
		"chains":     func(a oware.Account) bool { return len(a.Harvest) == 3 },
		"grand-slam": func(a oware.Account) bool { return len(a.Cancelled) > 0 },
		"feeding": func(a oware.Account) bool {
			return examples["feeding"].PositionAt(0).Seeds(a.Landing()) == 0 && motif.SentAcross(a) > 0
		},
	} {
		if account := examples[rule].Account(0); !shows(account) {
			t.Errorf("the example of %s is %+v", rule, account)
		}
	}
}

func TestEveryDifferenceIsOneFromTheTraditionalGame(t *testing.T) {
	examples := RuleExamples()
	for _, d := range differences {
		local := examples[d.name]
		usual := oware.NewGameFrom(local.PositionAt(0), oware.Traditional)
		differs := !slices.Equal(usual.Legal(), oware.NewGameFrom(local.PositionAt(0), local.Rules()).Legal())
		for n := 0; n < local.Len() && !differs; n++ {
			usual = motif.After(usual, local.Moves()[n])
			differs = usual.Position() != local.PositionAt(n+1)
		}
		if !differs && usual.Outcome().Over() == local.Outcome().Over() {
			t.Errorf("the example of %s is played the same in the traditional game", d.name)
		}
	}
}

// The forms and the rules page put these ids together from the table of rule sets.
func TestEveryRuleSetHasItsSentences(t *testing.T) {
	words := catalogue(t, locale.English)
	for _, rules := range oware.AllRules() {
		name := rules.String()
		ids := []string{"rules." + name + ".offer", "book.sets." + name}
		for _, difference := range Differences(rules) {
			ids = append(ids, "book.differs."+difference, "book.source."+name, "book.reading."+name)
		}
		for _, id := range ids {
			if words.T(id) == id {
				t.Errorf("no message %s", id)
			}
		}
	}
}
