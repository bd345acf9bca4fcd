package store

import (
	"cmp"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/membership"
)

// belonging is Member.Belongs in SQL.
const belonging = "role != 'former'"

func (t *transaction) members(where string, args ...any) []membership.Member {
	return read(t, scanMember, selectMembers+where, args...)
}

// member returns somebody who belongs to a club.
func (t *transaction) member(club, id string) (membership.Member, error) {
	if found := t.members("id = ? AND club = ? AND "+belonging, id, club); len(found) > 0 {
		return found[0], nil
	}
	return membership.Member{}, wire.ErrNoMember
}

func (t *transaction) insertMember(club, player, name string, role membership.Role) (id string) {
	id = saved.NewID()
	t.exec("INSERT INTO members (id, club, player, name, came_as, role) VALUES (?1, ?2, ?3, ?4, ?4, ?5)", id, club, player, name, role)
	return id
}

// checkRoom comes after a club has grown, and its error undoes that.
func (t *transaction) checkRoom(club string) error {
	switch {
	case t.count("clubs WHERE id = ?", club) == 0:
		return wire.ErrNoClub
	case t.count("members WHERE club = ? AND "+belonging, club) > membership.MaxMembers:
		return wire.ErrClubFull
	}
	return nil
}

// Join makes a player a member, in their old place if they had one. Joining twice is joining once.
func (s *Store) Join(club, player string) error {
	return s.transact(func(tx *transaction) error { return tx.enrol(club, player, membership.Regular, membership.Joined) })
}

func (t *transaction) enrol(club, player string, role membership.Role, deed membership.MemberDeed) error {
	name, err := one(read(t, scanOne[string], "SELECT name FROM players WHERE id = ?", player), nil)
	if err != nil {
		return wire.ErrNoPlayer
	}
	m, err := one(t.members("player = ? AND player != '' AND club = ?", player, club), nil)
	switch {
	case m.Belongs():
		return nil
	case m.Removed:
		return wire.ErrRemoved
	case t.count("members WHERE player = ? AND player != '' AND "+belonging, player) >= membership.MaxClubs:
		return wire.ErrTooManyClubs
	case err == nil:
		t.exec("UPDATE members SET role = ? WHERE id = ?", role, m.ID)
	default:
		m.ID = t.insertMember(club, player, name, role)
	}
	t.logMember(membership.Member{ID: m.ID, Club: club}, deed, m.ID, "")
	return t.checkRoom(club)
}

// AddMembers returns a member of a host's club for each name, and makes those that it lacks, each with a player of their own.
func (s *Store) AddMembers(host membership.Member, names []string) (ids []string, added int, err error) {
	err = s.transact(func(tx *transaction) error {
		byName := tx.membersByName(host.Club)
		for _, name := range names {
			key := membership.NameKey(name)
			if byName[key] == "" {
				byName[key] = tx.insertMember(host.Club, tx.createPlayer(name), name, membership.Regular)
				tx.logMember(host, membership.Added, byName[key], "")
				added++
			}
			ids = append(ids, byName[key])
		}
		return tx.checkRoom(host.Club)
	})
	return ids, added, err
}

func (t *transaction) membersByName(club string) map[string]string {
	byName := map[string]string{}
	for _, m := range t.members("club = ? AND "+belonging+" ORDER BY rowid", club) {
		key := membership.NameKey(m.Name)
		byName[key] = cmp.Or(byName[key], m.ID)
	}
	return byName
}

// RenameMember changes what a member is called in one club.
func (s *Store) RenameMember(host membership.Member, id, name string) error {
	return s.transact(func(tx *transaction) error {
		m, err := tx.member(host.Club, id)
		if err != nil || m.Name == name {
			return err
		}
		if key := membership.NameKey(name); key != membership.NameKey(m.Name) && tx.membersByName(m.Club)[key] != "" {
			return wire.ErrNameTaken
		}
		tx.exec("UPDATE members SET name = ? WHERE id = ?", name, id)
		tx.logMember(host, membership.Renamed, id, m.Name)
		return nil
	})
}
