package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/oware"
)

// ErrExited is a Client's error once its engine has gone.
var ErrExited = errors.New("the engine exited")

// quitGrace is how long an engine has to obey quit before it is killed.
const quitGrace = time.Second

// Client drives an engine in a child process. Its methods give up with the
// context's cause when that ends, after which only Close and Kill are of use.
type Client struct {
	// Name is what the engine calls itself, if anything.
	Name    string
	options map[string][]string // the words after "type", by lower-case name
	process *exec.Cmd
	stdin   io.WriteCloser
	replies chan []string
}

// Start runs a command and greets it. The engine's standard error is ours.
func Start(ctx context.Context, command []string) (*Client, error) {
	c := &Client{options: map[string][]string{}, process: exec.Command(command[0], command[1:]...), replies: make(chan []string)}
	c.process.Stderr = os.Stderr
	isolate(c.process)
	var err error
	if c.stdin, err = c.process.StdinPipe(); err != nil {
		return nil, err
	}
	stdout, err := c.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := c.process.Start(); err != nil {
		return nil, err
	}
	go c.read(stdout)
	if err := c.greet(ctx); err != nil {
		c.Kill()
		return nil, fmt.Errorf("waiting for uciok: %w", err)
	}
	return c, nil
}

func (c *Client) read(stdout io.Reader) {
	defer close(c.replies)
	for line, err := range lines(stdout) {
		if words := strings.Fields(line); err == nil && len(words) > 0 && words[0] != "info" {
			c.replies <- words
		}
	}
}

func (c *Client) greet(ctx context.Context) error {
	_, err := c.ask(ctx, "uci", "uciok", func(words []string) {
		if len(words) > 2 && words[0] == "id" && words[1] == "name" {
			c.Name = strings.Join(words[2:], " ")
		} else if name, declaration, ok := splitOption(words[1:], "type"); ok && words[0] == "option" {
			c.options[strings.ToLower(name)] = strings.Fields(declaration)
		}
	})
	return err
}

// ask sends commands and returns the arguments of the reply named. Other
// replies go to overhear, which may be nil.
func (c *Client) ask(ctx context.Context, commands, reply string, overhear func([]string)) ([]string, error) {
	// An engine that does not read would block the write beyond any deadline.
	written := make(chan error, 1)
	go func() {
		_, err := io.WriteString(c.stdin, commands+"\n")
		written <- err
	}()
	for {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case err := <-written:
			if err != nil {
				return nil, ErrExited
			}
		case words, open := <-c.replies:
			switch {
			case !open:
				return nil, ErrExited
			case words[0] == reply:
				return words[1:], nil
			case overhear != nil:
				overhear(words)
			}
		}
	}
}

// Offers reports whether the engine has an option.
func (c *Client) Offers(name string) bool {
	_, ok := c.options[strings.ToLower(name)]
	return ok
}

// CheckOption refuses a value that the engine's declaration rules out. UCI has
// no reply to setoption, so the engine itself would ignore it in silence.
func (c *Client) CheckOption(name, value string) error {
	declaration, ok := c.options[strings.ToLower(name)]
	if !ok {
		return fmt.Errorf("it has no option %q", name)
	}
	fields, keyword := map[string][]string{"type": {""}}, "type"
	for _, word := range declaration {
		if slices.Contains([]string{"default", "min", "max", "var"}, word) {
			keyword, fields[word] = word, append(fields[word], "")
			continue
		}
		last := &fields[keyword][len(fields[keyword])-1]
		*last = strings.TrimSpace(*last + " " + word)
	}
	choices := fields["var"]
	switch fields["type"][0] {
	case "check":
		choices = []string{"true", "false"}
	case "spin":
		n, err := strconv.ParseInt(value, 10, 64)
		low, lowErr := strconv.ParseInt(strings.Join(fields["min"], " "), 10, 64)
		high, highErr := strconv.ParseInt(strings.Join(fields["max"], " "), 10, 64)
		switch {
		case err != nil:
			return fmt.Errorf("%s must be a whole number, not %.40q", name, value)
		case lowErr == nil && n < low:
			return fmt.Errorf("%s must be at least %d, not %d", name, low, n)
		case highErr == nil && n > high:
			return fmt.Errorf("%s must be at most %d, not %d", name, high, n)
		}
	}
	if len(choices) > 0 && !slices.ContainsFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) }) {
		return fmt.Errorf("%s must be one of %q, not %.40q", name, choices, value)
	}
	return nil
}

// SetOption sets an option and waits until the engine is ready.
func (c *Client) SetOption(ctx context.Context, name, value string) error {
	command := "setoption name " + name
	if value != "" {
		command += " value " + value
	}
	_, err := c.ask(ctx, command+"\nisready", "readyok", nil)
	return err
}

// NewGame announces a game and waits until the engine is ready.
func (c *Client) NewGame(ctx context.Context) error {
	_, err := c.ask(ctx, "ucinewgame\nisready", "readyok", nil)
	return err
}

// SetPosition sends a game's moves and waits until the engine is ready.
func (c *Client) SetPosition(ctx context.Context, game *oware.Game) error {
	_, err := c.ask(ctx, setup{game.PositionAt(0), game.Moves()}.String()+"\nisready", "readyok", nil)
	return err
}

// Go searches with limits such as "depth 9", and returns the move as the engine wrote it.
func (c *Client) Go(ctx context.Context, limits string) (string, error) {
	words, err := c.ask(ctx, "go "+limits, "bestmove", nil)
	if len(words) == 0 {
		return "", err
	}
	return words[0], nil
}

// Close asks the engine to quit, and kills whatever is left after a moment.
func (c *Client) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), quitGrace)
	defer cancel()
	// No reply is empty, so this waits for the exit.
	_, _ = c.ask(ctx, "quit", "", nil)
	c.Kill()
}

// Kill ends the engine at once. Call it or Close, and only once.
func (c *Client) Kill() {
	// Killing before Wait, while the id is still ours, cannot hit a stranger.
	kill(c.process.Process)
	_ = c.process.Wait()
	go func() {
		for range c.replies { //nolint:revive // Draining lets read return.
		}
	}()
}
