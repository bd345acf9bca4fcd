package main

import (
	"cmp"
	"os"
	"strings"

	system "github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"example.com/oware/internal/front/cli"
	"example.com/oware/internal/locale"
)

func registerLangFlag(cmd *cobra.Command, lang *string) {
	var languages []string
	for _, l := range locale.Languages() {
		languages = append(languages, string(l))
	}
	cmd.Flags().StringVar(lang, "lang", "", "`language`: "+locale.Choices()+" (default: the system's)")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(languages, cobra.ShellCompDirectiveNoFileComp)))
}

// parseLangFlag reads --lang, which may be absent.
func parseLangFlag(name string) (lang locale.Language, words *locale.Catalogue, err error) {
	if name == "" {
		lang = systemLanguage()
	} else if lang, err = locale.Parse(name); err != nil {
		return "", nil, cli.Usagef("--lang: %w", err)
	}
	words, err = locale.Load(lang)
	return lang, words, err
}

// systemLanguage returns the user's language, or English if it has no catalogue.
func systemLanguage() locale.Language {
	for _, name := range preferredLanguages() {
		if lang, err := locale.Parse(name); err == nil {
			return lang
		}
	}
	return locale.English
}

// preferredLanguages follows gettext: the list in LANGUAGE comes before the locale,
// unless the locale is C.
func preferredLanguages() []string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name == "C" || name == "POSIX" {
		return nil
	}
	if list := os.Getenv("LANGUAGE"); name != "" || list != "" {
		return append(strings.Split(list, ":"), name)
	}
	names, _ := system.GetLocales() // with no setting to read, English will do
	return names
}
