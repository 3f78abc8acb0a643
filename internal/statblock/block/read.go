package block

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/statblock/draft"
)

// Read returns a fighter for each stat block of a text. It refuses all if one cannot be read.
func Read(text, file string, system *combat.System, layout Layout) ([]*draft.Draft, error) {
	passages, unreadable := layout.passagesOf(text, file)
	if unreadable != nil {
		return nil, unreadable[0]
	}
	if err := checkCount(passages, sheet.MaxFighters, file, system); err != nil {
		return nil, err
	}
	var drafts, passedOver []*draft.Draft
	var problems, harmless fault.List
	for n, p := range passages {
		d := layout.draft(p, n, file, system)
		why, isHarmless := errors.AsType[Harmless](d.Err())
		switch {
		case isHarmless:
			harmless.Add(d.At, "", "%s: %s", d.Name(), why)
			passedOver = append(passedOver, d)
		case d.Err() != nil:
			problems.Merge(d.At, fault.Within(d.Name(), d.Err()))
		default:
			drafts = append(drafts, d)
		}
	}
	if drafts == nil || problems.Count() > 0 {
		return nil, cmp.Or(problems.Err(), harmless.Err())
	}
	draft.TellApart(drafts)
	for _, d := range passedOver {
		drafts[0].PassOver(d.Name(), d.Err().Error())
	}
	return drafts, nil
}

// ReadEach returns a draft for each stat block of a bestiary, those that failed too,
// and why any text could not even be cut into blocks.
func ReadEach(
	ctx context.Context, progress func(float64), text, file string, system *combat.System, layout Layout,
) (drafts []*draft.Draft, unreadable []error, err error) {
	passages, unreadable := layout.passagesOf(text, file)
	if passages == nil && unreadable != nil {
		return nil, unreadable, nil
	}
	if err := checkCount(passages, sheet.MaxRoster, file, system); err != nil {
		return nil, nil, err
	}
	drafts, err = draft.Many(ctx, progress, len(passages), func(n int) *draft.Draft {
		return layout.draft(passages[n], n, file, system)
	})
	return drafts, unreadable, err
}

// passagesOf cuts a text into blocks. It leaves out what it cannot cut, and says why.
func (l Layout) passagesOf(text, file string) (passages []passage, unreadable []error) {
	texts := strings.Split(text, "\n")
	for i := range texts {
		if len(texts[i]) > maxBlock {
			texts[i] = ""
			unreadable = append(unreadable, fault.At(fault.Place{File: file, Line: i + 1},
				"a line is longer than the limit of %d characters; give the stat blocks alone", maxBlock))
		}
	}
	lines, tables := l.linesOf(strings.Join(texts, "\n"), file)
	passages = l.split(lines)
	assignParagraphs(passages)
	return passages, append(unreadable, tables...)
}

func checkCount(passages []passage, limit int, file string, system *combat.System) error {
	switch at := (fault.Place{File: file}); {
	case len(passages) == 0:
		return fault.At(at, "there is no %s stat block here, and no row of column names such as name and hp; "+
			"check the rule system", system.Name)
	case len(passages) > limit:
		return draft.TooMany(at, limit)
	}
	return nil
}

// draft reads the nth passage of a file.
func (l Layout) draft(p passage, n int, file string, system *combat.System) *draft.Draft {
	d := draft.New(system, cmp.Or(p.name, fmt.Sprintf("Fighter %d", n+1)))
	l.read(p, d, fault.Place{File: file, Line: p.number})
	return d
}
