package fight

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store"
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
	for _, c := range history.Changes[:history.Head+1] {
		entries, err := readLog(c.Log)
		if err != nil {
			return nil, err
		}
		log.Changes = append(log.Changes, LogEntry{c.Command, entries})
	}
	return log, nil
}

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|&~!]")

// Markdown returns the log for a campaign's notes.
func (l *Log) Markdown() string {
	plain := func(s string) string {
		return markup.ReplaceAllString(strings.ReplaceAll(spelling.Safe(s), "\n", " "), `\$0`)
	}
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

const exportFormat = "riposte-fight"

// MaxExport limits the size of an export that is imported, in bytes.
const MaxExport = 256 << 20

// An Export is a whole fight, with all that can be undone and redone.
type Export struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	store.History
}

// Export returns a whole fight.
func (s Service) Export(ctx context.Context, name string) (*Export, error) {
	history, err := s.History(ctx, store.Ref{Name: name})
	return &Export{exportFormat, Version, history}, err
}

// Write writes the export as JSON, with no indenting, as a long fight would double in size.
func (e *Export) Write(w io.Writer) error { return json.NewEncoder(w).Encode(e) }

// ReadExport reads an export, and checks that each of its states can be opened.
func ReadExport(r io.Reader) (*Export, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxExport+1))
	if err != nil {
		return nil, fault.New("the export cannot be read: %v", err)
	}
	if len(data) > MaxExport {
		return nil, fault.New("the export is over the limit of %d MB", MaxExport>>20)
	}
	if !json.Valid(data) { // it may have been through an editor, or a Windows shell
		text, _ := spelling.Decode(data)
		data = []byte(text)
	}
	e := new(Export)
	switch err := json.Unmarshal(data, e); {
	case e.Format == exportFormat && e.Version > Version:
		return nil, tooNew(e.Version)
	case err != nil:
		return nil, fault.New("this is no exported fight, or it is damaged (%v); make one with `riposte fight export`", err)
	case e.Format != exportFormat || e.Version < 1:
		return nil, fault.New("this is no exported fight, as it lacks its format and version; for a sheet, use `riposte fight start`")
	case e.Head < 0 || e.Head >= len(e.Changes) || e.Revision < 1 || e.Revision > 1<<40:
		return nil, damaged("its head or its revision is out of range")
	}
	for i := range e.Changes {
		c := &e.Changes[i]
		if _, err := show(store.Head{Change: *c}); err != nil {
			return nil, fault.Within(fmt.Sprintf("change %d", i), err)
		}
		c.Log, c.State = compact(c.Log), compact(c.State)
	}
	return e, nil
}

func compact(valid json.RawMessage) json.RawMessage {
	var b bytes.Buffer
	_ = json.Compact(&b, valid) // it has been parsed once
	return b.Bytes()
}

// Import saves an export as a new fight, under its own name unless one is given.
func (s Service) Import(ctx context.Context, e *Export, name string) (*View, error) {
	history := e.History
	var err error
	if history.Name, err = checkName(cmp.Or(name, history.Name)); err != nil {
		return nil, err
	}
	return shown(s.Create(ctx, history, false))
}
