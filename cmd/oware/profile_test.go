package main

import (
	"testing"

	"example.com/oware"
	"example.com/oware/internal/core/board"
	"example.com/oware/internal/core/search"
)

// These benchmarks are also the workload behind default.pgo; see docs/contributing.md.

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		nodes, elapsed, err := search.Bench(b.Context(), search.BenchDepth)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(perSecond(nodes, elapsed)), "nodes/s")
	}
}

func BenchmarkPerft(b *testing.B) {
	for b.Loop() {
		board.Board(oware.Start()).Perft(11, board.Abapa, false)
	}
}
