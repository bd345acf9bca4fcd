package release_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"example.com/oware/internal/testkit"
)

// An organiser tours one club's tournaments.
type organiser struct {
	tourist
	tournament string
}

func (o *organiser) call(route, body string, answer any) string {
	o.Helper()
	route = strings.Replace(route, " ~", " /api/clubs/{club}/tournaments/{tournament}", 1)
	text := o.ask(o.T, o.fill(strings.Replace(route, "{tournament}", o.tournament, 1)), body)
	if route, _, _ = strings.Cut(route, "?"); strings.HasSuffix(route, "/export") {
		return text
	}
	o.seen.addJSON(o.T, route, text, "position")
	if testkit.Must(o.T, json.Unmarshal([]byte(text), &answer)); strings.Contains(text, `"code":`) {
		o.Errorf("%s %s: %s", route, body, text)
	}
	return text
}

func (o *organiser) hold(route, settings string, members []string) {
	var made struct{ ID string }
	ids, _ := json.Marshal(members)
	o.call(route, `{"settings":{"name":"Open","rules":"abapa","rated":true,"selfEntry":true,`+settings+`},"members":`+string(ids)+`}`, &made)
	o.tournament = made.ID
}

func (o *organiser) order(format string, args ...any) {
	o.Helper()
	var view struct{ Revision int }
	o.call("GET ~?round=-1&count=100", "", &view)
	o.call("POST ~/orders", fmt.Sprintf(`{"revision":%d,"insist":true,%s}`, view.Revision, fmt.Sprintf(format, args...)), nil)
}

func (o *organiser) export(format, want string) {
	if strings.Contains(o.call("GET ~/export?format="+format, "", nil), want) {
		o.seen.add("GET /api/clubs/{club}/tournaments/{tournament}/export: %s", format)
	}
}

// keepHere has a player wait for summonses until the tour ends.
func (v *tourist) keepHere(b browser) {
	b.ask(v.T, "GET /api/summons?known=none", "")
	ctx := v.Context()
	go func() {
		for ctx.Err() == nil {
			request, _ := http.NewRequestWithContext(ctx, http.MethodGet, b.url+"/api/summons", nil)
			if response, err := b.Do(request); err == nil {
				_ = response.Body.Close() // nothing was read
			}
			time.Sleep(200 * time.Millisecond)
		}
	}()
}

func (v *tourist) tourTournaments() {
	const create = "POST /api/clubs/{club}/tournaments"
	o := &organiser{tourist: *v}
	o.browser = newBrowser(v.url)
	o.ask(v.T, "POST /api/me", `{"name":"Efua"}`)
	o.create("POST /api/clubs", `{"name":"Society"}`)
	var added struct{ Members []string }
	o.call("POST /api/clubs/{club}/members", `{"names":["Ama","Kofi","Yaw","Esi"]}`, &added)
	ama, kofi, yaw, esi := added.Members[0], added.Members[1], added.Members[2], added.Members[3]

	o.hold(create, `"format":"swiss","rounds":3,"legs":1,"noShow":600,"break":600,"clock":{"initial":900,"increment":5},"tieBreaks":["direct","buchholz","sonneborn-berger","wins","seeds"]`, nil)
	v.keepHere(o.browser)
	o.call("POST ~/entry", `{"playing":true}`, nil)
	o.order(`"deed":"enter","members":[%q,%q,%q,%q]`, ama, kofi, yaw, esi)
	o.order(`"deed":"excuse","members":[%q],"round":2,"halves":1`, ama)
	o.order(`"deed":"pair","round":1`)
	var summons struct{ Room string }
	o.call("GET /api/summons?known=none", "", &summons)
	room := o.tourist
	room.id = summons.Room
	south := room.enterRoom(o.browser, `"forfeitIn"`)
	south(`{"type":"move","pit":5,"step":0}`, `"step":1`)
	o.call("GET ~/wall", "", nil)
	south(`{"type":"resign"}`, `"stage":"over"`)
	o.order(`"deed":"report","game":2,"result":{"forfeit":true,"winner":"north"}`)
	o.order(`"deed":"report","game":2,"result":{"seeds":[27,21]}`)
	o.order(`"deed":"rearrange","round":2,"pairs":[[%q,%q]],"bye":%q`, esi, kofi, yaw)
	o.order(`"deed":"unpair","round":2`)
	o.order(`"deed":"withdraw","members":[%q]`, esi)
	o.order(`"deed":"close"`)
	o.order(`"deed":"reopen"`)
	o.call("GET ~/crosstable", "", nil)
	o.call("GET ~/log?before=1000", "", nil)
	o.export("csv", ",Ama,")
	o.export("trf", "012 Open")
	o.export("ogn", `[Event "Open"]`)
	o.call("GET /api/clubs/{club}/ratings", "", nil)
	o.seen.addJSON(v.T, "GET /api/clubs/{club}/ratings/{member}", o.ask(v.T, o.fill("GET /api/clubs/{club}/ratings/"+ama), ""))

	o.hold(create, `"format":"round-robin","cycles":2,"wood":true`, added.Members)
	o.order(`"deed":"settle","settings":{"name":"Arena","format":"arena","minutes":60,"rules":"abapa","wood":true}`)
	o.order(`"deed":"start"`)
	o.call("GET ~", "", nil)
	o.call("GET /api/clubs/{club}/tournaments?skip=0", "", nil)
	o.call("DELETE ~", "", nil)

	var invited struct{ Code string }
	testkit.Must(v.T, json.Unmarshal([]byte(o.ask(v.T, o.fill("GET /api/clubs/{club}/code"), "")), &invited))
	pupils := []browser{newBrowser(v.url), newBrowser(v.url)}
	for _, pupil := range pupils {
		pupil.ask(v.T, "POST /api/me", `{"name":"Pupil"}`)
		pupil.ask(v.T, "POST /api/clubs/join", `{"code":"`+invited.Code+`"}`)
	}
	for _, pupil := range pupils {
		v.keepHere(pupil)
	}
	o.hold("POST /api/clubs/{club}/class", `"clock":null`, nil)
	o.call("GET ~", "", nil)
}
