package cli

import (
	"fmt"
	"io"
	"time"
)

// A progressBar shows work that has taken over a second. It is nil unless it has a terminal to draw on.
type progressBar struct {
	out   io.Writer
	next  time.Time
	drawn bool
}

func newProgressBar(out io.Writer) *progressBar {
	if !isTerminal(out) {
		return nil
	}
	return &progressBar{out: out, next: time.Now().Add(time.Second)}
}

func (p *progressBar) show(done float64) {
	if p == nil || time.Now().Before(p.next) {
		return
	}
	p.next, p.drawn = time.Now().Add(100*time.Millisecond), true
	fmt.Fprintf(p.out, "\r%-30s %3.0f%%  Ctrl-C stops", bar(done, 30), 100*done)
}

func (p *progressBar) clear() {
	if p != nil && p.drawn {
		p.drawn = false
		fmt.Fprintf(p.out, "\r%60s\r", "")
	}
}
