package store

import (
	"context"
	"fmt"
)

// RoomsOf returns the IDs of the rooms in a holder's list.
func (s *Store) RoomsOf(ctx context.Context, holder string) ([]string, error) {
	return query(ctx, s, scanOne[string], "SELECT id FROM games WHERE stage != '' AND "+theirs, holder)
}

// handOverGames gives one holder's games to another, but for those that the two played against each other.
func (t *transaction) handOverGames(from, to string) {
	const given = theirs + " AND owner != ?2 AND guest != ?2"
	t.changeSeats("holder", "?2", given, from, to)
	t.exec("UPDATE games SET "+ontoAnothersList+" WHERE "+given, from, to)
}

const ontoAnothersList = "owner = iif(owner = ?1, ?2, owner), guest = iif(guest = ?1, ?2, guest)"

// changeSeats sets a field of the seats that the first argument holds in some rooms. A damaged room is left alone.
func (t *transaction) changeSeats(field, value, where string, args ...any) {
	for side := range 2 {
		t.exec(fmt.Sprintf("UPDATE games SET room = json_set(room, '$.seats[%[1]d].%[2]s', %[3]s), revision = revision + 1 "+
			"WHERE %[4]s AND stage != '' AND iif(json_valid(room), room ->> '$.seats[%[1]d].holder', '') = ?1", side, field, value, where), args...)
	}
}
