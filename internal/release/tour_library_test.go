package release_test

import (
	"encoding/json"

	"example.com/oware/internal/testkit"
)

func (v *tourist) tourLibrary() {
	v.create("POST /api/games", `{"levels":[0,0]}`, shared...)
	v.visit("POST /api/games/{id}/actions", `{"type":"resign","side":"south","revision":0}`, shared...)
	v.visit("POST /api/explorer", `{"rules":"abapa","moves":"","among":"south"}`)

	v.visit("POST /api/library/import", annotated+"[South \"Yaw\"] 1. A a 2. A *\n")
	v.create("POST /api/library", `{"position":"`+winInOne+`","tags":[["Title","A win"]]}`)
	study := v.visit("GET /api/games/{id}/study", "")
	v.visit("POST /api/library", study)
	v.visit("POST /api/library/search", `{"words":"win","kind":"analysis","result":"open","count":1}`)
	v.visit("POST /api/library/search", `{"line":{"moves":"F"}}`)
	v.visit("POST /api/library/delete", `{"id":"`+v.id+`"}`)
	v.visit("POST /api/library/compare", `{"sums":["0"]}`)
	var read struct{ Entries json.RawMessage }
	testkit.Must(v.T, json.Unmarshal([]byte(v.visit("POST /api/library/read", `{"ids":["`+v.id+`"]}`)), &read))
	v.visit("POST /api/library/merge", `{"restoring":true,"entries":`+string(read.Entries)+`}`)
	v.visit("POST /api/library/delete", `{"found":{"kind":"imported"}}`)
}
