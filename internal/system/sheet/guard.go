package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// mark is what a spreadsheet's users type before a value to keep it text. Quotes do not do that in CSV.
const mark = "'"

// laterFormula finds where a formula would begin in a spreadsheet that splits cells at semicolons instead.
var laterFormula = regexp.MustCompile(`(;[ "]*'*)([=+\-@＝＋－＠])`)

var laterMark = regexp.MustCompile(`(;[ "]*'*)'([=+\-@＝＋－＠])`)

func guard(text string) string {
	if text = laterFormula.ReplaceAllString(text, "$1"+mark+"$2"); wouldChange(text) {
		return mark + text
	}
	return text
}

// Text is the text that Write was given for a cell. Any other cell it leaves as it is.
func Text(cell string) string {
	if text, marked := strings.CutPrefix(cell, mark); marked && wouldChange(text) {
		cell = text
	}
	return laterMark.ReplaceAllString(cell, "$1$2")
}

// wouldChange reports whether a spreadsheet might take text for a formula, an error, a truth value, a number, a date or a time.
func wouldChange(text string) bool {
	text = strings.ToLower(strings.TrimLeft(text, mark))
	if strings.IndexAny(text, "=+-@#＝＋－＠") == 0 || strings.HasPrefix(text, "sep=") || slices.Contains(truths, text) {
		return true
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.ContainsFunc(text, unicode.IsDigit) && !slices.ContainsFunc(words, func(word string) bool { return !withinValues(word) })
}

// withinValues knows the words of 1e5, 3 pm and 5 de maig.
func withinValues(word string) bool {
	return slices.Contains([]string{"e", "t", "a", "p", "am", "pm", "de", "d"}, word) ||
		len(word) >= 3 && slices.ContainsFunc(months, func(month string) bool { return strings.HasPrefix(month, word) })
}

var (
	truths = strings.Fields("true false cert fals verdadero falso vrai faux verdadeiro")
	months = strings.Fields(`
		january february march april may june july august september october november december
		gener febrer març abril maig juny juliol agost setembre octubre novembre desembre
		enero febrero marzo mayo junio julio agosto septiembre noviembre diciembre
		janvier février mars avril mai juin juillet août septembre octobre décembre
		janeiro fevereiro março maio junho julho setembro outubro novembro dezembro`)
)
