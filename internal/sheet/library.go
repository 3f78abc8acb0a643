package sheet

import (
	"io/fs"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// A Library is a campaign file, read once and offered to sheets that may read no file.
type Library struct {
	layers []*tree.Node
	read   map[string]*tree.Node
	// Sheets holds the library as each system that it suits sees it.
	Sheets []*Sheet
}

// OpenLibrary reads a campaign file. One that names no rules serves every system that it is valid for.
func OpenLibrary(files fs.FS, name string, systems []*combat.System) (*Library, error) {
	l := &loader{files: files, read: map[string]*tree.Node{}}
	top := tree.NewMap().Set("use", tree.NewText(name))
	lib := &Library{layers: l.campaigns(top, nil), read: l.read}
	var problems error
	for _, system := range systems {
		attempt := &loader{Checker: l.Checker, files: files, read: l.read}
		named, err := attempt.system(top, lib.layers, Source{Rules: system})
		if err != nil {
			return nil, err
		}
		if named != system {
			continue
		}
		s := new(Sheet)
		attempt.applyLayers(s, system, lib.layers)
		attempt.resolveRoster(s, true)
		s.checkRoster(&attempt.Checker)
		if err := attempt.Problems.Err(); err == nil {
			lib.Sheets = append(lib.Sheets, s)
		} else if problems == nil || len(err.Error()) < len(problems.Error()) {
			problems = err
		}
	}
	if len(lib.Sheets) == 0 {
		return nil, problems
	}
	return lib, nil
}

func (lib *Library) serves(system *combat.System) bool {
	return lib != nil && slices.ContainsFunc(lib.Sheets, func(s *Sheet) bool { return s.System == system })
}
