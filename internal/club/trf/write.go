package trf

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/system/plaintext"
)

// Heading describes a tournament. What is zero is left out.
type Heading struct {
	Name, Club  string
	Start, End  time.Time
	Kind, Clock string
}

// Write writes a table in UTF-8, or nothing if the format cannot hold it.
// The standings give the ranks. A game that is still pending has a blank result.
func Write(w io.Writer, h Heading, t crosstable.Table, standings []crosstable.Standing) error {
	if t.Games > 1 {
		return errors.New("a TRF file has one game a round")
	}
	paired := t.Paired()
	if len(t.Players) > maxPlayers || max(paired, t.Rounds) > maxRounds {
		return fmt.Errorf("a TRF file has at most %d players and %d rounds", maxPlayers, maxRounds)
	}
	// Other programs take an absence that is two rounds ahead for a sign that the next has been played.
	shown, rounds := min(paired+1, maxRounds), ""
	if t.Rounds > 0 {
		shown, rounds = max(paired, min(shown, t.Rounds)), strconv.Itoa(max(paired, t.Rounds))
	}
	var file strings.Builder
	for _, line := range [][2]string{
		{"012", h.Name}, {"022", h.Club}, {"042", date(h.Start)}, {"052", date(h.End)}, {"062", strconv.Itoa(len(t.Players))},
		{"092", h.Kind}, {"122", h.Clock}, {"XXR", rounds}, {"XXC", [...]string{"white1", "black1"}[t.FirstSide]},
	} {
		if value := plaintext.Clean(line[1]); value != "" {
			fmt.Fprintf(&file, "%s %.200s\r\n", line[0], value)
		}
	}
	ranks := map[int]int{}
	for _, s := range standings {
		ranks[s.Number] = s.Rank
	}
	for i, p := range t.Players {
		entries, halves := make([]crosstable.Entry, max(paired, min(shown, len(p.Entries)))), 0
		copy(entries, p.Entries)
		for _, e := range entries[:paired] {
			if e.Kind != crosstable.Pending {
				halves += e.Halves
			}
		}
		if halves >= 200 {
			return errors.New("a TRF file has no room for 100 points")
		}
		fmt.Fprintf(&file, "001 %4d      %-33.33s %4s%28s%4.1f %4s",
			i+1, plaintext.Clean(p.Name), unlessZero(min(p.Rating, 9999)), "", float64(halves)/2, unlessZero(ranks[i+1]))
		for _, e := range entries {
			if e.Opponent == 0 {
				fmt.Fprintf(&file, "  0000 - %s", resultLetter(e))
			} else {
				fmt.Fprintf(&file, "  %4d %c %s", e.Opponent, "wb"[e.Side], resultLetter(e))
			}
		}
		file.WriteString("\r\n")
	}
	_, err := io.WriteString(w, file.String())
	return err
}

func resultLetter(e crosstable.Entry) string {
	letters := [...]string{
		crosstable.Absent: absenceLetters, crosstable.Bye: "UUU", crosstable.Played: resultLetters, crosstable.Forfeit: "--+", crosstable.Pending: "   ",
	}[e.Kind]
	return string(letters[min(e.Halves, 2)])
}

func date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format("2006/01/02")
}

func unlessZero(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}
