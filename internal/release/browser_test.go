package release_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os/exec"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

// A browser keeps the cookie of one server.
type browser struct {
	*http.Client
	url string
}

func newBrowser(url string) browser {
	jar, _ := cookiejar.New(nil) // it has no options to refuse
	return browser{&http.Client{Jar: jar}, url}
}

// startApp runs the server until the test ends.
func startApp(t *testing.T, folder string, env []string, program string, args ...string) browser {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = folder, env
	out, err := cmd.StdoutPipe()
	testkit.Must(t, err)
	testkit.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	url, err := bufio.NewReader(out).ReadString('\n')
	testkit.Must(t, err)
	return newBrowser(strings.TrimRight(url, "/\n"))
}

// ask sends a request such as "GET /", and returns the answer, whatever its status.
func (b browser) ask(t *testing.T, line, body string) string {
	t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(t.Context(), method, b.url+path, strings.NewReader(body))
	testkit.Must(t, err)
	response, err := b.Do(request)
	testkit.Must(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	return string(answer)
}

// firstLine returns the start of a stream, and drops the rest.
func (b browser) firstLine(t *testing.T, path, body string) string {
	response, err := b.Post(b.url+path, "", strings.NewReader(body))
	testkit.Must(t, err)
	defer response.Body.Close()
	line, err := bufio.NewReader(response.Body).ReadString('\n')
	testkit.Must(t, err)
	return line
}

func (b browser) expect(t *testing.T, line, body, want string) {
	t.Helper()
	if answer := b.ask(t, line, body); !strings.Contains(answer, want) {
		t.Errorf("%s: no %s in %.300s", line, want, answer)
	}
}
