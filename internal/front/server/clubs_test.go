package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/classroom"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/coach/puzzle"
)

// A testClub is a club as its host sees it.
type testClub struct {
	*visitor
	path string
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // the tests' values cannot fail
	return string(text)
}

// somebody is a player in another browser.
func (v *visitor) somebody(name string) *visitor {
	other := v.stranger()
	call[office.Me](other, "POST", "/api/me", asJSON(office.NewName{Name: name}))
	return other
}

// refusal sends a request, and returns the code with which it was refused, if it was.
func (v *visitor) refusal(method, path, body string) string {
	var failure wire.Refusal
	if w := v.send(method, path, body); w.Code != http.StatusOK && json.Unmarshal(w.Body.Bytes(), &failure) != nil {
		return w.Body.String()
	}
	return failure.Code
}

func (v *visitor) expectRefusal(want wire.Refusal, method, path, body string) {
	v.t.Helper()
	if got := v.refusal(method, path, body); got != want.Code {
		v.t.Errorf("%s %s %.60s: refused with %q, not %q", method, path, body, got, want.Code)
	}
}

func (v *visitor) found(name string) testClub {
	return testClub{v, "/api/clubs/" + call[wire.Created](v, "POST", "/api/clubs", asJSON(office.NewClub{Name: name})).ID}
}

func newTestClub(t testing.TB) testClub { return newVisitor(t).somebody("Efua").found("Class 5B") }

func (c testClub) post(page, body string) {
	c.t.Helper()
	call[any](c.visitor, "POST", c.path+page, body)
}

func (c testClub) viewOf(v *visitor) office.ClubView {
	c.t.Helper()
	return call[office.ClubView](v, "GET", c.path, "")
}

func (c testClub) code() string {
	return asJSON(office.TypedCode{Code: call[office.ClubCode](c.visitor, "GET", c.path+"/code", "").Code})
}

// admit lets a player join, and returns their id as a member.
func (c testClub) admit(v *visitor) string {
	c.t.Helper()
	call[wire.Created](v, "POST", "/api/clubs/join", c.code())
	return c.viewOf(v).Me
}

func (c testClub) add(names ...string) []string {
	c.t.Helper()
	return call[office.AddedMembers](c.visitor, "POST", c.path+"/members", `{"names":`+asJSON(names)+`}`).Members
}

func (c testClub) setRole(member string, role membership.Role) {
	c.t.Helper()
	c.post("/members/"+member+"/role", `{"role":`+asJSON(role)+`}`)
}

func (c testClub) slips(apart bool, members ...string) office.Slips {
	c.t.Helper()
	return call[office.Slips](c.visitor, "POST", c.path+"/sign-ins", asJSON(office.SlipsRequest{Members: members, Apart: apart}))
}

func (c testClub) expectMembers(want ...string) {
	c.t.Helper()
	var names []string
	for _, m := range c.viewOf(c.visitor).Members {
		names = append(names, m.Name)
	}
	if slices.Sort(names); !slices.Equal(names, want) {
		c.t.Errorf("the members are %q, not %q", names, want)
	}
}

func tokenOf(link office.SignInLink) string {
	_, token, _ := strings.Cut(link.Link, "#")
	return asJSON(office.SignInToken{Token: token})
}

func TestJoiningByACode(t *testing.T) {
	club := newTestClub(t)
	ama, old := club.somebody("Ama"), club.code()
	club.stranger().expectRefusal(wire.ErrNoPlayer, "POST", "/api/clubs/join", old)
	call[wire.Created](ama, "POST", "/api/clubs/join", strings.ToLower(strings.ReplaceAll(old, "-", " ")))
	id := club.admit(ama)
	club.expectMembers("Ama", "Efua")

	club.post("/code", "{}")
	club.somebody("Kofi").expectRefusal(wire.ErrWrongCode, "POST", "/api/clubs/join", old)
	call[any](ama, "POST", club.path+"/leave", "{}")
	club.expectRefusal(wire.ErrNoMember, "POST", club.path+"/members/"+id+"/role", `{"role":"member"}`)
	if club.admit(ama) != id {
		t.Error("she left and came back as another member")
	}

	club.setRole(id, membership.Former)
	ama.expectRefusal(wire.ErrRemoved, "POST", "/api/clubs/join", club.code())
	club.setRole(id, membership.Regular)
	if club.viewOf(ama).Me != id {
		t.Error("she was not let back")
	}
}

