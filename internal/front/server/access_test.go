package server

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/office"
)

// A rule is the refusal, if any, for a member and for everybody outside the club: while it is private, and once it is open.
type rule struct{ member, outsider, outsiderIfOpen wire.Refusal }

var (
	forHosts   = rule{wire.ErrNotHost, wire.ErrNoClub, wire.ErrNotMember}
	forMembers = rule{outsider: wire.ErrNoClub, outsiderIfOpen: wire.ErrNotMember}
	forReaders = rule{outsider: wire.ErrNoClub}
	forAll     = rule{}
)

func forNone(why wire.Refusal) rule { return rule{why, why, why} }

const woodenSwiss = `"settings":{"name":"Open","format":"swiss","rounds":3,"rules":"abapa","wood":true}`

// accessTable has every operation. What is in braces, in a route or a request, is the club's or its host's.
var accessTable = map[string]struct {
	rule
	request  string       // a body, or a query
	removed  wire.Refusal // where a removed member is told something else
	host     wire.Refusal // where the scene lacks something that the host would need
	shows    bool         // others may change by it what the host sees
	forGuest bool         // outside a club's routes, somebody with no name may ask too
}{
	"listClubs":  {rule: forAll, forGuest: true},
	"createClub": {rule: forAll, request: `{"name":"Mine"}`},
	"getClub":    {rule: forReaders},
	"changeClub": {rule: forHosts, request: `{"name":"Mine"}`},
	"deleteClub": {rule: forHosts},
	"findClub":   {rule: forAll, request: `{"code":"{code}"}`, removed: wire.ErrRemoved, forGuest: true},
	"joinClub":   {rule: forAll, request: `{"code":"{code}"}`, removed: wire.ErrRemoved, shows: true},
	"clubCode":   {rule: forHosts},
	"changeCode": {rule: forHosts},

	"addMembers":     {rule: forHosts, request: `{"names":["Abena"]}`},
	"readRoster":     {rule: forHosts, request: "Abena"},
	"renameMember":   {rule: forHosts, request: `{"name":"Abena"}`},
	"setRole":        {rule: forHosts, request: `{"role":"host"}`},
	"mergeMembers":   {rule: forHosts, request: `{"into":"{other}"}`},
	"restoreSignIns": {rule: forHosts, request: `{"members":["{member}"],"apart":true}`},
	"leaveClub":      {rule: forMembers, shows: true},
	"memberLog":      {rule: forHosts},
	"classProgress":  {rule: forHosts},
	"listRatings":    {rule: forReaders},
	"ratingHistory":  {rule: forReaders},

	"listTournaments":  {rule: forReaders},
	"getTournament":    {rule: forReaders},
	"getCrosstable":    {rule: forReaders},
	"getWall":          {rule: forReaders},
	"tournamentLog":    {rule: forReaders},
	"exportTournament": {rule: forReaders, request: "?format=csv"},
	"createTournament": {rule: forHosts, request: `{` + woodenSwiss + `,"members":["{member}"]}`},
	"orderTournament":  {rule: forHosts, request: `{"deed":"withdraw","members":["{member}"],"revision":{revision}}`},
	"deleteTournament": {rule: forHosts},
	"setEntry":         {rule: forMembers, request: `{"playing":false}`},
	"pairClass":        {rule: forHosts, request: `{"settings":{"name":"Class","rules":"abapa"}}`, host: wire.ErrNotNow},
	"awaitSummons":     {rule: forAll, request: "?known=none"},

	"me":           {rule: forAll, forGuest: true},
	"takeName":     {rule: forAll, request: `{"name":"Abena"}`, forGuest: true},
	"renameMe":     {rule: forAll, request: `{"name":"Abena"}`},
	"switchPlayer": {rule: forNone(wire.ErrNotFound), request: `{"device":"{device}"}`, forGuest: true},
	"myDevices":    {rule: forAll},
	"signOut":      {rule: forAll}, // a device that is not theirs is taken to have gone already
	"exportMe":     {rule: forAll},
	"eraseMe":      {rule: forAll, shows: true},
	"syncProgress": {rule: forAll, request: `{"revision":0}`},
	"createSignIn": {rule: forAll},
	"cancelSignIn": {rule: forAll}, // and so is a link
	"readSignIn":   {rule: forNone(wire.ErrNoSignIn), request: `{"token":"{link}"}`, forGuest: true},
	"useSignIn":    {rule: forNone(wire.ErrNoSignIn), request: `{"token":"{link}"}`, forGuest: true},
	"readPhones":   {rule: forAll, request: `{"key":""}`, forGuest: true},
	"letPhones":    {rule: forNone(wire.ErrNotAtHost), request: `{"key":"","open":true}`, forGuest: true},
}

