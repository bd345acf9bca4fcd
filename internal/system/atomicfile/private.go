package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Make is Write for a private file that fill must open by its name. It is given an empty one.
// Unless told to replace a file that is there, Make fails with fs.ErrExist.
func Make(path string, replace bool, fill func(name string) error) error {
	path, old, err := target(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	if old != nil && !replace {
		return cannotWrite(path, fs.ErrExist)
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPrefix+"*"+tempSuffix)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(temp.Name())
	defer temp.Close()
	if err := fill(temp.Name()); err != nil {
		return err
	}
	if err := errors.Join(temp.Sync(), temp.Close()); err != nil {
		return cannotWrite(path, err)
	}
	if !replace {
		// A link, unlike a rename, spares a file that has appeared meanwhile. A memory stick's file system has none.
		if os.Link(temp.Name(), path) == nil {
			return nil
		} else if _, err := os.Lstat(path); err == nil {
			return cannotWrite(path, fs.ErrExist)
		}
	}
	return cannotWrite(path, os.Rename(temp.Name(), path))
}