func TestWrongCodesRunOut(t *testing.T) {
	club := newTestClub(t)
	right, typist := club.code(), club.stranger()
	for tries := 0; typist.refusal("POST", "/api/clubs/find", `{"code":"0000-0000"}`) != wire.ErrTooFast.Code; tries++ {
		if tries > 400 {
			t.Fatal("wrong codes never ran out")
		}
	}
	// Or the refusal would tell a right code from a wrong one.
	club.stranger().expectRefusal(wire.ErrTooFast, "POST", "/api/clubs/find", right)
}

func TestAClubKeepsAHostWithADevice(t *testing.T) {
	club := newTestClub(t)
	club.setRole(club.add("Yaw")[0], membership.Host)
	club.expectRefusal(wire.ErrLastHost, "POST", club.path+"/leave", "{}")
	ama := club.somebody("Ama")
	club.setRole(club.admit(ama), membership.Host)
	club.post("/leave", "{}")
	testClub{ama, club.path}.expectMembers("Ama", "Yaw")
}

func TestNamesThatAreRefusedChangeNothing(t *testing.T) {
	club := newTestClub(t)
	ids := club.add("Zoë", "ZOE\u0308 ", "Kofi")
	if ids[0] != ids[1] {
		t.Error("one name, typed in two ways, made two members")
	}
	crowd := make([]string, membership.MaxMembers)
	for i := range crowd {
		crowd[i] = fmt.Sprint("Pupil ", i)
	}
	club.expectRefusal(wire.ErrClubFull, "POST", club.path+"/members", `{"names":`+asJSON(crowd)+`}`)
	club.expectRefusal(wire.ErrBadName, "POST", club.path+"/members", `{"names":["Yaw","\u200b"]}`)
	club.expectRefusal(wire.ErrBadName, "POST", club.path+"/members", `{"names":["`+strings.Repeat("a", 41)+`"]}`)
	club.expectRefusal(wire.ErrNameTaken, "POST", club.path+"/members/"+ids[2]+"/name", `{"name":"zoë"}`)
	club.expectMembers("Efua", "Kofi", "Zoë")
}

