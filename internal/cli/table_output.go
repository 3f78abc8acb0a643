package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
)

// A tableOutput gives an answer that is a table in the form that the flags ask for.
type tableOutput[T any] struct {
	*app
	draw     func(*screen, T)
	writeCSV func(io.Writer, T) error
	drawFile func(T) string // its chart or its report; nil if it has neither

	csv  bool
	file string
}

func (t *tableOutput[T]) declare(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&t.csv, "csv", false, "print CSV")
	if t.drawFile != nil {
		cmd.Flags().StringVar(&t.file, "svg", "", "also draw a chart in this `FILE`")
	}
}

// errNoResult says that a search was stopped with nothing to show.
var errNoResult = errors.New("stopped, with no result yet; fewer values or --trials give one sooner")

// run does the work, unless its answer could not be delivered, and delivers it.
func (t *tableOutput[T]) run(ctx context.Context, work func() (T, error)) error {
	if t.csv && t.json || t.file == "-" && (t.csv || t.json) {
		return fault.New("only one of --csv, --json and --svg - can have standard output")
	}
	if err := t.mayReplace(t.file); err != nil {
		return err
	}
	result, err := work()
	t.bar.clear()
	if err != nil && ctx.Err() != nil {
		return errNoResult
	}
	if err == nil && t.file != "" {
		err = t.write(t.file, text(t.drawFile(result)))
	}
	switch {
	case err != nil || t.file == "-":
		return err
	case t.csv:
		return t.writeCSV(t.out, result)
	}
	return answer(t.app, result, nil, t.draw)
}
