package search

import (
	"context"
	"sync"
	"syscall/js"
	"testing"

	"example.com/oware"
)

func TestTheEventLoopCancelsASearch(t *testing.T) {
	const endless = 20_000_000
	ctx, cancel := context.WithCancel(t.Context())
	stop := js.FuncOf(func(js.Value, []js.Value) any { cancel(); return nil })
	defer stop.Release()
	searchers := []*Searcher{newSearcher(1), newSearcher(1)} // which must not just yield to each other
	js.Global().Call("setTimeout", stop, 100)
	var all sync.WaitGroup
	for _, s := range searchers {
		all.Go(func() {
			if r := s.Search(ctx, oware.NewGame(oware.Abapa), Outcome, Limits{Nodes: endless}, nil); r.Nodes >= endless {
				t.Error("the search ran to its limit")
			}
		})
	}
	all.Wait()
}
