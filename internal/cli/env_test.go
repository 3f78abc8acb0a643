package cli_test

import (
	"io"
	"os"
	"strings"
	"testing"
)

func TestACommandLineReadsAndWritesInItsOwnFolder(t *testing.T) {
	t.Parallel()
	env := ownFolder(t)
	for _, step := range []struct{ line, refusal string }{
		{"fight start conan", ""},
		{"fight export -o saved.json", ""},
		{"fight import saved.json --name again", ""},
		{"fight import saved.json --fight third", ""},
		{"fight show --fight third", ""},
		{"fight rest 0", "from 1 to"},
		{"fight export --sheet -o next.yaml", ""},
		{"compare next.yaml --vary *.hp=4,5 --svg chart.svg", ""},
		{"compare next.yaml --vary *.hp=4,5 --svg next.yaml", "which is being read"},
		{"import next.yaml -o next.yaml", "which is being read"},
		{"fight export -o fights.db", "a store of saved fights"},
	} {
		var printed strings.Builder
		status := env.Run(t.Context(), strings.Fields(step.line), nil, io.Discard, &printed)
		if (status == 0) != (step.refusal == "") || !strings.Contains(printed.String(), step.refusal) {
			t.Errorf("%s: exit status %d: %s", step.line, status, &printed)
		}
	}
	if files, err := os.ReadDir(env.Dir); err != nil || len(files) != 4 {
		t.Errorf("the folder has %v, %v", files, err)
	}
}
