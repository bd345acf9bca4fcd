package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/office"
)

func (v *visitor) takeName(name string) office.Me {
	v.t.Helper()
	return call[office.Me](v, "POST", "/api/me", fmt.Sprintf(`{"name":%q}`, name))
}

func (v *visitor) whoAmI() office.Me { return call[office.Me](v, "GET", "/api/me", "") }

// newLink returns the ID of a sign-in link, and a request that uses it.
func (v *visitor) newLink(keep bool) (id, request string) {
	v.t.Helper()
	link := call[office.SignInLink](v, "POST", "/api/sign-ins", "")
	_, token, _ := strings.Cut(link.Link, "#")
	return link.ID, fmt.Sprintf(`{"token":%q,"keep":%t}`, token, keep)
}

// signIn makes another browser the visitor's too.
func (v *visitor) signIn(other *visitor, keep bool) office.Me {
	v.t.Helper()
	_, request := v.newLink(keep)
	return call[office.Me](other, "POST", "/api/sign-ins/use", request)
}

func (v *visitor) wantGames(want ...string) {
	v.t.Helper()
	var held []string
	for _, stamp := range call[[]wire.Stamp](v, "GET", "/api/copies", "") {
		held = append(held, stamp.ID)
	}
	slices.Sort(want)
	if slices.Sort(held); !slices.Equal(held, want) {
		v.t.Errorf("the games are %v, want %v", held, want)
	}
}

func (v *visitor) wantRefusal(method, path, body string, want wire.Refusal) {
	v.t.Helper()
	if w := v.send(method, path, body); w.Code != StatusOf(want.Code) || !strings.Contains(w.Body.String(), `"code":"`+want.Code+`"`) {
		v.t.Errorf("%s %s %.60s: %d %.200s, want %s", method, path, body, w.Code, w.Body, want.Code)
	}
}

const twoPeople = `{"levels":[0,0]}`

func TestAGuestWhoTakesANameKeepsTheirGames(t *testing.T) {
	v := newVisitor(t)
	game, guest := v.create(twoPeople).ID, v.whoAmI()
	for _, bad := range []string{"", " \t", strings.Repeat("a", 41)} {
		v.wantRefusal("POST", "/api/me", fmt.Sprintf(`{"name":%q}`, bad), wire.ErrBadName)
	}
	v.takeName(" Ama ")
	if me := v.takeName("A second tap"); me.Name != "Ama" || me.Space != guest.Space || len(me.Players) != 1 {
		t.Errorf("%+v became %+v", guest, me)
	}
	v.wantGames(game)
}

func TestAGuestHasNothingOfAPlayers(t *testing.T) {
	v := newVisitor(t)
	for _, op := range (*office.Office)(nil).Operations() {
		if method, path, _ := strings.Cut(op.Route, " "); op.Access == office.Players {
			v.wantRefusal(method, strings.ReplaceAll(path, "{id}", "some"), "{}", wire.ErrNoPlayer)
		}
	}
}

func TestALinkSignsInOneDevice(t *testing.T) {
	ama := newVisitor(t)
	game := ama.create(twoPeople).ID
	ama.takeName("Ama")
	phone := ama.stranger()
	_, link := ama.newLink(false)
	if owner := call[office.SignInOwner](ama.stranger(), "POST", "/api/sign-ins/read", link); owner.Name != "Ama" {
		t.Errorf("the link is of %+v", owner)
	}
	for range 2 { // the first answer may be lost
		if me := call[office.Me](phone, "POST", "/api/sign-ins/use", link); me.Name != "Ama" || len(me.Players) != 1 {
			t.Errorf("the phone is %+v", me)
		}
	}
	phone.wantGames(game)

	id, revoked := ama.newLink(false)
	call[any](ama, "DELETE", "/api/sign-ins/"+id, "")
	for _, dead := range []string{link, revoked, `{"token":""}`} {
		for _, path := range []string{"/api/sign-ins/read", "/api/sign-ins/use"} {
			ama.stranger().wantRefusal("POST", path, dead, wire.ErrNoSignIn)
		}
	}
}

func TestAGuestWhoSignsInSaysWhoseTheGamesAre(t *testing.T) {
	for _, keep := range []bool{true, false} {
		ama := newVisitor(t)
		ama.takeName("Ama")
		phone := ama.stranger()
		game, room := phone.create(twoPeople).ID, phone.createRoom(`{"side":"south"}`)
		ama.stranger().enter(room).await(`{"type":"join","name":"Kofi"}`, `"you":"north"`)
		if ama.signIn(phone, keep); keep {
			ama.wantGames(game, room)
			ama.enter(room).await(`{"type":"move","pit":3,"step":0}`, `"step":1`)
		} else {
			ama.wantGames()
		}
		if call[any](phone, "POST", "/api/me/switch", "{}"); keep {
			phone.wantGames()
		} else {
			phone.wantGames(game, room)
		}
	}
}

