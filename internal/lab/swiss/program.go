package swiss

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/oware/internal/club/pairing"
)

// Program is a peer with the command line of bbpPairings. It is given its reports in the folder dir.
func Program(path, dir string) Peer {
	return func(ctx context.Context, report []byte) (pairing.Round, error) {
		file := filepath.Join(dir, "round.trf")
		if err := os.WriteFile(file, report, 0o600); err != nil {
			return pairing.Round{}, err
		}
		said, err := exec.CommandContext(ctx, path, "--dutch", file, "-p").Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return pairing.Round{}, pairing.ErrImpossible
		} else if ok {
			return pairing.Round{}, fmt.Errorf("%s: %w: %s", path, err, exit.Stderr)
		} else if err != nil {
			return pairing.Round{}, err
		}
		return parseRound(said)
	}
}

// parseRound reads a count, and then so many pairs of numbers, in which the opponent 0 is the bye.
func parseRound(said []byte) (r pairing.Round, err error) {
	in, count := bytes.NewReader(said), 0
	for _, err = fmt.Fscan(in, &count); err == nil && count > 0; count-- {
		var pair [2]int
		if _, err = fmt.Fscan(in, &pair[0], &pair[1]); pair[1] == 0 {
			r.Bye = pair[0]
		} else {
			r.Pairs = append(r.Pairs, pair)
		}
	}
	if err != nil {
		return r, fmt.Errorf("the peer's answer %.40q is no pairing: %w", said, err)
	}
	return r, nil
}
