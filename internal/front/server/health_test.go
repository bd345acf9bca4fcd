package server

import (
	"database/sql"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware/internal/disk/store"
	"example.com/oware/internal/testkit"
)

func TestHealthFailsWhileWritesDo(t *testing.T) {
	dir := t.TempDir()
	v := newVisitorIn(t, dir, io.Discard)
	other, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
	testkit.Must(t, err)
	defer other.Close()
	other.SetMaxOpenConns(1)
	for _, step := range []struct {
		statement string
		status    int
	}{{"BEGIN IMMEDIATE", http.StatusServiceUnavailable}, {"ROLLBACK", http.StatusOK}} {
		_, err = other.ExecContext(t.Context(), step.statement)
		testkit.Must(t, err)
		if step.status == http.StatusOK {
			v.create(`{"levels":[0,1]}`) // which waits for the disk as long as it takes
		}
		if w := v.send("GET", "/healthz", ""); w.Code != step.status {
			t.Errorf("after %s: %d %s", step.statement, w.Code, w.Body)
		}
	}
}

func TestADatabaseEmptiedUnderTheServerIsCalledSo(t *testing.T) {
	dir, log := t.TempDir(), new(strings.Builder)
	v := newVisitorIn(t, dir, log)
	testkit.Must(t, os.Truncate(filepath.Join(dir, store.FileName), 0))
	for _, w := range []*httptest.ResponseRecorder{v.send("GET", "/healthz", ""), v.send("POST", "/api/games", `{"levels":[0,1]}`)} {
		if !strings.Contains(w.Body.String(), "store-damaged") || !strings.Contains(log.String(), "put a backup in its place") {
			t.Errorf("answered %s, and logged %s", w.Body, log)
		}
	}
}
