package room

import (
	"strconv"
	"testing"
	"time"

	"example.com/oware/internal/app/wire"
)

func TestOneAddressCannotFillTheHall(t *testing.T) {
	const school = "school"
	inClub(t, wire.RoomSetup{}, func(c *club, _ *Visit) {
		create := func(address string, want error) {
			c.Helper()
			id, err := c.create(wire.RoomSetup{}, address)
			if c.want(err, want); err == nil {
				c.id = id
			}
		}
		for n := 2; n < maxWaitingPerAddress; n++ {
			_, err := c.hall.waiting.add(school, func() (string, error) { return strconv.Itoa(n), nil })
			c.want(err, nil)
		}
		create("elsewhere", nil)
		create(school, nil)
		create(school, wire.ErrCrowded)

		c.join()
		create(school, nil)
		c.want(c.do(c.enter("ama"), wire.DoCancel), nil)
		create(school, nil)
		_, err := c.create(wire.RoomSetup{Level: 1}, school)
		c.want(err, nil)
		create(school, wire.ErrCrowded)

		go c.hall.Sweep()
		time.Sleep(expiry + time.Minute)
		create(school, nil)
		create(school, nil)
	})
}
