package release_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"example.com/oware/internal/testkit"
)

var released = module.Version{Path: "example.com/oware", Version: "v1.2.3"}

// run runs a program in a folder, and returns its output.
func run(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, env, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(command, " "), err, out, &complaints)
	}
	return strings.TrimSpace(string(out))
}

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("this needs %s, which scripts/test installs", program)
	}
}

// buildEnv is the user's, less their settings for git. With no paths in what it
// compiles, the builds in different folders share one cache.
func buildEnv(t *testing.T, more ...string) []string {
	flags := run(t, "", nil, "go", "env", "GOFLAGS") + " -trimpath -buildvcs=auto -modcacherw"
	return append(append(os.Environ(), "GOFLAGS="+flags, "CGO_ENABLED=0", "GOWORK=off", "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull), more...)
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

// publish commits the working tree, as it stands, to a new repository and tags it.
func publish(t *testing.T) (url, commit string) {
	repository, env := t.TempDir(), buildEnv(t)
	run(t, repository, env, "git", "init", "--bare")
	git := func(args ...string) string {
		return run(t, "../..", env, append([]string{"git", "--git-dir", repository, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	}
	git("add", "--all")
	git("commit", "--message", "Release")
	git("tag", released.Version)
	return fileURL(repository), git("rev-parse", "HEAD")
}

func clone(t *testing.T, url string) string {
	dir := t.TempDir()
	run(t, dir, buildEnv(t), "git", "clone", url, ".")
	return dir
}

// proxyEnv serves the release as a module zip, and its dependencies from the
// user's cache, to a module cache of the test's own.
func proxyEnv(t *testing.T, url string) []string {
	source, proxy := clone(t, url), t.TempDir()
	var zipped bytes.Buffer
	testkit.Must(t, zip.CreateFromVCS(&zipped, released, source, released.Version, ""))
	goMod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	testkit.Must(t, err)
	versions := filepath.Join(proxy, released.Path, "@v")
	testkit.Must(t, os.MkdirAll(versions, 0o777))
	for name, content := range map[string][]byte{
		"list":                     []byte(released.Version + "\n"),
		released.Version + ".info": []byte(`{"Version":"` + released.Version + `"}`),
		released.Version + ".mod":  goMod,
		released.Version + ".zip":  zipped.Bytes(),
	} {
		testkit.Must(t, os.WriteFile(filepath.Join(versions, name), content, 0o666))
	}
	run(t, source, buildEnv(t), "go", "mod", "download")
	cached := filepath.Join(run(t, "", nil, "go", "env", "GOMODCACHE"), "cache", "download")
	return buildEnv(t, "GOPROXY="+fileURL(proxy)+","+fileURL(cached), "GOSUMDB=off", "GOPRIVATE=", "GONOPROXY=", "GOMODCACHE="+t.TempDir())
}
