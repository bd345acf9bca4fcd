package wire

// FileRequest sends a file's bytes.
type FileRequest struct {
	File []byte `json:"file" in:"body"`
	Game int    `json:"game,omitempty" in:"query"` // which to open, from 1
}

// OpenedFile has the study asked for, or else a problem or a list to choose from.
type OpenedFile struct {
	Study    *Study       `json:"study,omitempty"`
	Warnings []string     `json:"warnings,omitempty"`
	Problem  string       `json:"problem,omitempty"`
	Games    []ListedGame `json:"games,omitempty"`
	More     bool         `json:"more,omitempty"` // the file has more games than are listed
}

// ListedGame is one of a file's games, or the reason that it cannot be read.
type ListedGame struct {
	Players string `json:"players"`
	Event   string `json:"event"`
	Moves   int    `json:"moves"`
	Result  string `json:"result"`
	Problem string `json:"problem,omitempty"`
}

// Written is a record as OGN.
type Written struct {
	Text    string `json:"text"`
	Caution string `json:"caution,omitempty"` // why another program will not open it
}
