package match

import (
	"strconv"

	"example.com/oware"
	"example.com/oware/record"
)

// Record returns the game with its players, its round and any forfeit.
func (g Game) Record() *record.Record {
	r := record.New(g.Game)
	r.SetTag("Event", "Engine match")
	r.SetTag("Date", g.Date.Format("2006.01.02"))
	r.SetTag("Round", strconv.Itoa(g.Number))
	r.SetTag("South", g.Name(oware.South))
	r.SetTag("North", g.Name(oware.North))
	if g.Forfeit != nil {
		r.SetTag("Forfeit", g.Forfeit.String())
	}
	return r
}
