package director

import (
	"context"
	"slices"

	"example.com/oware/internal/app/saved"
	"example.com/oware/internal/club/membership"
	"example.com/oware/internal/club/tournament"
)

// A Roll has everybody who is or was in a club, by ID. It is replaced and never changed, so it may be kept.
type Roll map[string]membership.Member

// Name is what a member is called now, or empty once they are erased.
func (r Roll) Name(member string) string {
	if into := r[member].MergedInto; into != "" {
		member = into
	}
	return r[member].Name
}

// Roll reads a club's members.
func (d *Director) Roll(ctx context.Context, club string) (Roll, error) {
	members, err := d.store.Members(ctx, club)
	if err == nil && len(members) == 0 {
		return nil, saved.ErrNotFound
	}
	roll := make(Roll, len(members))
	for _, m := range members {
		roll[m.ID] = m
	}
	return roll, err
}

// followMembers merges the entrants who were one person, and withdraws those who have left the club.
// Two who have both played keep their two rows, since their opponents met both.
func (e *event) followMembers(ctx context.Context) (err error) {
	if e.Roll, err = e.director.Roll(ctx, e.Club); err != nil {
		return err
	}
	for _, entrant := range slices.Clone(e.Entrants) {
		if m := e.Roll[entrant.Member]; m.MergedInto != "" && e.CanMerge(m.ID, m.MergedInto) {
			e.apply("", tournament.Change{Deed: tournament.Merge, Members: []string{m.ID, m.MergedInto}})
		}
	}
	gone := tournament.Change{Deed: tournament.Withdraw}
	for _, entrant := range e.Entrants {
		if !entrant.Withdrawn && !e.Roll[entrant.Member].Belongs() {
			gone.Members = append(gone.Members, entrant.Member)
		}
	}
	if len(gone.Members) > 0 && e.Stage() != tournament.Finished {
		e.apply("", gone)
	}
	return nil
}
