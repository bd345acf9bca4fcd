package main

import (
	"encoding/json"
	"fmt"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/testkit"
)

// A testClub has a host, and members who each have a browser.
type testClub struct {
	path    string // of its routes
	host    *player
	members []string
	players map[string]*player // by member
}

func foundClub(t testing.TB, url string, size int) *testClub {
	c := &testClub{host: newPlayer(), players: map[string]*player{}}
	var made wire.Created
	var code office.ClubCode
	testkit.Must(t, c.host.ask(t.Context(), url+"api/me", `{"name":"Host"}`, nil))
	testkit.Must(t, c.host.ask(t.Context(), url+"api/clubs", `{"name":"Club"}`, &made))
	c.path = "api/clubs/" + made.ID
	testkit.Must(t, c.host.ask(t.Context(), url+c.path+"/code", "", &code))
	byName := map[string]*player{}
	for i := range size {
		p, name := newPlayer(), fmt.Sprint("Player ", i)
		testkit.Must(t, p.ask(t.Context(), url+"api/me", fmt.Sprintf(`{"name":%q}`, name), nil))
		testkit.Must(t, p.ask(t.Context(), url+"api/clubs/join", fmt.Sprintf(`{"code":%q}`, code.Code), nil))
		byName[name] = p
	}
	var view office.ClubView
	testkit.Must(t, c.host.ask(t.Context(), url+c.path, "", &view))
	for _, m := range view.Members {
		if p := byName[m.Name]; p != nil {
			c.members, c.players[m.ID] = append(c.members, m.ID), p
		}
	}
	return c
}

// hold makes a rated tournament of every member, and returns the path of its routes.
func (c *testClub) hold(t testing.TB, url, settings string) string {
	var made wire.Created
	members, _ := json.Marshal(c.members)
	testkit.Must(t, c.host.ask(t.Context(), url+c.path+"/tournaments", fmt.Sprintf(`{"settings":{"name":"Open","rated":true,"rules":"abapa",%s},"members":%s}`, settings, members), &made))
	return c.path + "/tournaments/" + made.ID
}
