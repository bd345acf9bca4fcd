package library

import (
	"strings"
	"testing"

	"example.com/oware"
)

func TestLaterWordsTellNamesakesApart(t *testing.T) {
	game := []*Card{{Kind: Imported, Names: [2]string{"Ama Owusu", "Ama Boateng"}, Winner: oware.NorthWins}}
	for q, want := range map[Query]int{
		{Words: "ama owusu", Result: Won}: 0, {Words: "ama owusu", Result: Lost}: 1,
		{Words: "ama boateng owusu", Result: Won}: 1, {Words: "ama boateng owusu", Result: Lost}: 0,
		{Words: "ama", Result: Won}: 1, {Words: "ama", Result: Lost}: 1,
	} {
		if got := len(Search(game, q)); got != want {
			t.Errorf("%+v finds %d games, want %d", q, got, want)
		}
	}
}

func TestAGameWithAnUnreadableCardIsStillFoundAndEdited(t *testing.T) {
	o := newOwner(t)
	o.add(final + heat)
	memory := o.store.(*Memory)
	for key, change := range memory.held {
		change.Card = "0" + strings.TrimPrefix(change.Card, cardVersion)
		memory.held[key] = change
	}
	o.Library = New(memory, o.games)
	o.retag(o.find(Query{Words: "lisboa"})[0].Card, "Porto")
	if got := o.events(Query{Words: "kofi"}); got != "Accra Open;Porto;" {
		t.Errorf("found %q", got)
	}
}
