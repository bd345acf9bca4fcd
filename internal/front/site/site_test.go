package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oware/internal/front/bundle"
	"example.com/oware/internal/testkit"
)

func build(t *testing.T, module string, host Host) Files {
	t.Helper()
	core := fstest.MapFS{loaderFile: {Data: []byte("class Go {}")}, "core.bin": {Data: []byte(module)}, "network.bin": {Data: []byte("weights")}}
	files, err := Build(bundle.Files(), core, host)
	testkit.Must(t, err)
	return files
}

var address = regexp.MustCompile(`"([\w./-]+\.(?:js|css|svg|png|bin|json|webmanifest))"`)

func TestThePageAndManifestNameEveryFile(t *testing.T) {
	for host, root := range map[Host]string{FileHost: "", Server: "/"} {
		files := build(t, "module", host)
		named := map[string]bool{Page: true}
		for _, found := range address.FindAllStringSubmatch(string(files[Page])+string(files[manifestFile]), -1) {
			named[found[1][min(len(root), strings.Index(found[1], "/")+1):]] = true
		}
		for name := range maps.Clone(named) {
			for _, sibling := range regexp.MustCompile(`"\./([\w-]+-[0-9a-f]{12}\.\w+)"`).FindAllSubmatch(files[name], -1) {
				if host == Server || !strings.HasPrefix(string(sibling[1]), "club") {
					named[hashedFolder+string(sibling[1])] = true
				}
			}
		}
		if clubs := strings.Contains(strings.Join(slices.Collect(maps.Keys(files)), " "), "club"); clubs != (host == Server) {
			t.Errorf("under %q it is %v that the clubs' files are there", root, clubs)
		}
		if got, want := slices.Sorted(maps.Keys(named)), slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
			t.Errorf("under %q they name\n%v\nand the files are\n%v", root, got, want)
		}
		page := string(files[Page])
		if strings.Contains(page, `"server":true`) != (host == Server) || strings.Contains(page, Policy) != (host == FileHost) {
			t.Errorf("under %q the page is\n%s", root, page)
		}
	}
}

func TestANewCoreChangesOnlyWhatNamesIt(t *testing.T) {
	before, after := build(t, "old", FileHost), build(t, "new", FileHost)
	maps.DeleteFunc(after, func(name string, content []byte) bool { return slices.Equal(before[name], content) })
	changed := strings.Join(slices.Sorted(maps.Keys(after)), " ")
	if want := "assets/core-11507a0e2f5e.bin index.html service-worker.js"; changed != want {
		t.Errorf("these changed: %s\nwant %s", changed, want)
	}
}

func TestTheServiceWorkerChecksEveryFile(t *testing.T) {
	files := build(t, "module", FileHost)
	var stated struct{ Files []precached }
	testkit.Must(t, json.NewDecoder(strings.NewReader(strings.TrimPrefix(string(files[serviceWorkerFile]), "const owareSite ="))).Decode(&stated))
	for _, entry := range stated.Files {
		sum := sha256.Sum256(files[entry.URL])
		if entry.Integrity != "sha256-"+base64.StdEncoding.EncodeToString(sum[:]) || (entry.Revision == "") != IsHashed(entry.URL) {
			t.Errorf("a wrong entry: %+v", entry)
		}
		delete(files, entry.URL)
	}
	for name := range files {
		if name != serviceWorkerFile && path.Ext(name) != ".png" {
			t.Errorf("%s would be missing offline", name)
		}
	}
}

func TestACoreWithNoLoaderIsRefused(t *testing.T) {
	if _, err := Build(bundle.Files(), fstest.MapFS{}, Server); err == nil || !strings.Contains(err.Error(), loaderFile) {
		t.Errorf("got %v", err)
	}
}

func TestWriteReplacesAnEarlierSite(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "site")
	testkit.Must(t, build(t, "old", FileHost).Write(folder))
	kept := filepath.Join(folder, ".git", "HEAD")
	testkit.Must(t, writeFile(kept, nil))
	files := build(t, "new", FileHost)
	testkit.Must(t, files.Write(folder))
	if names, err := Earlier(folder); !slices.Equal(names, slices.Sorted(maps.Keys(files))) {
		t.Errorf("it holds %v: %v", names, err)
	}
	_, err := os.Stat(kept)
	testkit.Must(t, err)
}

func TestWriteRefusesAFolderOfOtherThings(t *testing.T) {
	files := build(t, "module", FileHost)
	for _, name := range []string{"thesis.txt", Page, "assets/logo.png", "photos/a.jpg", serviceWorkerFile} {
		folder := t.TempDir()
		testkit.Must(t, writeFile(filepath.Join(folder, name), []byte("mine")))
		err := files.Write(folder)
		if err == nil || !strings.Contains(err.Error(), "holds "+strings.TrimSuffix(name, "/a.jpg")) {
			t.Errorf("%s: got %v", name, err)
		}
		left, _ := os.ReadDir(folder)
		if content, _ := os.ReadFile(filepath.Join(folder, name)); string(content) != "mine" || len(left) != 1 {
			t.Errorf("%s now holds %.20q, beside %v", name, content, left)
		}
	}
}