func TestAListIsComparedWithTheClub(t *testing.T) {
	club := newTestClub(t)
	ids := club.add("Ama", "Kofi", "Yaw")
	club.post("/members/"+ids[1]+"/name", `{"name":"Kofi A."}`)
	club.setRole(ids[2], membership.Former)
	got := call[office.RosterPreview](club.visitor, "POST", club.path+"/roster", "Nom;Classe\r\nama;5\r\nKofi;5\r\nYaw;5\r\nN\xfaria;5\r\nN\xfaria;6\r\n").Names
	want := []membership.ListedName{
		{Name: "ama", Standing: membership.NamePresent},
		{Name: "Kofi", Standing: membership.NameChanged, Now: "Kofi A."},
		{Name: "Yaw", Standing: membership.NameGone},
		{Name: "Núria", Standing: membership.NameNew},
		{Name: "Núria", Standing: membership.NameRepeated},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if w := club.send("POST", club.path+"/roster", "Name\nAma\n"+strings.Repeat("a", 41)); !strings.Contains(w.Body.String(), "Line 3") {
		t.Errorf("a long name: %s", w.Body)
	}
	club.expectMembers("Ama", "Efua", "Kofi A.")
}

func TestMergingKeepsTheDeviceAndTheChosenName(t *testing.T) {
	club := newTestClub(t)
	ama, listed := club.somebody("ama"), club.add("Mensah, Ama")[0]
	slip := club.slips(false, listed).Slips[0]
	club.post("/members/"+club.admit(ama)+"/merge", `{"into":"`+listed+`"}`)
	club.expectMembers("Efua", "Mensah, Ama")
	if club.viewOf(ama).Me != listed {
		t.Error("her device lost its place")
	}
	club.stranger().expectRefusal(wire.ErrNoSignIn, "POST", "/api/sign-ins/use", tokenOf(slip.SignInLink))

	club.post("/members/"+club.viewOf(club.visitor).Me+"/merge", `{"into":"`+listed+`"}`)
	if view := club.viewOf(club.visitor); view.Me != listed || view.Role != membership.Host {
		t.Errorf("a host who merged herself is %+v", view.ClubHeading)
	}
}

func TestAHostRestoresASignIn(t *testing.T) {
	club := newTestClub(t)
	ama := club.somebody("Ama")
	id, game := club.admit(ama), ama.create(`{"levels":[0,1]}`)
	first, second := club.slips(false, id).Slips[0], club.slips(false, id).Slips[0]
	phone := club.stranger()
	phone.expectRefusal(wire.ErrNoSignIn, "POST", "/api/sign-ins/use", tokenOf(first.SignInLink))
	call[office.Me](phone, "POST", "/api/sign-ins/use", tokenOf(second.SignInLink))
	if call[wire.Game](phone, "GET", "/api/games/"+game.ID, ""); club.viewOf(phone).Me != id {
		t.Error("the new phone is somebody else's")
	}
}

func TestAHostsLinkNeverOpensAnotherClub(t *testing.T) {
	club := newTestClub(t)
	ama := club.somebody("Ama")
	id := club.admit(ama)
	early := club.slips(false, id).Slips[0]
	own := ama.found("Ama's own")
	club.stranger().expectRefusal(wire.ErrNoSignIn, "POST", "/api/sign-ins/use", tokenOf(early.SignInLink))
	if got := club.slips(false, id); len(got.Slips) > 0 || !slices.Equal(got.Elsewhere, []string{id}) {
		t.Errorf("got %+v", got)
	}
	phone := club.stranger()
	call[office.Me](phone, "POST", "/api/sign-ins/use", tokenOf(club.slips(true, id).Slips[0].SignInLink))
	if club.viewOf(phone).Me != id {
		t.Error("the link for this club alone does not open it")
	}
	phone.expectRefusal(wire.ErrNoClub, "GET", own.path, "")
	own.expectMembers("Ama")
}

func TestTheLogIsReadPageByPage(t *testing.T) {
	club := newTestClub(t)
	names := make([]string, 120)
	for i := range names {
		names[i] = fmt.Sprint("Pupil ", i)
	}
	club.post("/members/"+club.add(names...)[0]+"/name", `{"name":"Ama"}`)
	latest := call[office.MemberLog](club.visitor, "GET", club.path+"/log", "")
	if c := latest.Changes[0]; !latest.More || c.Deed != membership.Renamed || c.Actor != "Efua" || c.Member != "Ama" || c.Was != "Pupil 0" {
		t.Errorf("the last change is %+v", c)
	}
	rest := call[office.MemberLog](club.visitor, "GET", fmt.Sprint(club.path, "/log?before=", latest.Changes[len(latest.Changes)-1].ID), "")
	if rest.More || len(latest.Changes)+len(rest.Changes) != 122 || rest.Changes[len(rest.Changes)-1].Deed != membership.Founded {
		t.Errorf("the rest is %+v", rest)
	}
}

func TestTheTeachersGrid(t *testing.T) {
	club := newTestClub(t)
	ama, kofi, chapter := club.somebody("Ama"), club.somebody("Kofi"), classroom.Chapters()[0]
	club.admit(ama)
	club.admit(kofi)
	club.expectRefusal(wire.ErrBadRequest, "POST", club.path, `{"theme":"castling"}`)
	club.post("", `{"chapter":"`+chapter.Name+`"}`)
	club.post("", `{"theme":"`+puzzle.Themes[0]+`"}`)
	attempt := func(day string, rating int) string {
		id := call[wire.Puzzle](ama, "POST", "/api/puzzles/next", fmt.Sprintf(`{"rating":%d,"theme":%q}`, rating, puzzle.Themes[0])).ID
		return fmt.Sprintf(`{"id":%q,"day":%q,"result":1}`, id, day)
	}
	today := attempt(time.Now().Format(time.DateOnly), 0)
	for pupil, remembered := range map[*visitor]map[string]string{
		ama: {
			"oware.lessons.v1":        `{"` + chapter.Lessons[0] + `":true}`,
			"oware.puzzles.v1":        `{"seen":["a","b","c"],"solved":2,"rating":1040}`,
			"oware.puzzle-history.v1": `{"attempts":[` + attempt("2000-01-01", 2500) + "," + today + "," + today + `]}`,
			"oware.ladder.v1":         `{"beaten":[1,3]}`,
		},
		kofi: {"oware.lessons.v1": `{"x":[]}`, "oware.puzzles.v1": `{"seen":7,"solved":-1}`, "oware.ladder.v1": `{"beaten":[99]}`},
	} {
		call[any](pupil, "POST", "/api/me/progress", asJSON(office.ProgressChange{Remembered: remembered}))
	}
	none := make([]int, len(classroom.Chapters()))
	want := map[string]classroom.Attainment{
		"Ama":  {Homework: []int{1, 1}, Chapters: append([]int{1}, none[1:]...), Tried: 3, Solved: 2, PuzzleRating: 1040, Level: 3},
		"Kofi": {Homework: []int{0, 0}, Chapters: none},
	}
	got := map[string]classroom.Attainment{}
	for _, pupil := range call[office.ClassProgress](club.visitor, "GET", club.path+"/progress", "").Pupils {
		got[pupil.Name] = pupil.Attainment
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if set := club.viewOf(ama).Homework; len(set) != 2 || set[0].Next != chapter.Lessons[1] {
		t.Errorf("she is shown %+v", set)
	}
}

func TestOnlyHostsSeeWhoHasADeviceOrWasRemoved(t *testing.T) {
	club := newTestClub(t)
	ama := club.somebody("Ama")
	club.admit(ama)
	club.setRole(club.add("Yaw")[0], membership.Former)
	club.post("", `{"open":true}`)
	for v, want := range map[*visitor][3]int{club.visitor: {2, 2, 1}, ama: {2, 0, 0}, club.stranger(): {}} {
		view := club.viewOf(v)
		if got := [3]int{len(view.Members), strings.Count(asJSON(view), "signedIn"), len(view.Removed)}; got != want {
			t.Errorf("a %q sees %+v", view.Role, view)
		}
	}
}

func TestDeletingAClubLeavesItsPlayers(t *testing.T) {
	club := newTestClub(t)
	ama, code, slip := club.somebody("Ama"), club.code(), club.slips(false, club.add("Yaw")...).Slips[0]
	club.admit(ama)
	call[any](club.visitor, "DELETE", club.path, "")
	ama.expectRefusal(wire.ErrNoClub, "GET", club.path, "")
	ama.expectRefusal(wire.ErrWrongCode, "POST", "/api/clubs/join", code)
	ama.expectRefusal(wire.ErrNoSignIn, "POST", "/api/sign-ins/use", tokenOf(slip.SignInLink))
	if call[office.Me](ama, "GET", "/api/me", "").Name != "Ama" || len(call[office.ClubList](ama, "GET", "/api/clubs", "").Clubs) > 0 {
		t.Error("she should be herself, in no club")
	}
}
