package office

import (
	"context"

	"example.com/oware/internal/club/classroom"
	"example.com/oware/internal/club/membership"
)

func (o *Office) classOperations() []Operation {
	return []Operation{operation(o, Hosts, "classProgress", "GET /api/clubs/{club}/progress", (*call).classProgress)}
}

// ClassProgress is the teacher's grid.
type ClassProgress struct {
	Homework []classroom.HomeworkTask `json:"homework"`
	Chapters []classroom.Chapter      `json:"chapters"`
	Pupils   []PupilProgress          `json:"pupils"` // every member but the hosts
}

// PupilProgress is all that a host is sent of what a member does outside the club.
type PupilProgress struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Here bool   `json:"here"` // they have the app open
	classroom.Attainment
}

func (c *call) classProgress(ctx context.Context, _ InClub) (ClassProgress, error) {
	set := c.club.Homework
	grid := ClassProgress{Homework: classroom.Pupil{}.Tasks(set), Chapters: classroom.Chapters(), Pupils: []PupilProgress{}}
	members, err := c.office.Store.Members(ctx, c.club.ID)
	if err != nil {
		return grid, err
	}
	for _, m := range members {
		if m.Role != membership.Regular {
			continue
		}
		// One at a time, so that a large club neither fills the memory nor keeps moves from the database.
		pupil, err := c.pupil(ctx, m)
		if err != nil {
			return grid, err
		}
		grid.Pupils = append(grid.Pupils, PupilProgress{m.ID, m.Name, c.office.Director.Here(m.Player), pupil.Attainment(set)})
	}
	return grid, nil
}

func (c *call) pupil(ctx context.Context, m membership.Member) (classroom.Pupil, error) {
	progress, err := c.office.Store.Progress(ctx, []string{m.Player})
	return progress[m.Player].Remembered, err
}

// homeworkOf is empty for all but a club's pupils.
func (c *call) homeworkOf(ctx context.Context, club membership.Club, m membership.Member) ([]classroom.HomeworkTask, error) {
	if m.Role != membership.Regular || club.Homework.Chapter+club.Homework.Theme == "" {
		return []classroom.HomeworkTask{}, nil
	}
	pupil, err := c.pupil(ctx, m)
	return pupil.Tasks(club.Homework), err
}
