package train

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"

	"example.com/oware/internal/core/nnet"
	"example.com/oware/internal/system/atomicfile"
)

const checkpointVersion = 3

// state is a run between two rounds. A checkpoint holds its exported fields:
// the window is large, and fills again after a restart.
type state struct {
	Version         int
	Plan            Plan
	Round           int
	Searched, Exact int
	Learner         *nnet.Learner

	window []samples
}

// loadState reads a checkpoint, or begins a run if there is none.
func loadState(path string, plan Plan) (*state, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		st := &state{Version: checkpointVersion, Plan: plan}
		if plan.Afresh {
			st.Learner = nnet.NewLearner(rand.New(rand.NewPCG(plan.Seed, 1<<63)))
		} else {
			st.Learner = nnet.LearnerOf(nnet.Embedded())
		}
		return st, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	st := new(state)
	if err := gob.NewDecoder(file).Decode(st); err != nil || st.Version != checkpointVersion {
		return nil, fmt.Errorf("%s is not a training checkpoint of version %d: remove it to start afresh", path, checkpointVersion)
	}
	if st.Plan != plan {
		return nil, fmt.Errorf("%s belongs to a run with other settings, %+v: use those, or remove it", path, st.Plan)
	}
	return st, nil
}

func (st *state) save(path string) error {
	return atomicfile.Write(path, func(w io.Writer) error { return gob.NewEncoder(w).Encode(st) })
}
