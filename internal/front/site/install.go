package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
)

// A browser looks for new versions of these two, so their names are fixed.
const (
	manifestFile      = "manifest.webmanifest"
	serviceWorkerFile = "service-worker.js"
)

// addManifest returns the tags that let the page be installed.
func (b *builder) addManifest() []string {
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": b.add(name, b.bundled(name)), "sizes": sizes, "type": "image/png", "purpose": purpose}
	}
	const paper = "#f6efe3" // --page, in web/src/theme.css
	b.files[manifestFile] = b.must(json.Marshal(map[string]any{
		"name": "Oware", "short_name": "Oware", "categories": []string{"games", "education"},
		"start_url": "./", "scope": "./", "display": "standalone", "background_color": paper, "theme_color": paper,
		"icons": []any{
			icon("icon-192.png", "192x192", "any"), icon("icon-512.png", "512x512", "any"), icon("icon-maskable.png", "512x512", "maskable"),
		},
	}))
	return []string{
		fmt.Sprintf(`<link rel="manifest" href="%s" />`, b.address(manifestFile)),
		fmt.Sprintf(`<link rel="apple-touch-icon" href="%s" />`, b.add("icon-apple.png", b.bundled("icon-apple.png"))),
	}
}

// A precached file is an entry in Workbox's list.
type precached struct {
	URL       string `json:"url"`
	Integrity string `json:"integrity"`
	// Revision stands in for a hash in the name. Without one, the browser's own cache may answer.
	Revision string `json:"revision,omitempty"`
}

// addServiceWorker comes last, since it lists the other files. Any change to one changes it too.
func (b *builder) addServiceWorker() {
	var list []precached
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		if path.Ext(name) == ".png" {
			continue // a phone keeps its own copy of the one that it uses
		}
		sum := sha256.Sum256(b.files[name])
		entry := precached{URL: name, Integrity: "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
		if !IsHashed(name) {
			entry.Revision = fmt.Sprintf("%.6x", sum)
		}
		list = append(list, entry)
	}
	stated := b.must(json.Marshal(map[string]any{"server": b.host == Server, "files": list}))
	b.files[serviceWorkerFile] = fmt.Appendf(nil, "const owareSite = %s;\n%s", stated, b.bundled(serviceWorkerFile))
}
