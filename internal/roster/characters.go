package roster

import (
	_ "embed"
	"strconv"
	"sync"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

//go:embed characters.yaml
var charactersText string

var characters = sync.OnceValue(func() *tree.Node {
	root, err := tree.Parse(charactersText, "")
	if err != nil {
		panic(err) // a test reads the file
	}
	return root
})

// Characters returns a fighter of each of a system's classes, with the scores, gear and spells that suit a level.
func Characters(system string, level int) (fighters []*tree.Node) {
	for _, class := range characters().Get(system).Children() {
		f := tree.NewMap().Set("name", tree.NewText(spelling.Capital(class.Key)))
		f.Set("class", tree.NewText(class.Key)).Set("level", tree.NewInt(level))
		for _, gained := range class.Items {
			if from, _ := strconv.Atoi(gained.Key); from > level {
				break
			}
			for _, value := range gained.Items {
				f.Set(value.Key, value.Clone())
			}
		}
		fighters = append(fighters, f)
	}
	return fighters
}
