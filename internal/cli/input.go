package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/riposte/internal/spelling"
)

// interruptible is standard input, on which Ctrl-C ends a wait.
type interruptible struct {
	ctx context.Context
	io.Reader
}

func (in interruptible) Read(p []byte) (int, error) {
	var n int
	own, done := make([]byte, len(p)), make(chan error, 1) // a read that is given up must not keep p
	go func() {
		var err error
		n, err = in.Reader.Read(own)
		done <- err
	}()
	select {
	case <-in.ctx.Done():
		return 0, in.ctx.Err()
	case err := <-done:
		return copy(p, own[:n]), err
	}
}

// prompter returns a function that prompts for a line of input, or nil if it is not wanted.
func (a *app) prompter(wanted bool) func(prompt string) (string, error) {
	if !wanted {
		return nil
	}
	lines := bufio.NewScanner(a.in)
	return func(prompt string) (string, error) {
		fmt.Fprintf(a.err, "%s? ", spelling.Safe(prompt))
		if !lines.Scan() {
			fmt.Fprintln(a.err)
			return "", errors.New("the input has ended")
		}
		return strings.TrimSpace(lines.Text()), nil
	}
}
