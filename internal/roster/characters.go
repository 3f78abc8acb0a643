package roster

import (
	"strconv"
	"sync"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

var characters = sync.OnceValue(func() *tree.Node { return readFile("characters") })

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
