package home

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"example.com/oware/internal/system/atomicfile"
	"example.com/oware/record"
)

// Keeper keeps the game in hand safe: in the user's folder until it is over, and
// in a file of their choice, if they have made one.
type Keeper struct {
	slot    *slot
	started time.Time
	damaged []string

	file    string
	backup  string // where file's last other content went
	written []byte // what was last put in file
	earlier []byte // games that went into file before this one
	current []byte
}

// NewKeeper returns a keeper that also writes to file, unless that is "".
func NewKeeper(file string) *Keeper { return &Keeper{file: file, started: time.Now()} }

// File returns the file of the user's choice, or "".
func (k *Keeper) File() string { return k.file }

// Backup returns the file that holds what the chosen one held before, or "".
func (k *Keeper) Backup() string { return k.backup }

// Damaged returns the files that Unfinished could not read.
func (k *Keeper) Damaged() []string { return k.damaged }

// Unfinished takes in hand the game that was last left unfinished, and that no
// other program is playing. A file that cannot be read is left alone.
func (k *Keeper) Unfinished() (g Game, found bool) {
	dir, err := Dir()
	if err != nil {
		return g, false
	}
	for _, path := range slotPaths(dir) {
		s, _ := claim(path)
		if s == nil {
			continue
		}
		if g, whole := s.read(); !whole {
			k.damaged = append(k.damaged, path)
		} else if g.Game != nil && !g.Outcome().Over() {
			k.slot = s
			return g, true
		}
		s.release()
	}
	return g, false
}

// Next readies the keeper for another game. One left unfinished is moved to the
// abandoned games, and the chosen file keeps its games.
func (k *Keeper) Next() {
	if k.slot != nil {
		k.slot.abandon()
	}
	if k.current != nil {
		k.earlier = slices.Concat(k.earlier, k.current, []byte("\n"))
	}
	k.slot, k.current, k.started = nil, nil, time.Now()
}

// Keep writes the game as it now stands.
func (k *Keeper) Keep(g Game) error {
	var text bytes.Buffer
	if err := record.NewWriter(&text, record.OGN).Write(g.record(k.started)); err != nil {
		return err
	}
	// Even a finished game stays in the user's folder if their own file failed.
	err := k.save(g, text.Bytes())
	unfinished := !g.Outcome().Over() && g.Levels.People() > 0
	return errors.Join(err, k.autosave(text.Bytes(), g.Len() > 0 && (unfinished || err != nil)))
}

// SaveAs writes the game to a file, which from then on is the chosen one.
func (k *Keeper) SaveAs(file string, g Game) error {
	if file == k.file {
		return k.Keep(g)
	}
	next := Keeper{slot: k.slot, started: k.started, file: file}
	err := next.Keep(g)
	if k.slot = next.slot; next.written != nil {
		*k = next
		return nil
	}
	return err
}

// Close lets another program take the game in hand.
func (k *Keeper) Close() {
	if k.slot != nil {
		k.slot.release()
	}
}

func (k *Keeper) autosave(text []byte, wanted bool) error {
	if !wanted {
		if k.slot == nil {
			return nil
		}
		return k.slot.empty()
	}
	if k.slot == nil {
		dir, err := Dir()
		if err != nil {
			return err
		}
		if k.slot, err = newSlot(dir); err != nil {
			return err
		}
	}
	return atomicfile.WriteBytes(k.slot.path, text)
}

func (k *Keeper) save(g Game, text []byte) error {
	if k.file == "" {
		return nil
	}
	content := slices.Concat(k.earlier, text)
	if err := k.backUp(content); err != nil {
		return err
	}
	if err := atomicfile.WriteBytes(k.file, content); err != nil {
		return err
	}
	if k.written, k.current = content, nil; g.Len() > 0 || g.Source != nil {
		k.current = text
	}
	return nil
}

// backUp copies what someone else has put in the chosen file to FILE.1.bak, or
// the next free number.
func (k *Keeper) backUp(replacement []byte) error {
	path := k.file
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil //nolint:nilerr // there is nothing to lose, and writing will report any fault
	}
	old, err := os.ReadFile(path)
	if err != nil || bytes.Equal(old, replacement) || bytes.Equal(old, k.written) {
		return err
	}
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s.%d.bak", path, n)
		if _, err := os.Lstat(backup); errors.Is(err, fs.ErrNotExist) {
			k.backup = backup
			return atomicfile.WriteBytes(backup, old)
		} else if err != nil {
			return err
		}
	}
}
