package d20

import _ "embed"

var (
	//go:embed library.yaml
	feats string
	//go:embed monsters.yaml
	monsters string
	//go:embed wards.yaml
	wards string
	//go:embed conditions.yaml
	conditions string
)

// Library returns the files of the traits and marks that both systems have, and then a system's own.
func Library(own ...string) []string {
	return append([]string{feats, monsters, wards, conditions}, own...)
}
