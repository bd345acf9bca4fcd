package record

import (
	"cmp"
	"slices"
	"strings"

	"example.com/oware"
	"example.com/oware/internal/core/board"
)

const (
	gameName = "Oware"
	// unnamedRules are those of a record that names none.
	unnamedRules = oware.Abapa
)

// variantName returns the Variant tag of a rule set.
func variantName(rules oware.Rules) string { return gameName + " " + board.Rules(rules).Set().Title }

// variantNames lists them all, for a message.
func variantNames() string {
	var names []string
	for _, rules := range board.AllRules() {
		names = append(names, variantName(oware.Rules(rules)))
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// The words of a Variant tag, beyond the rule sets' own names: in lower case, and run together.
var (
	// gameNames stand for unnamedRules, unless the tag names a rule set too.
	gameNames = []string{"oware", "awale", "awalé", "awele", "awélé", "awèlé", "auale", "aualé", "ouri", "wari", "warri", "standard", "rules", "portugal"}
	aliases   = map[string]oware.Rules{"ouril": oware.Ouri, "uril": oware.Ouri, "ayoolopon": oware.Ayo, "ayoayoolopon": oware.Ayo}
	// relayGames use the same board, but sow on from where a sowing ends.
	relayGames = []string{"namnam", "ayoayo"}

	withoutYorubaMarks = strings.NewReplacer("ò", "o", "ó", "o", "ọ", "o", "\u0300", "", "\u0301", "")
)

// A variant is what a Variant tag says.
type variant struct {
	rules oware.Rules
	// ambiguous is a rule set's name that is also the game's, and so may only mean unnamedRules.
	ambiguous bool
}

func parseVariant(tag lineTag) (v variant, failure *Problem) {
	name := ""
	for _, word := range strings.FieldsFunc(strings.ToLower(tag.Value), func(r rune) bool { return strings.ContainsRune(" -_(),:/", r) }) {
		if !slices.Contains(gameNames, word) {
			name += withoutYorubaMarks.Replace(word)
		} else if rules, err := oware.ParseRules(word); err == nil {
			v = variant{rules, true}
		}
	}
	if rules, known := aliases[name]; known {
		return variant{rules: rules}, nil
	}
	rules, err := oware.ParseRules(cmp.Or(name, unnamedRules.String()))
	switch {
	case slices.Contains(relayGames, name):
		return v, newProblem(tag.line, relayGame, tag.Value)
	case err != nil:
		return v, newProblem(tag.line, unknownVariant, tag.Value)
	case name == "" && v.ambiguous:
		return v, nil
	}
	return variant{rules: rules}, nil
}
