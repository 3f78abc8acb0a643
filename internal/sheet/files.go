package sheet

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const (
	maxFiles = 1000
	maxBytes = 8 * spelling.MaxFile // of all the files of one sheet
	longFile = 50_000               // bytes, from which a file's roster is read as it is needed
	maxLinks = 50_000               // includes followed for one sheet
)

// A loader follows use and include.
type loader struct {
	schema.Checker
	files    fs.FS
	read     map[string]*tree.Node // the files by path; nil for one that could not be read
	known    map[string]*tree.Node // those of a library
	links    int                   // how many have been followed
	bytes    int
	allBytes int // with the long rosters, which bytes leaves out
	roster   ownRoster
}

// file returns the file that ref names, relative to the file in which ref stands.
// It returns nil after noting why it cannot.
func (l *loader) file(ref *tree.Node, chain []string) (root *tree.Node, name string) {
	name = pathOf(ref)
	if !l.follow(ref, name, chain) {
		return nil, name
	}
	if root, ok := l.read[name]; ok {
		return root, name
	}
	if root := l.known[name]; root != nil && l.known[ref.At.File] != nil {
		return root, name
	}
	root, err := l.parse(name)
	if err == nil && !root.Is(tree.Map) {
		root, err = nil, fault.New("%s holds no keys and values", name)
	}
	l.Problems.Merge(ref.At, err)
	l.read[name] = root
	return root, name
}

func pathOf(ref *tree.Node) string {
	name := strings.ReplaceAll(ref.Text, `\`, "/")
	if path.IsAbs(name) || onDrive(name) {
		return name
	}
	return path.Join(path.Dir(ref.At.File), name)
}

// isFile reports whether ref names a file rather than a fighter: it looks like a path, or there is such a file.
func (l *loader) isFile(ref *tree.Node) bool {
	if strings.ContainsAny(ref.Text, `./\`) || l.known[pathOf(ref)] != nil {
		return true
	}
	if l.files == nil {
		return false
	}
	info, err := fs.Stat(l.files, pathOf(ref))
	return err == nil && !info.IsDir()
}

// lacksAFile reports whether a file could not be read. That has been noted, and may be why a name is unknown.
func (l *loader) lacksAFile() bool { return slices.Contains(slices.Collect(maps.Values(l.read)), nil) }

// onDrive reports whether a path starts with a Windows drive, as C:/rpg does.
func onDrive(name string) bool { return len(name) > 2 && name[1:3] == ":/" }

// follow reports whether one more link can be followed.
func (l *loader) follow(ref *tree.Node, name string, chain []string) bool {
	l.links++
	switch {
	case slices.Contains(chain, name):
		l.Problems.Add(ref.At, "", "%s includes itself (%s); break the circle",
			name, strings.Join(append(chain, name), " → "))
	case len(chain) > tree.MaxDepth:
		l.Problems.Add(ref.At, "", "includes are nested deeper than the limit of %d; flatten them", tree.MaxDepth)
	case l.links > maxLinks:
		l.Problems.Add(ref.At, "", "more than the limit of %d includes; use fewer", maxLinks)
	default:
		return true
	}
	return false
}

func (l *loader) parse(name string) (*tree.Node, error) {
	switch {
	case l.files == nil:
		return nil, fault.New("%s cannot be read, as this sheet may read no file; paste its content in", name)
	case len(l.read) >= maxFiles || l.bytes > maxBytes:
		return nil, fault.New("the sheet reads more than the limit of %d files or 8 MB; include fewer", maxFiles)
	case l.allBytes > spelling.MaxBestiary:
		return nil, fault.New("the sheet reads more than the limit of 32 MB of rosters; use fewer")
	}
	text, err := ReadFile(l.files, name, spelling.ReadBestiary)
	if err != nil {
		return nil, err
	}
	return l.parseText(text, name)
}

func (l *loader) parseText(text, name string) (*tree.Node, error) {
	l.allBytes += len(text)
	text = spelling.Unfence(text)
	cut := cutRoster(text, name)
	if cut != nil {
		text = cut.Rest
	}
	if len(text) > spelling.MaxFile {
		return nil, fault.New("%s is over the limit of 1 MB; split it. "+
			"Only a roster may be longer, with a - before each fighter", cmp.Or(name, "this"))
	}
	l.bytes += len(text)
	root, err := tree.Parse(text, name)
	if list := root.Get("roster"); list != nil && cut != nil {
		list.Kind, list.Items = tree.List, cut.Items
	}
	return root, err
}

// cutRoster leaves the fighters of a long file unread, or returns nil for a file that is to be read whole.
func cutRoster(text, name string) *tree.Cut {
	if len(text) < longFile || len(text) <= spelling.MaxFile && tree.HasAnchor(text) {
		return nil
	}
	return tree.CutList(text, name, "roster")
}

// ReadFile returns the text of a file, however it was saved, by one of the readers in [spelling].
func ReadFile(files fs.FS, name string, read func(io.Reader) (string, error)) (string, error) {
	f, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fault.New("there is no file %s; check its name and folder", name)
	}
	var text string
	if err == nil {
		defer f.Close()
		text, err = read(f)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fault.New("%s cannot be read: %v", name, err)
	}
	return text, nil
}
