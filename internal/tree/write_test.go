package tree_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/tree"
)

func TestACommentIsWrittenAtAnyDepth(t *testing.T) {
	const text = "a: {b: [{c: {d: 1, e: [2]}}], f: [3]}\n"
	for depth := range 5 {
		root, err := tree.Parse(text, "")
		if err != nil {
			t.Fatal(err)
		}
		n := root.Items[0]
		for range depth {
			n = n.Items[0]
		}
		n.Above, n.Beside = "# above", "# beside"
		written := root.YAML()
		again, err := tree.Parse(written, "")
		if err != nil || again.JSON() != root.JSON() {
			t.Errorf("depth %d: %v in\n%s", depth, err, written)
		}
		if !strings.Contains(written, "# above") || !strings.Contains(written, "# beside") {
			t.Errorf("depth %d: a comment is lost in\n%s", depth, written)
		}
	}
}
