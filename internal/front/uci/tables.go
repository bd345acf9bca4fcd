package uci

import (
	"strings"

	"example.com/oware"
	"example.com/oware/endgame"
)

// tableSource says which tables a search wants.
type tableSource struct {
	dir   string
	rules oware.Rules
}

func (s settings) tableSource() tableSource { return tableSource{s.endgamePath, s.rules} }

func endgamePathOption() option {
	return option{"EndgamePath", "string default <empty>", func(s *settings, value string) error {
		s.endgamePath = strings.TrimPrefix(value, "<empty>")
		return nil
	}}
}

// noTables is the EndgamePath that turns the tables off.
const noTables = "none"

// openTables readies the tables that are there, and never builds any.
func (s *searcher) openTables(source tableSource) {
	if s.source != nil && *s.source == source {
		return
	}
	if s.tables != nil {
		_ = s.tables.Close() // they were only read
	}
	s.source, s.tables = &source, nil
	dir := source.dir
	if dir == "" {
		dir = s.defaultTables
	}
	if dir == "" || dir == noTables {
		return
	}
	var err error
	if s.tables, err = endgame.Open(dir, source.rules, endgame.MaxSeeds); err != nil {
		for fault := range strings.Lines(err.Error()) {
			s.out.note("not used: %s", strings.TrimSpace(fault))
		}
	}
	s.tables.Watch(func(err error) { s.out.note("not used: %v", err) })
	if seeds := s.tables.Seeds(source.rules); seeds >= 0 {
		s.out.note("endgame tables up to %d seeds", seeds)
	} else if source.dir != "" {
		s.out.note("no endgame tables for %v in %s", source.rules, dir)
	}
}
