package director_test

import (
	"cmp"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/bulletin"
	"example.com/oware/internal/club/crosstable"
	"example.com/oware/internal/club/tournament"
	"example.com/oware/internal/club/trf"
)

func (c *club) download(write func(bulletin.Writer) (wire.File, error)) string {
	var file wire.File
	var err error
	c.read(func(w bulletin.Writer) { file, err = write(w) })
	c.must(err)
	var text strings.Builder
	c.must(file.Write(&text))
	return text.String()
}

func TestFilesAndTheLogTellTheSameTournament(t *testing.T) {
	inClub(t, 3, func(c *club) {
		c.must(c.store.RenameMember(c.host, c.members[0], `=1+1 "Ama"`))
		c.create(tournament.Settings{Format: tournament.Swiss, Rounds: 3, TieBreaks: []crosstable.TieBreak{crosstable.Seeds}})
		c.pairNext()
		c.northResigns(c.view().Games[0])
		c.must(c.report(1, 21))

		wantCSV := "\ufeffNo.,Place,Name,Rating,Points,Seeds,Opponent 1,Side 1,Result 1\r\n1,1,Player 1,,1,27,3,North,1\r\n" +
			"2,2,Player 2,,1,25,,Bye,1\r\n3,3,\"'=1+1 \"\"Ama\"\"\",,0,21,1,South,0\r\n"
		if got := c.download(func(w bulletin.Writer) (wire.File, error) { return w.CSV(), nil }); got != wantCSV {
			t.Errorf("got %q", got)
		}
		table, err := trf.Read(strings.NewReader(c.download(func(w bulletin.Writer) (wire.File, error) { return w.TRF("Club") })))
		if err != nil || table.Rounds != 3 || table.Players[1].Halves(1) != 2 || table.Players[0].Name != `=1+1 "Ama"` {
			t.Errorf("got %+v: %v", table, err)
		}
		games := c.download(func(w bulletin.Writer) (wire.File, error) { return w.OGN(c.Context(), c.hall.Find) })
		for _, want := range []string{`[Event "Open"]`, `[Round "1"]`, `[South "=1+1 \"Ama\""]`, `21–27 Player 1"]`, "1. A a"} {
			if !strings.Contains(games, want) {
				t.Errorf("no %s in %s", want, games)
			}
		}

		settings := c.view().Settings
		settings.Rounds, settings.Clock = 4, &wire.TimeControl{Initial: 90, Increment: 2}
		c.must(c.order(tournament.Order{Deed: tournament.Settle, Settings: &settings}))
		lines, err := c.store.TournamentLogBefore(c.Context(), c.key(), 99, 99)
		c.must(err)
		var told []string
		for _, text := range lines {
			change, err := tournament.ReadChange(text)
			c.must(err)
			c.read(func(w bulletin.Writer) {
				line := bulletin.Line(change, w.Roll, words)
				told = append(told, cmp.Or(line.By, "–")+": "+strings.ReplaceAll(line.Text, `=1+1 "Ama"`, "Ama"))
			})
		}
		want := `Host: Changed the settings · Rounds: 3 → 4; Clock: – → 1.5+2
Host: Round 1 · Corrected to Ama 21–27 Player 1 (it was Ama 0–0 Player 1, won by Ama)
–: Round 1 · Ama 0–0 Player 1, won by Ama
Host: Round 1 · Paired: bye for Player 2; Ama – Player 1
Host: Entered: Ama; Player 1; Player 2
Host: Made “Open”`
		if got := strings.Join(told, "\n"); got != want {
			t.Errorf("got\n%s", got)
		}
	})
}

func TestASpreadsheetNamesARequestedBye(t *testing.T) {
	inClub(t, 3, func(c *club) {
		half := 1
		c.create(tournament.Settings{Format: tournament.Swiss, Rounds: 3, Wood: true})
		c.must(c.order(tournament.Order{Deed: tournament.Excuse, Members: c.members[:1], Round: 1, Halves: &half}))
		c.pairNext()
		if got := c.download(func(w bulletin.Writer) (wire.File, error) { return w.CSV(), nil }); !strings.Contains(got, ",Requested bye,0.5") {
			t.Errorf("got %q", got)
		}
	})
}

func TestACrosstableWithNoRoundsHasEveryGame(t *testing.T) {
	for format, begin := range map[tournament.Format]tournament.Order{
		tournament.Arena: {Deed: tournament.Start}, tournament.Class: {Deed: tournament.Pair, Round: 1},
	} {
		inClub(t, 2, func(c *club) {
			c.create(tournament.Settings{Format: format, Minutes: 60, Wood: true})
			c.must(c.order(begin))
			for game := 1; game <= 2; game++ {
				if c.view().Pending == 0 {
					c.must(c.order(tournament.Order{Deed: tournament.Rearrange, Pairs: [][2]string{[2]string(c.members)}}))
				}
				c.must(c.report(game, 27))
			}
			var table bulletin.Crosstable
			c.read(func(w bulletin.Writer) { table = w.Crosstable() })
			if table.Columns != 2 || table.Rows[0].Cells[1].Kind != bulletin.PlayedCell || table.Rows[0].Cells[1].Opponent != 2 {
				t.Errorf("%s: got %+v", format, table.Rows)
			}
		})
	}
}

func TestAHostIsToldOfAllThatInsistingWouldDo(t *testing.T) {
	inClub(t, 4, func(c *club) {
		c.create(tournament.Settings{Format: tournament.Swiss, Rounds: 3, Wood: true})
		c.playRounds(2, 27)
		again := tournament.Order{Deed: tournament.Rearrange, Round: 2}
		for _, g := range c.view().Games[:2] {
			again.Pairs = append(again.Pairs, [2]string{g.Players[0].ID, g.Players[1].ID})
		}
		err := c.order(again)
		c.read(func(w bulletin.Writer) {
			told := bulletin.Explain(err, w.Roll, words)
			if told.Code != wire.ErrDoubtful.Code || !strings.Contains(told.Message, "no longer count") || strings.Count(told.Message, "already met") != 2 {
				t.Errorf("got %+v", told)
			}
		})
	})
}
