package store

import (
	"context"
	"encoding/json"

	"example.com/oware/internal/club/classroom"
	"example.com/oware/internal/club/membership"
)

// hostsAll is SQL for whether one player hosts every club in which another has a place, past or present.
func hostsAll(host, player string) string {
	return "NOT EXISTS (SELECT 1 FROM members m WHERE m.player = " + player + " AND m.player != '' AND NOT EXISTS " +
		"(SELECT 1 FROM members h WHERE h.player = " + host + " AND h.player != '' AND h.club = m.club AND h.role = 'host'))"
}

// vouchedFor holds for a row of sign_ins whose maker could make it again now. So a host's link
// is void once its member has left or has joined another's club, or once the host is a host no more.
var vouchedFor = "(club = '' OR " + hostsAll("sign_ins.maker", "sign_ins.player") + " AND EXISTS " +
	"(SELECT 1 FROM members m WHERE m.player = sign_ins.player AND m.player != '' AND m.club = sign_ins.club AND " + belonging + "))"

// SignedIn returns the IDs of a club's members who have a device.
func (s *Store) SignedIn(ctx context.Context, club string) ([]string, error) {
	return query(ctx, s, scanOne[string], "SELECT id FROM members WHERE club = ? AND "+hasDevice, club)
}

const hasDevice = "player != '' AND EXISTS (SELECT 1 FROM devices WHERE devices.player = members.player)"

// Restore returns the members whose players a host may sign in. Those with a place in a club that the host
// does not host are elsewhere, unless they are to be set apart: then this place becomes a new player's.
func (s *Store) Restore(host membership.Member, ids []string, apart bool) (ready []membership.Member, elsewhere []string, err error) {
	err = s.transact(func(tx *transaction) error {
		for _, id := range ids {
			m, err := tx.member(host.Club, id)
			switch {
			case err != nil:
				return err
			case tx.count("(SELECT 1) WHERE "+hostsAll("?1", "?2"), host.Player, m.Player) > 0:
				tx.logMember(host, membership.Restored, id, "")
			case apart:
				m.Player = tx.setApart(m)
				tx.logMember(host, membership.Parted, id, "")
			default:
				elsewhere = append(elsewhere, id)
				continue
			}
			ready = append(ready, m)
		}
		return nil
	})
	return ready, elsewhere, err
}

// setApart gives a place to a new player, who starts with the progress that the club's grid is drawn from.
func (t *transaction) setApart(m membership.Member) (player string) {
	player = t.createPlayer(m.Name)
	keys, _ := json.Marshal(classroom.Keys) // strings cannot fail
	t.exec("INSERT INTO progress SELECT ?1, revision, (SELECT json_group_object(key, value) FROM json_each(remembered) "+
		"WHERE key IN (SELECT value FROM json_each(?2))) FROM progress WHERE player = ?3 AND json_valid(remembered)", player, string(keys), m.Player)
	t.exec("UPDATE members SET player = ? WHERE id = ?", player, m.ID)
	t.vacate(m.Club, m.Player, player)
	return player
}

// MergeMembers gives one member's results to another, who is then a host if either was.
func (s *Store) MergeMembers(host membership.Member, fromID, intoID string) error {
	return s.transact(func(tx *transaction) error {
		from, err := tx.member(host.Club, fromID)
		if err != nil {
			return err
		}
		into, err := tx.member(host.Club, intoID)
		if err != nil {
			return err
		}
		if from.Role == membership.Host {
			into.Role = from.Role
		}
		stays, goes := into.Player, from.Player
		// Whoever was here last is the one with a device in their hand. But a host never locks themselves out.
		if goes == host.Player || stays != host.Player && tx.lastSeen(goes) > tx.lastSeen(stays) {
			stays, goes = goes, stays
		}
		tx.exec("UPDATE members SET player = '', role = ?1, merged_into = ?2 WHERE club = ?3 AND ?4 IN (id, merged_into)", membership.Former, intoID, host.Club, fromID)
		tx.exec("UPDATE members SET player = ?, role = ? WHERE id = ?", stays, into.Role, intoID)
		tx.vacate(host.Club, goes, stays)
		tx.mergeRatings(host.Club, fromID, intoID)
		tx.logMember(host, membership.Merged, intoID, from.Name)
		return nil
	})
}

// lastSeen is 0 for a player with no device.
func (t *transaction) lastSeen(player string) int64 {
	seen, _ := one(read(t, scanOne[int64], "SELECT coalesce(max(seen), 0) FROM devices WHERE player = ?", player), nil) // the transaction keeps a failure
	return seen
}

// vacate comes after a player's place in a club has become another's.
func (t *transaction) vacate(club, old, successor string) {
	t.exec("DELETE FROM sign_ins WHERE player = ? AND club = ?", old, club)
	t.handOverFixtures(club, old, successor)
	t.dropIfUnreachable(old)
}

// dropIfUnreachable deletes a player as whom nobody can ever sign in again.
func (t *transaction) dropIfUnreachable(player string) {
	if t.exec("DELETE FROM players WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM devices WHERE player = ?1) "+
		"AND NOT EXISTS (SELECT 1 FROM members WHERE player = ?1 AND player != '') AND NOT EXISTS (SELECT 1 FROM sign_ins WHERE player = ?1)", player) > 0 {
		t.exec("DELETE FROM progress WHERE player = ?", player)
		t.exec("DELETE FROM library WHERE owner = ?", player)
		t.exec("DELETE FROM deleted_games WHERE player = ?", player)
	}
}
