package fight

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store"
)

// Import saves an export as a new fight, under its own name unless one is given.
// It checks that each of its states can be opened.
func (s Service) Import(ctx context.Context, r io.Reader, name string) (*View, error) {
	in := &importer{draft: s.Draft()}
	defer in.draft.Discard(ctx)
	err := in.read(ctx, r)
	e := in.export
	switch {
	case e.Format == exportFormat && e.Version > Version:
		return nil, tooNew(e.Version)
	case err != nil:
		return nil, cmp.Or(ctx.Err(), err)
	case e.Format != exportFormat || e.Version < 1:
		return nil, fault.New("this is no exported fight, as it lacks its format and version; for a sheet, use %s",
			fault.Command("fight start", "a new fight"))
	case e.Head < 0 || e.Head >= in.count || e.Revision < 1 || e.Revision > 1<<40:
		return nil, damaged("its head or its revision is out of range")
	}
	if name, err = checkName(cmp.Or(name, e.Name)); err != nil {
		return nil, err
	}
	return showResult(in.draft.Save(ctx, store.Fight{Name: name, Revision: e.Revision, Number: e.Head}, false))
}

// An importer reads an export into a draft.
type importer struct {
	export  Export
	draft   *store.Draft
	count   int
	allowed io.LimitedReader // what the next value may take
	decoder *json.Decoder
}

func notAnExport(why error) error {
	return fault.New("this is no exported fight, or it is damaged (%v); make one with %s", why,
		fault.Command("fight export", "a fight's export"))
}

// asUTF8 undoes what an editor or a Windows shell has done to an export.
func asUTF8(r io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(r, spelling.MaxFile)
	whole, err := buffered.Peek(spelling.MaxFile)
	if err == io.EOF && !json.Valid(whole) {
		text, _ := spelling.Decode(whole) // what is no text is no export either
		return strings.NewReader(text)
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
}

func (in *importer) read(ctx context.Context, r io.Reader) error {
	in.allowed = io.LimitedReader{R: asUTF8(r), N: MaxChange}
	in.decoder = json.NewDecoder(&in.allowed)
	if err := in.expect('{'); err != nil {
		return err
	}
	e := &in.export
	fields := map[string]any{
		"format": &e.Format, "version": &e.Version, "name": &e.Name, "revision": &e.Revision, "head": &e.Head,
	}
	for in.decoder.More() {
		token, err := in.decoder.Token()
		if err != nil {
			return notAnExport(err)
		}
		switch key := strings.ToLower(fmt.Sprint(token)); {
		case key == "changes":
			err = in.readChanges(ctx)
		case fields[key] != nil:
			err = in.decode(fields[key])
		default:
			err = in.decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if err := in.expect('}'); err != nil {
		return err
	}
	rest, err := spelling.Read(io.MultiReader(in.decoder.Buffered(), &in.allowed))
	if err != nil || strings.TrimSpace(rest) != "" {
		return notAnExport(errors.New("more follows its end"))
	}
	return nil
}

func (in *importer) expect(bracket json.Delim) error {
	token, err := in.decoder.Token()
	if err != nil || token != bracket {
		return notAnExport(fmt.Errorf("a %v is missing", bracket))
	}
	return nil
}

func (in *importer) decode(value any) error {
	in.allowed.N = MaxChange
	err := in.decoder.Decode(value)
	switch {
	case err == nil:
		return nil
	case in.allowed.N == 0:
		return changeTooLarge()
	}
	return notAnExport(err)
}

func (in *importer) readChanges(ctx context.Context) error {
	if err := in.expect('['); err != nil {
		return err
	}
	for ; in.decoder.More(); in.count++ {
		var c store.Change
		if err := cmp.Or(ctx.Err(), in.decode(&c)); err != nil {
			return err
		}
		if _, err := show(store.Head{Change: c}); err != nil {
			return fault.Within(fmt.Sprintf("change %d", in.count), err)
		}
		c.Log, c.State = compact(c.Log), compact(c.State)
		if err := in.draft.Add(ctx, c); err != nil {
			return err
		}
	}
	return in.expect(']')
}

func compact(valid json.RawMessage) json.RawMessage {
	var b bytes.Buffer
	_ = json.Compact(&b, valid) // it has been parsed once
	return b.Bytes()
}
