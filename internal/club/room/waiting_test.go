package room

import (
	"strconv"
	"testing"
	"time"
)

func TestOneAddressCannotFillTheHall(t *testing.T) {
	school := Setup{Address: "school"}
	inClub(t, school, func(c *club, _ *Visit) {
		create := func(setup Setup, want error) {
			c.Helper()
			id, err := c.hall.Create(c.Context(), "ama", setup)
			if c.want(err, want); err == nil {
				c.id = id
			}
		}
		for n := 2; n < maxWaitingPerAddress; n++ {
			_, err := c.hall.waiting.add(school.Address, func() (string, error) { return strconv.Itoa(n), nil })
			c.want(err, nil)
		}
		create(Setup{Address: "elsewhere"}, nil)
		create(school, nil)
		create(school, ErrFull)

		c.join()
		create(school, nil)
		c.want(c.enter("ama").Cancel(), nil)
		create(school, nil)
		create(Setup{Address: school.Address, Level: 1}, nil)
		create(school, ErrFull)

		go c.hall.Sweep()
		time.Sleep(expiry + time.Minute)
		create(school, nil)
		create(school, nil)
	})
}
