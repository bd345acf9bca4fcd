package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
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
	trace   Trace
	killing sync.Once
}

// Trace is told of each line that is sent to an engine or read from it, from any goroutine.
type Trace func(sent bool, line string)

// Start runs a command and greets it. The engine's standard error is ours.
func Start(ctx context.Context, command []string, trace Trace) (*Client, error) {
	c := &Client{options: map[string][]string{}, process: exec.Command(command[0], command[1:]...), replies: make(chan []string), trace: trace}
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
		return nil, err
	}
	return c, nil
}

func (c *Client) read(stdout io.Reader) {
	defer close(c.replies)
	for line, err := range lines(stdout) {
		if err != nil {
			continue
		}
		c.trace(false, strings.TrimRight(line, "\r\n"))
		if words := strings.Fields(line); len(words) > 0 && words[0] != "info" {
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
	for command := range strings.SplitSeq(commands, "\n") {
		c.trace(true, command)
	}
	// An engine that does not read would block the write beyond any deadline.
	written := make(chan error, 1)
	go func() {
		_, err := io.WriteString(c.stdin, commands+"\n")
		written <- err
	}()
	var last []string
	for {
		select {
		case <-ctx.Done():
			return nil, unanswered(reply, last, context.Cause(ctx))
		case err := <-written:
			if err != nil {
				return nil, unanswered(reply, last, c.exited())
			}
		case words, open := <-c.replies:
			switch {
			case !open:
				return nil, unanswered(reply, last, c.exited())
			case words[0] == reply:
				return words[1:], nil
			case overhear != nil:
				overhear(words)
			}
			last = words
		}
	}
}

// unanswered quotes the last line heard, which is often the reply misspelt.
func unanswered(reply string, last []string, cause error) error {
	if last == nil {
		return fmt.Errorf("waiting for %s: %w", reply, cause)
	}
	return fmt.Errorf("waiting for %s: %w; its last line was %.60q", reply, cause, strings.Join(last, " "))
}

// exited says how an engine that has closed a pipe came to its end.
func (c *Client) exited() error {
	c.Kill()
	return fmt.Errorf("%w (%v)", ErrExited, c.process.ProcessState)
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

// Kill ends the engine at once.
func (c *Client) Kill() {
	c.killing.Do(func() {
		// Killing before Wait, while the id is still ours, cannot hit a stranger.
		kill(c.process.Process)
		_ = c.process.Wait()
		go func() {
			for range c.replies { //nolint:revive // Draining lets read return.
			}
		}()
	})
}
