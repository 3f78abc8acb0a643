package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of WebAssembly's binary format that joinData needs.
const (
	headerSize  = 8
	dataSection = 11
)

var (
	beforeOffset = []byte{0x00, 0x41} // a segment of memory 0, at i32.const
	afterOffset  = []byte{0x0b}       // end
)

var errUnknownLayout = errors.New("this release of Go writes the engine's data in an unknown way; use that of go.mod")

// joinData returns a module whose data is one segment. Go's linker cuts it into 100,000, to leave out the zeros.
// Zeros cost nothing once they are compressed, while the segments' addresses are a twentieth of the download.
func joinData(module []byte) ([]byte, error) {
	r := &reader{rest: module}
	joined := slices.Clone(r.take(headerSize))
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			memory, ok := memoryOf(section)
			r.failed = r.failed || !ok
			section = slices.Concat([]byte{1}, beforeOffset, []byte{0}, afterOffset, withSize(memory))
		}
		joined = slices.Concat(joined, []byte{byte(id)}, withSize(section))
	}
	if r.failed {
		return nil, errUnknownLayout
	}
	return joined, nil
}

// memoryOf returns the memory that a data section fills.
func memoryOf(section []byte) (memory []byte, ok bool) {
	r := &reader{rest: section}
	for left := r.number(); left > 0 && !r.failed; left-- {
		r.expect(beforeOffset)
		offset := r.number() // it is signed, but never below 0
		r.expect(afterOffset)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return memory, !r.failed && len(r.rest) == 0
}

func withSize(data []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
}

// A reader notes if anything is not as expected, and then gives nothing.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if r.failed || n < 0 || n > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) expect(want []byte) {
	if !bytes.Equal(r.take(len(want)), want) {
		r.failed = true
	}
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if r.failed || size <= 0 {
		r.failed = true
		return 0
	}
	r.take(size)
	return int(n)
}
