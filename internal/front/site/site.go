// Package site assembles the offline app: the same files for a plain file host and for the server.
package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/oware/internal/locale"
)

// Page is the file that names all the others.
const Page = "index.html"

// hashedFolder holds the files whose names change with their content.
const hashedFolder = "assets/"

// Policy is the Content-Security-Policy, as far as a meta tag can state it.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; manifest-src 'self'; " +
	"style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"

var (
	assetAddress = regexp.MustCompile(`/assets/[\w.-]+`)
	// siblingAddress is how a script names another file of the bundle.
	siblingAddress = regexp.MustCompile(`"\./[\w-]+\.(js|css)"`)
)

// clubFiles are of no use without a server.
var clubFiles = []string{"clubPages.js", "club.css"}

// Files are a site's contents, by their paths from its root.
type Files map[string][]byte

// IsHashed reports that a site's file never changes under that name.
func IsHashed(name string) bool { return strings.HasPrefix(name, hashedFolder) }

// Host is what gives out the files.
type Host int

// The ways to publish.
const (
	FileHost Host = iota
	Server
)

// facts are what web/src/site.ts reads from the page.
type facts struct {
	Server        bool                       `json:"server"`
	Core          map[string]string          `json:"core"`
	Messages      map[locale.Language]string `json:"messages"`
	ServiceWorker string                     `json:"serviceWorker"`
}

// A builder keeps its first error, and goes on with nothing for what it could not read.
type builder struct {
	bundle, core fs.FS
	host         Host
	files        Files
	err          error
}

// Build makes a site from the bundled app and from what Compile wrote.
func Build(bundle, core fs.FS, host Host) (Files, error) {
	b := &builder{bundle: bundle, core: core, host: host, files: Files{}}
	b.addPage(facts{Server: host == Server, Core: b.addCore(), Messages: b.addMessages(), ServiceWorker: b.address(serviceWorkerFile)})
	b.addServiceWorker()
	return b.files, b.err
}

func (b *builder) must(content []byte, err error) []byte {
	if b.err == nil {
		b.err = err
	}
	return content
}

func (b *builder) bundled(name string) []byte { return b.must(fs.ReadFile(b.bundle, name)) }

// address is how the page names a file. A file host may keep the site in any
// folder, whereas the server gives the page at any depth.
func (b *builder) address(name string) string {
	if b.host == Server {
		return "/" + name
	}
	return name
}

// add publishes a file under a name that carries its hash, and returns its address.
func (b *builder) add(name string, content []byte) string {
	extension := path.Ext(name)
	name = fmt.Sprintf("%s%s-%.6x%s", hashedFolder, strings.TrimSuffix(name, extension), sha256.Sum256(content), extension)
	b.files[name] = content
	return b.address(name)
}

// addLinked publishes a file of the bundle, and those that it names.
func (b *builder) addLinked(name string) string {
	return b.add(name, siblingAddress.ReplaceAllFunc(b.bundled(name), func(quoted []byte) []byte {
		sibling := path.Base(strings.Trim(string(quoted), `"`))
		into := b
		if b.host == FileHost && slices.Contains(clubFiles, sibling) {
			into = &builder{bundle: b.bundle, files: Files{}} // it is named but left out, so that the script is the same on every host
		}
		return fmt.Appendf(nil, `"./%s"`, path.Base(into.addLinked(sibling)))
	}))
}

func (b *builder) addCore() map[string]string {
	worker := slices.Concat(b.must(fs.ReadFile(b.core, loaderFile)), []byte("\n"), b.bundled("worker.js"))
	addresses := map[string]string{"worker": b.add("worker.js", worker)}
	names, _ := fs.Glob(b.core, "*"+packedExtension) // the pattern is valid
	for _, name := range names {
		addresses[strings.TrimSuffix(name, packedExtension)] = b.add(name, b.must(fs.ReadFile(b.core, name)))
	}
	return addresses
}

func (b *builder) addMessages() map[locale.Language]string {
	addresses := map[locale.Language]string{}
	for _, lang := range locale.Languages() {
		addresses[lang] = b.add("messages-"+string(lang)+".json", b.must(locale.ForBrowser(lang)))
	}
	return addresses
}

func (b *builder) addPage(f facts) {
	page := assetAddress.ReplaceAllStringFunc(string(b.bundled(Page)), func(address string) string {
		return b.addLinked(path.Base(address))
	})
	var head []string
	if b.host == FileHost {
		head = append(head, fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s" />`, Policy))
	}
	stated := strings.ReplaceAll(html.EscapeString(string(b.must(json.Marshal(f)))), "&#34;", `"`)
	head = append(head, fmt.Sprintf(`<meta name="oware-site" content='%s' />`, stated))
	head = append(head, b.addManifest()...)
	// The worker asks for the core, so it should be at hand by the time that the script which starts it has come.
	head = append(head, fmt.Sprintf(`<link rel="prefetch" href="%s" />`, f.Core["worker"]), "<title>")
	b.files[Page] = []byte(strings.Replace(page, "<title>", strings.Join(head, "\n    "), 1))
}
