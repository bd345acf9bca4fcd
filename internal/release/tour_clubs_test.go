package release_test

import (
	"encoding/json"
	"strings"

	"example.com/oware/internal/testkit"
)

// visitMember is visit for a route that names a member as well as the club.
func (v *tourist) visitMember(route, member, body string) {
	v.Helper()
	v.seen.addJSON(v.T, route, v.ask(v.T, v.fill(strings.Replace(route, "{member}", member, 1)), body))
}

func (v *tourist) tourClubs() {
	host, pupil := *v, *v
	host.browser, pupil.browser = newBrowser(v.url), newBrowser(v.url)
	host.ask(v.T, "POST /api/me", `{"name":"Efua"}`)
	pupil.ask(v.T, "POST /api/me", `{"name":"Ama"}`)
	host.create("POST /api/clubs", `{"name":"Class 5B"}`)
	host.visit("POST /api/clubs/{club}", `{"name":"Class 6B","open":true,"chapter":"rules","theme":"chain"}`)
	host.visit("GET /api/clubs/{club}/code", "")
	var invited struct{ Code string }
	testkit.Must(v.T, json.Unmarshal([]byte(host.visit("POST /api/clubs/{club}/code", "{}")), &invited))
	pupil.create("POST /api/clubs/join", `{"code":"`+invited.Code+`"}`)
	pupil.visit("POST /api/clubs/find", `{"code":"`+invited.Code+`"}`)
	pupil.visit("GET /api/clubs", "")
	pupil.visit("GET /api/clubs/{club}", "")

	var added struct{ Members []string }
	testkit.Must(v.T, json.Unmarshal([]byte(host.visit("POST /api/clubs/{club}/members", `{"names":["Ama","Ama M.","Kofi","Yaw"]}`)), &added))
	ama, twin, kofi, yaw := added.Members[0], added.Members[1], added.Members[2], added.Members[3]
	host.visitMember("POST /api/clubs/{club}/members/{member}/merge", twin, `{"into":"`+ama+`"}`)
	host.visitMember("POST /api/clubs/{club}/members/{member}/name", kofi, `{"name":"Kofi A."}`)
	host.visitMember("POST /api/clubs/{club}/members/{member}/role", yaw, `{"role":"former"}`)
	host.visit("POST /api/clubs/{club}/roster", "Name\nKofi\nAbena\n")
	pupil.ask(v.T, "POST /api/clubs", `{"name":"Ama's own"}`)
	host.visit("POST /api/clubs/{club}/sign-ins", `{"members":["`+kofi+`","`+ama+`"],"apart":false}`)
	for _, page := range []string{"", "/progress", "/log?before=1000000"} {
		host.visit("GET /api/clubs/{club}"+page, "")
	}
	pupil.visit("POST /api/clubs/{club}/leave", "{}")
	host.visit("DELETE /api/clubs/{club}", "")
}
