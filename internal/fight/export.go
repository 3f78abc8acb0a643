package fight

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/store"
)

const exportFormat = "riposte-fight"

// MaxChange limits one change of a fight, in bytes. An export may hold any number of them.
const MaxChange = 256 << 20

// An Export is a whole fight, with all that can be undone and redone.
// It is written and read one change at a time, so Changes is never filled.
type Export struct {
	Format   string         `json:"format"`
	Version  int            `json:"version"`
	Name     string         `json:"name"`
	Revision int            `json:"revision"`
	Head     int            `json:"head" doc:"The index of the present. Later changes can be redone."`
	Changes  []store.Change `json:"changes,omitempty"`

	history *store.History
}

// Export returns a whole fight.
func (s Service) Export(ctx context.Context, name string) (*Export, error) {
	h, err := s.History(ctx, store.Ref{Name: name})
	if err != nil {
		return nil, err
	}
	return &Export{Format: exportFormat, Version: Version, Name: h.Name, Revision: h.Revision, Head: h.Number, history: h}, nil
}

// Stream writes the export as one line of JSON, with no line end. Indenting would double its size.
func (e *Export) Stream(ctx context.Context, w io.Writer) error {
	header, err := json.Marshal(e)
	if err != nil {
		return err
	}
	lead := strings.TrimSuffix(string(header), "}") + `,"changes":[`
	err = e.history.Each(ctx, e.history.Count, func(c store.Change) error {
		change, err := json.Marshal(c)
		if err == nil {
			_, err = fmt.Fprintf(w, "%s%s", lead, change)
		}
		lead = ","
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, "]}")
	}
	return err
}

func changeTooLarge() error {
	return fault.New("one change is over the limit of %d MB; split the fight", MaxChange>>20)
}
