// Package atomicfile replaces files whole or not at all, on every system.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const tempPrefix, tempSuffix = ".oware-", ".tmp"

// Write gives path the content that write produces. After an error or a crash
// the file is as it was. An existing file keeps its permissions, and a symbolic
// link its target.
func Write(path string, write func(io.Writer) error) error {
	return cannotWrite(path, replace(path, write))
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	// The temporary file's name would only puzzle the user.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// WriteBytes is Write for content that is at hand.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// Sweep removes what killed writers left in a folder. Nobody may be writing there.
func Sweep(dir string) {
	entries, _ := os.ReadDir(dir) // what cannot be removed does no harm
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

// target follows symbolic links, and describes the file that is there, if any.
func target(path string) (string, fs.FileInfo, error) {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return path, nil, errors.New("it is not an ordinary file")
	}
	return path, old, nil
}

func replace(path string, write func(io.Writer) error) error {
	path, old, err := target(path)
	if err != nil {
		return err
	}
	name := filepath.Join(filepath.Dir(path), tempPrefix+strconv.FormatUint(rand.Uint64(), 36)+tempSuffix)
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name)
	defer temp.Close()
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	buffered := bufio.NewWriter(temp)
	if err := write(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(name, path)
}
