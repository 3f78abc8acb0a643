package site

import "testing"

func TestJoinDataKeepsTheMemory(t *testing.T) {
	const (
		header = "\x00asm\x01\x00\x00\x00"
		other  = "\x01\x01\x00"
		cut    = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		whole  = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	)
	if got, err := joinData([]byte(header + other + cut + other)); string(got) != header+other+whole+other {
		t.Errorf("got %q, %v", got, err)
	}
	const passive = "\x0b\x04\x01\x01\x01a"
	for _, section := range []string{cut[:len(cut)-1], passive} {
		if _, err := joinData([]byte(header + section)); err == nil {
			t.Errorf("%q is not refused", section)
		}
	}
}
