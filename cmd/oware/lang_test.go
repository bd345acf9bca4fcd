package main

import (
	"testing"

	"example.com/oware/internal/locale"
)

func TestSystemLanguage(t *testing.T) {
	for _, tc := range []struct {
		all, messages, lang, list string
		want                      locale.Language
	}{
		{lang: "ca_ES.UTF-8@valencia", want: locale.Catalan},
		{lang: "pt_BR", want: locale.Portuguese},
		{lang: "es_ES", messages: "fr_CA", want: locale.French},
		{lang: "es_ES", messages: "fr_CA", all: "en_GB", want: locale.English},
		{lang: "es_ES", list: "gl:ca:es", want: locale.Catalan},
		{lang: "es_ES", list: "la", want: locale.Spanish},
		{all: "C", lang: "fr_FR", list: "fr", want: locale.English},
		{list: "fr", want: locale.French},
		{lang: "la_VA.UTF-8", want: locale.English},
		{lang: "C.UTF-8", want: locale.English},
	} {
		t.Setenv("LC_ALL", tc.all)
		t.Setenv("LC_MESSAGES", tc.messages)
		t.Setenv("LANG", tc.lang)
		t.Setenv("LANGUAGE", tc.list)
		if got := systemLanguage(); got != tc.want {
			t.Errorf("%+v: got %s", tc, got)
		}
	}
}
