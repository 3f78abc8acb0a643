package fight

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"example.com/riposte/internal/store"
	"example.com/riposte/internal/writeup"
	"example.com/riposte/report"
)

// A Log is all that has happened in a fight, up to the present.
type Log struct {
	Fight   string     `json:"fight"`
	Changes []LogEntry `json:"changes"`
}

// A LogEntry is one command and what it did.
type LogEntry struct {
	Command string         `json:"command"`
	Log     []report.Entry `json:"log"`
}

// Log returns a fight's log. What has been undone is not in it.
func (s Service) Log(ctx context.Context, name string) (*Log, error) {
	history, err := s.History(ctx, store.Ref{Name: name})
	if err != nil {
		return nil, err
	}
	log := &Log{Fight: history.Name}
	err = history.Each(ctx, history.Number+1, func(c store.Change) error {
		entries, err := readLog(c.Log)
		log.Changes = append(log.Changes, LogEntry{c.Command, entries})
		return err
	})
	return log, err
}

// Markdown returns the log for a campaign's notes.
func (l *Log) Markdown() string {
	plain := writeup.EscapeMarkdown
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n", plain(l.Fight))
	for _, c := range l.Changes {
		for _, e := range c.Log {
			switch {
			case e.Heading && strings.HasPrefix(e.Text, "Round "):
				fmt.Fprintf(&b, "\n## %s\n\n", plain(e.Text))
			case e.Heading:
				fmt.Fprintf(&b, "\n**%s**\n\n", plain(e.Text))
			case e.Rule != "":
				fmt.Fprintf(&b, "- %s (%s)\n", plain(e.Text), plain(e.Rule))
			default:
				fmt.Fprintf(&b, "- %s\n", plain(e.Text))
			}
		}
	}
	return strings.ReplaceAll(b.String(), "\n\n\n", "\n\n")
}

func readLog(data []byte) ([]report.Entry, error) {
	entries := []report.Entry{}
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, damaged(err.Error())
	}
	return entries, nil
}
