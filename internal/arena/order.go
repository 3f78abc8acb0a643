package arena

import (
	"cmp"
	"slices"
)

// RollOrder orders the fighters once (G1), with first, unless Nobody, in front.
func (f *Fight) RollOrder(first int) {
	if first == Nobody || len(f.Order) > 2 {
		f.rollInitiative()
	}
	if at := slices.Index(f.Order, first); at > 0 {
		copy(f.Order[1:], f.Order[:at])
		f.Order[0] = first
	}
}

func (f *Fight) rollInitiative() {
	for who := range f.Fighters {
		init := f.Profiles[who].Initiative
		f.scores[who] = init.Bonus
		if init.Die > 0 {
			if f.Attack.Log != nil {
				f.Attack.Log.Attacker = f.Profiles[who].Name
			}
			die := f.Attack.Roll(f.System.TurnRule, "{A}'s initiative", init.Die)
			f.scores[who] += f.Attack.Face(&die)
		}
	}
	sooner := func(a, b int) int {
		return cmp.Or(f.scores[b]-f.scores[a], f.Profiles[b].Initiative.Tie-f.Profiles[a].Initiative.Tie)
	}
	slices.SortStableFunc(f.Order, sooner)
	for i, tied := 1, 0; i < len(f.Order); i++ {
		if sooner(f.Order[tied], f.Order[i]) != 0 {
			tied = i
			continue
		}
		j := tied + f.Attack.Lot(i-tied+1)
		f.Order[i], f.Order[j] = f.Order[j], f.Order[i]
	}
}
