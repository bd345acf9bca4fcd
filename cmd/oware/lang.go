package main

import (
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
		lang = locale.Detect()
	} else if lang, err = locale.Parse(name); err != nil {
		return "", nil, cli.Usagef("--lang: %w", err)
	}
	words, err = locale.Load(lang)
	return lang, words, err
}
