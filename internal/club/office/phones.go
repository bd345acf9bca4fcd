package office

import (
	"context"
	"crypto/subtle"
	"slices"

	"example.com/oware/internal/app/api"
	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/locale"
)

// A Door lets the local network in to a server that listens only to its own machine.
type Door interface {
	// Key is the secret of the person at that machine. A visitor's address proves nothing: a proxy's is the machine's own.
	Key() string
	// Addresses are those at which it can open, the likeliest first.
	Addresses() []string
	// Opened returns the address at which it is open, and the site that this makes. They are empty while it is shut.
	Opened() (address, site string)
	Open(address string) error
	Shut()
}

func (o *Office) phoneOperations() []Operation {
	return []Operation{
		operation(o, Anybody, "readPhones", "POST /api/phones/read", (*call).readPhones),
		operation(o, Anybody, "letPhones", "POST /api/phones", (*call).letPhones),
	}
}

// HostKey is what follows #host= in the address that the program opens.
type HostKey struct {
	Key string `json:"key"`
}

// PhonesChange lets phones in, or shuts them out.
type PhonesChange struct {
	HostKey
	Open    bool   `json:"open"`
	Address string `json:"address,omitempty"` // the likeliest, if none is given
}

// Phones is whether the network is let in. It is empty for whoever lacks the key.
type Phones struct {
	Yours     bool             `json:"yours"`
	Addresses []string         `json:"addresses"`
	Address   string           `json:"address"` // empty while phones are shut out
	Site      *wire.Invitation `json:"site,omitempty"`
}

func (c *call) isAtHost(asked HostKey) bool {
	door := c.office.Door
	return door != nil && asked.Key != "" && subtle.ConstantTimeCompare([]byte(asked.Key), []byte(door.Key())) == 1
}

func (c *call) readPhones(_ context.Context, asked HostKey) (Phones, error) {
	phones := Phones{Addresses: []string{}}
	if !c.isAtHost(asked) {
		return phones, nil
	}
	address, site := c.office.Door.Opened()
	phones.Yours, phones.Address, phones.Addresses = true, address, append(phones.Addresses, c.office.Door.Addresses()...)
	if site == "" {
		return phones, nil
	}
	code, err := api.DrawQR(site)
	phones.Site = &wire.Invitation{Link: site, QR: code}
	return phones, err
}

func (c *call) letPhones(ctx context.Context, change PhonesChange) (Phones, error) {
	door := c.office.Door
	if !c.isAtHost(change.HostKey) {
		return Phones{}, wire.ErrNotAtHost
	} else if !change.Open {
		door.Shut()
		return c.readPhones(ctx, change.HostKey)
	}
	addresses := door.Addresses()
	if change.Address == "" && len(addresses) > 0 {
		change.Address = addresses[0]
	}
	if !slices.Contains(addresses, change.Address) {
		return Phones{}, wire.ErrNoNetwork
	}
	if err := door.Open(change.Address); err != nil {
		return Phones{}, wire.Refusal{Code: wire.ErrNoNetwork.Code, Message: c.Words.T("phones.failed", locale.With{"Cause": err.Error()})}
	}
	return c.readPhones(ctx, change.HostKey)
}
