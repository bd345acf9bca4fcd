package release_test

import (
	"encoding/json"
	"runtime"
	"strings"
	"testing"

	"example.com/oware/internal/disk/home"
	"example.com/oware/internal/testkit"
)

// secondLoopback stands for the room's network. macOS has no 127.0.0.2.
func secondLoopback() string {
	if runtime.GOOS == "darwin" {
		return "::1"
	}
	return "127.0.0.2"
}

func tourPeople(t *testing.T, seen names, app browser, folder string) {
	v := &tourist{T: t, browser: newBrowser(app.url), seen: seen}
	v.tourPlayer(&tourist{T: t, browser: newBrowser(app.url), seen: seen})
	v.tourPhones(folder)
}

// tourPlayer goes from a name to its erasure.
func (v *tourist) tourPlayer(phone *tourist) {
	v.visit("POST /api/me", `{"name":"Ama","label":"Laptop"}`)
	v.visit("POST /api/me/name", `{"name":"Ama Mensah"}`)
	var link struct{ Link string }
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit("POST /api/sign-ins", "")), &link))
	_, token, _ := strings.Cut(link.Link, "#")
	v.visit("GET /api/me/devices", "")
	phone.visit("POST /api/sign-ins/read", `{"token":"`+token+`"}`)
	var there struct{ Players []struct{ Device string } }
	testkit.Must(v.T, json.Unmarshal([]byte(phone.visit("POST /api/sign-ins/use", `{"token":"`+token+`","label":"Phone","keep":true}`)), &there))
	phone.visit("POST /api/me/switch", `{"device":""}`)
	phone.expect(v.T, "POST /api/me/switch", `{"device":"`+there.Players[0].Device+`"}`, `"current":true`)
	v.create("POST /api/sign-ins", "")
	v.visit("DELETE /api/sign-ins/{id}", "")

	for _, device := range []*tourist{v, phone} { // the second is behind
		device.visit("POST /api/me/progress", `{"revision":0,"remembered":{"oware.lessons.v1":"{}"}}`, "remembered")
	}
	v.create("POST /api/games", `{"levels":[0,0]}`, shared...)
	v.ask(v.T, "POST /api/clubs", `{"name":"Seeds"}`)
	v.visit("GET /api/me/export", "", "remembered", "games")
	v.visit("DELETE /api/games/{id}", "")
	v.visit("POST /api/copies/read", `{"ids":["`+v.id+`"]}`)

	v.id = there.Players[0].Device
	v.visit("DELETE /api/me/devices/{id}", "")
	phone.visit("GET /api/me", "")
	v.visit("GET /api/me", "")
	v.visit("DELETE /api/me", "")
}

func (v *tourist) tourPhones(folder string) {
	key := `{"key":"` + home.HostKey(folder) + `"`
	v.visit("POST /api/phones", key+`,"open":true,"address":"`+secondLoopback()+`"}`)
	v.visit("POST /api/phones/read", key+"}")
	v.expect(v.T, "POST /api/phones", key+`,"open":false}`, `"address":""`)
}
