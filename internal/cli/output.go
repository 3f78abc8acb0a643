package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
)

func isFile(output string) bool { return output != "" && output != "-" }

// mayReplace refuses an output that would destroy saved fights, or a file that the command has read.
func (a *app) mayReplace(path string) error {
	if !isFile(path) {
		return nil
	}
	if isDatabase(strings.TrimSuffix(a.path(path), "-journal")) {
		return fault.New("%s belongs to a store of saved fights, which this would destroy; give another name", path)
	}
	info, err := os.Stat(a.path(path))
	wasRead := func(input fs.FileInfo) bool { return os.SameFile(input, info) }
	if err == nil && info.Mode().IsRegular() && slices.ContainsFunc(a.inputs, wasRead) {
		return fault.New("this would overwrite %s, which is being read; give another name", path)
	}
	return nil
}

// isDatabase reports whether a file begins as those of SQLite do.
func isDatabase(path string) bool {
	const magic = "SQLite format 3\x00"
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	header := make([]byte, len(magic))
	_, err = io.ReadFull(f, header)
	return err == nil && string(header) == magic
}

// write sends output to a file, or to standard output for "" or "-".
func (a *app) write(path string, content func(io.Writer) error) error {
	if !isFile(path) {
		return content(a.out)
	}
	if err := a.mayReplace(path); err != nil {
		return err
	}
	path = a.path(path)
	old, err := os.Stat(path)
	if err != nil {
		old = nil
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil && old != nil && old.Mode().IsRegular() {
		return replaceFile(resolved, old, content)
	}
	if _, err := os.Lstat(path); err != nil {
		return replaceFile(path, nil, content)
	}
	f, err := os.Create(path) // a pipe, a device, or a link to nothing yet
	if err != nil {
		return fault.New("%v; choose another file", err)
	}
	return errors.Join(content(f), f.Close())
}

// replaceFile puts a new file in the place of any old one, with its mode, and only once it is whole.
func replaceFile(path string, old fs.FileInfo, content func(io.Writer) error) error {
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	f, err := os.Create(partial)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.New("%s cannot be written (%v); choose another place", path, pathErr.Err)
	} else if err != nil {
		return err
	}
	defer os.Remove(partial)
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err := errors.Join(content(f), f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// deliver writes a command's whole answer. If that goes to a file, --json still has an object to print.
func (a *app) deliver(path string, content func(io.Writer) error) error {
	if err := a.write(path, content); err != nil || !a.json || !isFile(path) {
		return err
	}
	return writeJSON(a.out, map[string]string{"written": path})
}

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}
