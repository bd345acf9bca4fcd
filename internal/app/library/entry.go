package library

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/app/saved"
	"example.com/oware/record"
)

const (
	entryVersion = 1
	// MaxText is the most bytes in one entry's record.
	MaxText = 1 << 20
	// A copy that has missed more changes than maxPast is kept beside the latest, as if the two had parted.
	maxPast = 64
)

// The reasons for which an entry is refused.
var (
	ErrDamaged = errors.New("the entry cannot be read")
	ErrTooLong = errors.New("the record has too many moves")
	ErrTooBig  = errors.New("the record has too much text")
)

// An Entry is an imported game or a named analysis, as it is stored, sent and backed up.
type Entry struct {
	Version  int    `json:"version"`
	ID       string `json:"id"`       // the digest of its first text, by which a file is known again after its tags were edited
	Revision int    `json:"revision"` // counts its earlier forms
	Updated  int64  `json:"updated"`  // Unix milliseconds
	// Past has the marks of its earlier forms, the oldest first.
	Past []string `json:"past,omitempty"`
	Text string   `json:"text"` // OGN; empty once it is deleted
}

// Mark names this form of the entry. It is the same wherever the same changes were made.
func (e Entry) Mark() string {
	return saved.Digest(append(slices.Clone(e.Past[max(0, len(e.Past)-1):]), e.Text)...)
}

// Deleted reports that the entry is kept only so that other devices learn of its deletion.
func (e Entry) Deleted() bool { return e.Text == "" }

// then is the entry's next form. That of the zero Entry is a first one.
func (e Entry) then(id, text string, now time.Time) Entry {
	next := Entry{Version: entryVersion, ID: id, Updated: max(now.UnixMilli(), e.Updated+1), Text: text}
	if e.ID != "" {
		next.Revision = e.Revision + 1
		next.Past = append(slices.Clone(e.Past[max(0, len(e.Past)+1-maxPast):]), e.Mark())
	}
	return next
}

// Record reads the entry's text.
func (e Entry) Record() (*record.Record, error) {
	r, err := record.NewReader(strings.NewReader(e.Text), record.Options{}).Read()
	if err != nil || e.Version != entryVersion {
		return nil, ErrDamaged
	}
	return r, nil
}

func textOf(r *record.Record) (string, error) {
	var text strings.Builder
	err := record.NewWriter(&text, record.OGN).Write(r)
	return text.String(), err
}

// A filing is an entry with its card.
type filing struct {
	Entry
	card Card
}

// file takes the entry's record, which is nil for a deleted one.
func (e Entry) file(r *record.Record) (filing, error) {
	var card Card
	if r != nil {
		game, err := r.Game()
		if err != nil {
			return filing{}, err
		}
		if card = newCard(r, game); max(len(card.Moves), len(card.Tree)-2*strings.Count(card.Tree, "(")) > play.MaxMoves {
			return filing{}, ErrTooLong
		} else if len(e.Text) > MaxText {
			return filing{}, ErrTooBig
		}
		card.Kind, card.When, card.Print = Analysis, e.Updated, saved.Digest(e.Text)
		if card.Title == "" {
			card.Kind, card.When = Imported, dated(card.Date, e.Updated)
		}
	}
	const besideText, perMark = 100, 20
	card.ID, card.Mark, card.Size = e.ID, e.Mark(), len(e.Text)+besideText+perMark*len(e.Past)
	return filing{e, card}, nil
}

// checked is file for an entry that comes from outside.
func (e Entry) checked() (filing, error) {
	if e.Version != entryVersion || !saved.IsID(e.ID) || min(e.Updated, int64(e.Revision)) < 0 || e.Revision > 1<<30 || e.Updated > 1<<50 || len(e.Past) > maxPast ||
		slices.ContainsFunc(e.Past, func(mark string) bool { return !saved.IsID(mark) }) {
		return filing{}, ErrDamaged
	} else if e.Deleted() {
		return e.file(nil)
	}
	r, err := e.Record()
	if err != nil {
		return filing{}, err
	}
	return e.file(r)
}
