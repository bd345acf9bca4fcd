package release_test

func (v *tourist) tourLibrary() {
	v.create("POST /api/games", `{"levels":[0,0]}`, shared...)
	v.visit("POST /api/games/{id}/actions", `{"type":"resign","side":"south","revision":0}`, shared...)
	v.visit("POST /api/explorer", `{"rules":"abapa","moves":"","among":"south"}`)
}
