package search

//go:noescape
func prefetch(b *bucket)
