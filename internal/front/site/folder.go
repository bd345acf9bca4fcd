package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var hashedName = regexp.MustCompile(`^` + hashedFolder + `[\w.-]+-[0-9a-f]{12}\.\w+$`)

// marks tell our files from another site's of the same name.
var marks = map[string]string{Page: `name="oware-site"`, manifestFile: `"name":"Oware"`, serviceWorkerFile: "owareSite"}

// Earlier lists the files of the site that a folder holds, if any, and refuses a folder that holds
// anything else. Hidden names at its top, such as .git, are the publisher's, and are left alone.
func Earlier(folder string) (names []string, err error) {
	if info, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file. Choose a new or empty folder", folder)
	}
	files := os.DirFS(folder)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", folder, err)
		case name == "." || entry.IsDir() && name+"/" == hashedFolder:
		case strings.HasPrefix(name, "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && isOurs(files, name):
			names = append(names, name)
		default:
			return fmt.Errorf("%s holds %s, which is no part of Oware's site. Choose a new or empty folder", folder, name)
		}
		return nil
	})
	return names, err
}

func isOurs(files fs.FS, name string) bool {
	mark, fixed := marks[name]
	if !fixed {
		return hashedName.MatchString(name)
	}
	content, _ := fs.ReadFile(files, name)
	return bytes.Contains(content, []byte(mark))
}

// Write puts the site in a folder, in place of an earlier one. A host that is serving
// the folder meanwhile never has a page that names a file which is not there.
func (files Files) Write(folder string) error {
	earlier, err := Earlier(folder)
	if err != nil {
		return err
	}
	// In this order the hashed files come first, and the service worker last.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := writeFile(filepath.Join(folder, name), files[name]); err != nil {
			return err
		}
	}
	for _, name := range earlier {
		if _, kept := files[name]; !kept {
			err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
		}
	}
	return err
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, content, 0o666)
}
