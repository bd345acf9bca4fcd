package api

import (
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/app/library"
	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/think"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
	"example.com/oware/internal/testkit"
)

// visitor calls the table directly, over a store in memory.
type visitor struct {
	*Call
	t   testing.TB
	log *strings.Builder
}

func newVisitor(t testing.TB) *visitor {
	log := new(strings.Builder)
	games := new(saved.Memory)
	core := &Core{Store: games, Library: library.New(new(library.Memory), games), Thinker: think.New(think.Options{Cores: 1, HashMB: 1}), Log: slog.New(slog.NewTextHandler(log, nil))}
	return (&visitor{&Call{Core: core}, t, log}).stranger()
}

func (v *visitor) stranger() *visitor {
	other := &visitor{&Call{Core: v.Core, Holder: v.Holder + "+"}, v.t, v.log}
	other.speak(locale.English)
	return other
}

func (v *visitor) speak(lang locale.Language) {
	var err error
	v.Words, err = locale.Load(lang)
	testkit.Must(v.t, err)
}

// run returns an operation's last answer. Its params are names and values.
func (v *visitor) run(name, body string, params ...string) (last any, err error) {
	v.Body = []byte(body)
	v.Param = func(name string) string {
		if i := slices.Index(params, name); i >= 0 {
			return params[i+1]
		}
		return ""
	}
	op := Operations[slices.IndexFunc(Operations, func(op Operation) bool { return op.Name == name })]
	err = op.Run(v.t.Context(), v.Call, func(answer any) { last = answer })
	return last, err
}

// call runs an operation that must succeed, and reads its answer as a page would.
func call[T any](v *visitor, name, body string, params ...string) (answer T) {
	v.t.Helper()
	last, err := v.run(name, body, params...)
	testkit.Must(v.t, err)
	text, err := json.Marshal(last)
	testkit.Must(v.t, errors.Join(err, json.Unmarshal(text, &answer)))
	return answer
}

func (v *visitor) wantRefusal(code, name, body string, params ...string) {
	v.t.Helper()
	if _, err := v.run(name, body, params...); err == nil || v.Explain(name, err).Code != code {
		v.t.Errorf("%s %.40s %v gave %v, want %s", name, body, params, err, code)
	}
}

func TestRoomsNeedAServer(t *testing.T) { newVisitor(t).wantRefusal("not-found", "createRoom", "{}") }

func TestEveryRefusalIsWorded(t *testing.T) {
	source, err := os.ReadFile("../wire/refusal.go")
	codes := regexp.MustCompile(`Code: "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if err != nil || len(codes) == 0 {
		t.Fatalf("found no codes: %v", err)
	}
	v := newVisitor(t)
	for _, code := range codes {
		if why := v.Explain("", wire.Refusal{Code: code[1]}); strings.HasPrefix(why.Message, "error.") {
			t.Errorf("%s has no message", why.Code)
		}
	}
}

func FuzzOperations(f *testing.F) {
	for _, seed := range []string{
		`{"revision":0,"type":"move","pit":3}`, `{"rules":"awari","levels":[2,0],"position":"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"}`, `{"pits":[48]}`,
		`{"nodes":[{"id":1,"parent":1,"letter":"A"}]}`, `{"nodes":[{"id":1,"letter":"a"}],"decision":{"at":1,"ending":"time"}}`,
	} {
		f.Add(seed)
	}
	v := newVisitor(f)
	f.Fuzz(func(t *testing.T, body string) {
		v.t, v.Store = t, new(saved.Memory)
		for _, op := range Operations {
			if op.Streams || op.Name == "hint" { // these search for long
				continue
			}
			if _, err := v.run(op.Name, body, "id", v.create(`{"levels":[0,1]}`).ID); err != nil && v.Explain(op.Name, err).Code == wire.ErrInternal.Code {
				t.Errorf("%s: %v", op.Name, err)
			}
		}
	})
}
