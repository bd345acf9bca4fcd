package store

import (
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

// SetRole promotes, demotes or removes a member, or lets a removed one back. Whoever removes themselves has left.
func (s *Store) SetRole(actor membership.Member, id string, role membership.Role) error {
	return s.transact(func(tx *transaction) error {
		// Somebody who left of their own will is not a host's to bring back.
		m, err := one(tx.members("id = ? AND club = ? AND (removed OR "+belonging+")", id, actor.Club), nil)
		if err != nil {
			return wire.ErrNoMember
		}
		if m.Role == role {
			return nil
		}
		deed := deedOf(m, role, actor)
		tx.exec("UPDATE members SET role = ?, removed = ? WHERE id = ?", role, deed == membership.Removed, id)
		tx.logMember(actor, deed, id, "")
		if m.Role == membership.Host {
			return tx.checkHosted(m.Club)
		}
		return tx.checkRoom(m.Club)
	})
}

func deedOf(m membership.Member, role membership.Role, actor membership.Member) membership.MemberDeed {
	switch {
	case role == membership.Former && m.ID == actor.ID:
		return membership.Left
	case role == membership.Former:
		return membership.Removed
	case role == membership.Host:
		return membership.Promoted
	case m.Removed:
		return membership.LetBack
	}
	return membership.Demoted
}

// checkHosted comes after a host has gone, and its error undoes that. One with no device could not run the club.
func (t *transaction) checkHosted(club string) error {
	if t.count("members WHERE club = ? AND role = ? AND "+hasDevice, club, membership.Host) == 0 {
		return wire.ErrLastHost
	}
	return nil
}

// eraseMember leaves a player's results in each club under no name, and returns those clubs. A club with nobody else in it is deleted.
// It is wire.ErrLastHost, with just that club, if one would be left with members and no host.
func (t *transaction) eraseMember(player string) (clubs []string, _ error) {
	for _, m := range t.members("player = ? AND player != ''", player) {
		clubs = append(clubs, m.Club)
		t.exec("UPDATE member_log SET was = '' WHERE club = ?1 AND member IN (SELECT id FROM members WHERE club = ?1 AND ?2 IN (id, merged_into))", m.Club, m.ID)
		t.exec("UPDATE members SET player = '', name = '', came_as = '', role = ?3, removed = 0 WHERE club = ?1 AND ?2 IN (id, merged_into)", m.Club, m.ID, membership.Former)
		t.logMember(m, membership.Erased, m.ID, "")
		if t.count("members WHERE club = ? AND "+belonging, m.Club) == 0 {
			t.deleteClub(m.Club)
		} else if m.Role == membership.Host {
			if err := t.checkHosted(m.Club); err != nil {
				return []string{m.Club}, err
			}
		}
	}
	return clubs, nil
}
