package server

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/testkit"
)

// hostClubFor makes a club, has somebody join it, and returns its route.
func (v *visitor) hostClubFor(member *visitor) string {
	club := "/api/clubs/" + call[struct{ ID string }](v, "POST", "/api/clubs", `{"name":"Seeds"}`).ID
	call[any](member, "POST", "/api/clubs/join", `{"code":"`+call[office.ClubCode](v, "GET", club+"/code", "").Code+`"}`)
	return club
}

func TestAnExportHasAllOfAPlayerAndRestoresElsewhere(t *testing.T) {
	ama := newVisitor(t)
	kofi := ama.stranger()
	ama.takeName("Ama")
	kofi.takeName("Kofi")
	kofi.hostClubFor(ama)
	kofi.create(twoPeople)
	games := []string{ama.create(twoPeople).ID, ama.create(twoPeople).ID}
	call[any](ama, "POST", "/api/me/progress", `{"remembered":{"oware.lessons.v1":"{\"sowing\":true}"}}`)

	file := ama.send("GET", "/api/me/export", "").Body.String()
	for _, want := range []string{`"format":"oware-backup"`, `"name":"Ama"`, `"club":"Seeds"`, `"here":true`, `"oware.lessons.v1":{"sowing":true}`} {
		if !strings.Contains(file, want) {
			t.Errorf("no %s in %s", want, file)
		}
	}
	elsewhere := newVisitor(t)
	call[any](elsewhere, "POST", "/api/copies/restore", file)
	elsewhere.wantGames(games...)
}

func TestErasingLeavesOpponentsTheGameAndNoName(t *testing.T) {
	const name = "Akosua Boateng"
	dir := t.TempDir()
	her := newVisitorIn(t, dir, io.Discard)
	phone, kofi := her.stranger(), her.stranger()
	her.takeName(name)
	her.signIn(phone, false)
	_, link := her.newLink(false)
	kofi.takeName("Kofi")
	kofi.hostClubFor(her)
	her.create(`{"levels":[0,0],"names":["` + name + `",""]}`)
	her.createRoom(`{"name":"` + name + `","listed":true}`)
	room := her.createRoom(`{"side":"south","name":"` + name + `"}`)
	south, north := phone.enter(room), kofi.enter(room)
	north.await(`{"type":"join","name":"Kofi"}`, `"you":"north"`)
	south.await(`{"type":"move","pit":3,"step":0}`, `"step":1`)

	if me := call[office.Me](her, "DELETE", "/api/me", ""); me.Name != "" || len(me.Ended) != 1 {
		t.Errorf("she is now %+v", me)
	}
	south.await("", `"code":"switched"`)
	north.await("", `"name":""`)
	her.wantGames()
	phone.wantGames()
	kofi.wantGames(room)
	her.stranger().wantRefusal("POST", "/api/sign-ins/use", link, wire.ErrNoSignIn)
	her.enter(room).await(`{"type":"resign"}`, "no-seat")
	if lobby := kofi.send("GET", "/api/rooms", "").Body.String(); strings.Contains(lobby, name) {
		t.Errorf("the lobby is %s", lobby)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	var disk []byte
	for _, file := range files {
		text, err := os.ReadFile(file)
		testkit.Must(t, err)
		disk = append(disk, text...)
	}
	if hers, his := bytes.Contains(disk, []byte(name)), bytes.Contains(disk, []byte("Kofi")); hers || !his {
		t.Errorf("her name is on the disk: %t, and his: %t", hers, his)
	}
}

func TestATournamentKeepsTheGameOfAnErasedPlayer(t *testing.T) {
	const name = "Akosua Boateng"
	her := newVisitor(t)
	kofi := her.stranger()
	her.takeName(name)
	kofi.takeName("Kofi")
	club := kofi.hostClubFor(her)
	members := call[office.ClubView](kofi, "GET", club, "").Members
	event := club + "/tournaments/" + call[wire.Created](kofi, "POST", club+"/tournaments", `{"members":["`+members[0].ID+`","`+members[1].ID+
		`"],"settings":{"name":"Cup","format":"round-robin","rules":"abapa","rated":true,"clock":{"initial":900}}}`).ID
	call[any](kofi, "POST", event+"/orders", `{"deed":"pair","round":1,"revision":99}`)
	room := call[[]wire.Stamp](kofi, "GET", "/api/copies", "")[0].ID
	south, north := kofi.enter(room), her.enter(room)
	if south.await("", `"you"`); strings.Contains(south.heard.String(), `"you":"north"`) {
		south, north = north, south
	}
	south.await(`{"type":"move","pit":3,"step":0}`, `"step":1`)
	north.await(`{"type":"move","pit":9,"step":1}`, `"step":2`)
	call[any](kofi, "POST", event+"/orders", `{"deed":"report","game":1,"revision":99,"insist":true,"result":{"seeds":[27,21]}}`)
	if file := her.send("GET", "/api/me/export", "").Body.String(); !strings.Contains(file, `"ratings":[{"time"`) {
		t.Errorf("no rating is in %s", file)
	}

	call[any](her, "DELETE", "/api/me", "")
	kofi.wantGames(room)
	for _, path := range []string{
		club, club + "/log", club + "/ratings", event, event + "/log", event + "/crosstable", "/api/games/" + room,
		event + "/export?format=csv", event + "/export?format=trf", event + "/export?format=ogn",
	} {
		if text := kofi.send("GET", path, "").Body.String(); strings.Contains(text, name) || !strings.Contains(text, "Kofi") {
			t.Errorf("%s: %.600s", path, text)
		}
	}
}

func TestAClubIsNotLeftWithoutAHostByErasing(t *testing.T) {
	host := newVisitor(t)
	member := host.stranger()
	host.takeName("Ama")
	member.takeName("Kofi")
	club, game := host.hostClubFor(member), host.create(twoPeople).ID
	if w := host.send("DELETE", "/api/me", ""); !strings.Contains(w.Body.String(), "“Seeds” would have no host") {
		t.Errorf("%d %s", w.Code, w.Body)
	}
	host.wantGames(game)
	call[any](member, "POST", club+"/leave", "")
	call[any](host, "DELETE", "/api/me", "")
	member.wantRefusal("GET", club, "", wire.ErrNoClub)
}
