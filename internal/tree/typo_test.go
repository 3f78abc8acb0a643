package tree_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/tree"
)

func TestASlipIsBlamedOnItsOwnLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"rules conan\nfighters:\n  - name: A\n", "line 1: a colon is missing"},
		{"rules: conan\nfighters\n  - name: A\n    hp: 3\n", "line 2: a colon is missing"},
		{"fighters:\n  - name: A\n    hp 3\n\n    str: 4\n", "line 3: a colon is missing"},
		{"fighters:\n  - name A\n    hp: 3\n", "line 2: a colon is missing"},
		{"fighters:\n    name: A\n    hp: 3\n    str: 4\n  - name: B\n", "line 2: a dash is missing"},
		{"fighters:\n  - name: A\n  name: B\n    hp: 3\n", "line 3: a dash is missing"},
	} {
		if _, err := tree.Parse(c.text, ""); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}