// A scene is a club with a tournament, and the people around it.
type scene struct {
	testClub
	people     map[string]*visitor
	rival      testClub
	tournament string
	names      *strings.Replacer
}

func newScene(server *visitor, open bool) scene {
	club, rival := server.somebody("Efua").found("Class 5B"), server.somebody("Kwame").found("Class 6A")
	s := scene{testClub: club, rival: rival, people: map[string]*visitor{
		"a guest": club.stranger(), "a stranger": club.somebody("Esi"), "a member": club.somebody("Ama"),
		"another club's host": rival.visitor, "a removed member": club.somebody("Kojo"),
	}}
	club.admit(s.people["a member"])
	removed := club.admit(s.people["a removed member"])
	club.setRole(removed, membership.Host) // so that any power that outlasted the removal would show
	club.setRole(removed, membership.Former)
	club.post("", fmt.Sprintf(`{"open":%v}`, open))
	listed := club.add("Kofi", "Yaw")
	s.tournament = call[wire.Created](club.visitor, "POST", club.path+"/tournaments", `{`+woodenSwiss+`,"members":`+asJSON(listed)+`}`).ID
	device := call[office.Me](club.visitor, "GET", "/api/me", "").Players[0].Device
	link := call[office.SignInLink](club.visitor, "POST", "/api/sign-ins", "{}").ID
	revision := call[struct{ Revision int }](club.visitor, "GET", club.path+"/tournaments/"+s.tournament, "").Revision
	s.names = strings.NewReplacer("{tournament}", s.tournament, "{revision}", fmt.Sprint(revision), "{member}", listed[0], "{other}", listed[1],
		`{"code":"{code}"}`, club.code(), "{device}", device, "devices/{id}", "devices/"+device, "{link}", link, "sign-ins/{id}", "sign-ins/"+link)
	return s
}

// try asks for an operation under a club's path, and returns its refusal.
func (s scene) try(v *visitor, op office.Operation, club string) string {
	method, path, _ := strings.Cut(strings.Replace(op.Route, "/api/clubs/{club}", club, 1), " ")
	body := cmp.Or(accessTable[op.Name].request, "{}")
	if body[0] == '?' {
		path, body = path+body, ""
	}
	return v.refusal(method, s.names.Replace(path), s.names.Replace(body))
}

// state is all that the host can see.
func (s scene) state() (seen string) {
	for _, path := range []string{s.path, s.path + "/code", s.path + "/log", s.path + "/tournaments", s.path + "/tournaments/" + s.tournament + "/log", "/api/me", "/api/me/devices"} {
		seen += asJSON(call[any](s.visitor, "GET", path, ""))
	}
	return seen
}

func TestWhoMayAskForWhat(t *testing.T) {
	operations, server := (*office.Office)(nil).Operations(), newVisitor(t)
	if len(operations) < len(accessTable) {
		t.Error("accessTable has a row for an operation that has gone")
	}
	for _, op := range operations {
		row, listed := accessTable[op.Name]
		if !listed {
			t.Errorf("%s needs a row in accessTable", op.Name)
			continue
		}
		ofClub := strings.Contains(op.Route, "{club}")
		for open, outsider := range map[bool]wire.Refusal{false: row.outsider, true: row.outsiderIfOpen} {
			guest := outsider
			if !ofClub && !row.forGuest {
				guest = wire.ErrNoPlayer
			}
			s := newScene(server, open)
			before := s.state()
			for who, want := range map[string]wire.Refusal{
				"a guest": guest, "a stranger": outsider, "a member": row.member,
				"another club's host": outsider, "a removed member": cmp.Or(row.removed, outsider),
			} {
				got, after := s.try(s.people[who], op, s.path), s.state()
				if got != want.Code {
					t.Errorf("%s, by %s, open %v: refused with %q, not %q", op.Name, who, open, got, want.Code)
				} else if after != before && (got != "" || !row.shows) {
					t.Errorf("%s, by %s, open %v: it changed what the host sees", op.Name, who, open)
				}
				before = after
			}
			// The same request is sound, so it was refused only for who made it.
			if got := s.try(s.visitor, op, s.path); row.rule == forHosts && got != row.host.Code {
				t.Errorf("%s, by the host: refused with %q", op.Name, got)
			}
		}
	}
}

func TestAHostCannotNameAnotherClubsMembersOrTournaments(t *testing.T) {
	s := newScene(newVisitor(t), false)
	before := s.state()
	for _, op := range (*office.Office)(nil).Operations() {
		if text := op.Route + accessTable[op.Name].request; strings.Contains(text, "{member}") || strings.Contains(text, "{tournament}") {
			if s.try(s.rival.visitor, op, s.rival.path) == "" || s.state() != before {
				t.Errorf("%s reached from one club into another", op.Name)
			}
		}
	}
}
