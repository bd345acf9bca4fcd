package locale

import (
	"regexp"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var (
	quotedPlaceholder = regexp.MustCompile(`\\\{\\\{\\\.(\w+)\\\}\\\}`)

	everyMessage = sync.OnceValue(func() (all []*i18n.Message) {
		for _, lang := range Languages() {
			messages, _ := parse(lang) // the tests load every catalogue
			all = append(all, messages...)
		}
		return all
	})
)

// Pattern returns a regular expression for the messages whose ids begin with a
// prefix, in any language and with plain spaces, as a record keeps them. Each
// placeholder is a group of its name, and stands for text with no full stop.
func Pattern(prefix string) string {
	var forms []string
	for _, m := range everyMessage() {
		for _, form := range []string{m.One, m.Other} {
			if form != "" && strings.HasPrefix(m.ID, prefix) {
				quoted := regexp.QuoteMeta(strings.Join(strings.Fields(form), " "))
				forms = append(forms, quotedPlaceholder.ReplaceAllString(quoted, `(?P<$1>[^.]+?)`))
			}
		}
	}
	return "(?:" + strings.Join(forms, "|") + ")"
}