func TestADeviceThatIsSignedOutLosesItsSocketAndItsLinks(t *testing.T) {
	ama := newVisitor(t)
	ama.takeName("Ama")
	lost, kofi := ama.stranger(), ama.stranger()
	was := ama.signIn(lost, false)
	room := ama.createRoom(`{"side":"south"}`)
	here, there := ama.enter(room), lost.enter(room)
	kofi.enter(room).await(`{"type":"join","name":"Kofi"}`, `"you":"north"`)
	there.await("", `"you":"south"`)
	_, wayBack := lost.newLink(false)

	kofi.takeName("Kofi")
	call[any](kofi, "DELETE", "/api/me/devices/"+was.Players[0].Device, "")
	lost.wantGames(room)

	call[any](ama, "DELETE", "/api/me/devices/"+was.Players[0].Device, "")
	there.await("", `"code":"switched"`)
	if _, _, err := there.socket.Read(t.Context()); err == nil {
		t.Error("the socket stayed open")
	}
	here.await(`{"type":"move","pit":3,"step":0}`, `"step":1`)
	lost.wantRefusal("POST", "/api/sign-ins/use", wayBack, wire.ErrNoSignIn)
	lost.wantRefusal("POST", "/api/me/switch", fmt.Sprintf(`{"device":%q}`, was.Players[0].Device), wire.ErrNotFound)
	if lost.wantGames(); !slices.Equal(lost.whoAmI().Ended, []string{was.Space}) {
		t.Errorf("it is not told to clear %s: %+v", was.Space, lost.whoAmI())
	}
}

func TestALinkOutlastsLeavingOneself(t *testing.T) {
	v := newVisitor(t)
	device := v.takeName("Ama").Players[0].Device
	_, link := v.newLink(false)
	call[any](v, "DELETE", "/api/me/devices/"+device, "")
	if me := call[office.Me](v.stranger(), "POST", "/api/sign-ins/use", link); me.Name != "Ama" {
		t.Errorf("the link led to %+v", me)
	}
}

func TestASharedTabletKeepsItsPlayersApart(t *testing.T) {
	tablet := newVisitor(t)
	hers, ama := tablet.create(twoPeople).ID, tablet.takeName("Ama")
	call[any](tablet, "POST", "/api/me/progress", `{"remembered":{"oware.lessons.v1":"{\"sowing\":true}"}}`)
	call[any](tablet, "POST", "/api/me/switch", "{}")
	his, kofi := tablet.create(twoPeople).ID, tablet.takeName("Kofi")
	tablet.wantGames(his)
	if news := call[office.ProgressNews](tablet, "POST", "/api/me/progress", `{"revision":-1}`); len(news.Remembered) > 0 || kofi.Space == ama.Space {
		t.Errorf("Kofi has %+v in the space %s", news, kofi.Space)
	}

	tablet.header.Set(spaceHeader, ama.Space) // a tab that Ama left open
	tablet.wantRefusal("POST", "/api/games", twoPeople, wire.ErrSwitched)
	tablet.header.Del(spaceHeader)

	toAma := fmt.Sprintf(`{"device":%q}`, ama.Players[0].Device)
	tablet.stranger().wantRefusal("POST", "/api/me/switch", toAma, wire.ErrNotFound)
	call[any](tablet, "POST", "/api/me/switch", toAma)
	tablet.wantGames(hers)
}

func TestProgressIsNeverOverwrittenUnseen(t *testing.T) {
	ama := newVisitor(t)
	ama.takeName("Ama")
	phone := ama.stranger()
	ama.signIn(phone, false)
	const path, lessons = "/api/me/progress", "oware.lessons.v1"
	change := func(revision int64, key, value string) string {
		return fmt.Sprintf(`{"revision":%d,"remembered":{%q:%q}}`, revision, key, value)
	}
	first := call[office.ProgressNews](ama, "POST", path, change(0, lessons, `{"sowing":true}`))
	late := call[office.ProgressNews](phone, "POST", path, change(0, lessons, `{"lap":true}`))
	if first.Behind || !late.Behind || late.Remembered[lessons] != `{"sowing":true}` {
		t.Errorf("first %+v, then %+v", first, late)
	}
	phone.wantRefusal("POST", path, change(late.Revision, "other", "{}"), wire.ErrBadRequest)
	phone.wantRefusal("POST", path, change(late.Revision, lessons, "{"), wire.ErrBadRequest)
	phone.wantRefusal("POST", path, change(late.Revision, lessons, "{"+strings.Repeat(" ", 300<<10)+"}"), wire.ErrTooLarge)
	if next := call[office.ProgressNews](phone, "POST", path, change(late.Revision, lessons, "{}")); next.Behind || next.Revision <= late.Revision {
		t.Errorf("after catching up: %+v", next)
	}
}

func TestADeletedGameIsToldFromALostOne(t *testing.T) {
	v := newVisitor(t)
	v.takeName("Ama")
	game := v.create(twoPeople).ID
	call[any](v, "DELETE", "/api/games/"+game, "")
	if got := call[wire.Copies](v, "POST", "/api/copies/read", `{"ids":["`+game+`","abcdefghijklmnop"]}`); !slices.Equal(got.Deleted, []string{game}) {
		t.Errorf("the deleted games are %v", got.Deleted)
	}
}
