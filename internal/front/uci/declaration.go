package uci

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Offers reports whether the engine has an option.
func (c *Client) Offers(name string) bool {
	_, ok := c.options[strings.ToLower(name)]
	return ok
}

// CheckOption refuses a value that the engine's declaration rules out. UCI has
// no reply to setoption, so the engine itself would ignore it in silence.
func (c *Client) CheckOption(name, value string) error {
	declaration, ok := c.options[strings.ToLower(name)]
	if !ok {
		return fmt.Errorf("it has no option %q", name)
	}
	fields, keyword := map[string][]string{"type": {""}}, "type"
	for _, word := range declaration {
		if slices.Contains([]string{"default", "min", "max", "var"}, word) {
			keyword, fields[word] = word, append(fields[word], "")
			continue
		}
		last := &fields[keyword][len(fields[keyword])-1]
		*last = strings.TrimSpace(*last + " " + word)
	}
	choices := fields["var"]
	switch fields["type"][0] {
	case "check":
		choices = []string{"true", "false"}
	case "spin":
		n, err := strconv.ParseInt(value, 10, 64)
		low, lowErr := strconv.ParseInt(strings.Join(fields["min"], " "), 10, 64)
		high, highErr := strconv.ParseInt(strings.Join(fields["max"], " "), 10, 64)
		switch {
		case err != nil:
			return fmt.Errorf("%s must be a whole number, not %.40q", name, value)
		case lowErr == nil && n < low:
			return fmt.Errorf("%s must be at least %d, not %d", name, low, n)
		case highErr == nil && n > high:
			return fmt.Errorf("%s must be at most %d, not %d", name, high, n)
		}
	}
	if len(choices) > 0 && !slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) }) {
		return fmt.Errorf("%s must be one of %q, not %.40q", name, choices, value)
	}
	return nil
}
