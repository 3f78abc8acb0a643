package odds

import (
	"context"
	"math"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/report"
)

// Attacks returns the value that each attack is made with, if nothing comes between. A mean is rounded.
func (t *Turn) Attacks(ctx context.Context, defense combat.Choice) (values []int) {
	var b engine.Sandbox
	b.Copy(t.Attack)
	for n := int(t.Attack.Number); n == int(t.Attack.Number) || t.Whole && n <= b.AttacksInAll() && b.Carries(n, t.Cells); n++ {
		value := 0
		if byKey, sums := t.values(ctx, defense, n); len(sums) > 0 {
			value = int(math.Round(byKey[sums[0].Key]))
		}
		values = append(values, value)
	}
	return values
}

// values plays one of the turn's attacks with a log, for the sums of the attack and of its defense.
// Where a trait has dice in them, it does so for each way in which those fall, and gives the mean (T11).
func (t *Turn) values(ctx context.Context, defense combat.Choice, number int) (map[string]float64, []report.Sum) {
	var b engine.Sandbox
	dice := &figureDice{attack: &b.Attack}
	means, sums := map[string]float64{}, []report.Sum{}
	_ = dice.Each(ctx, func() { // the odds themselves have gone through these dice, and many more
		b.Log, b.Oracle = new(combat.Log), dice
		b.Copy(t.Attack)
		b.Made = number - 1
		b.AimNext()
		b.ChooseOffense(t)
		b.DefendWith(defense, engine.Defaults{})
		b.Resolve()
		chance, _ := dice.Weight()
		for i, sum := range keyedSums(b.Log) {
			means[sum.Key] += float64(chance * float64(sum.Total))
			if i == len(sums) {
				sums = append(sums, sum)
			} else if len(sum.Terms) > len(sums[i].Terms) { // an effect may count only with some of the dice
				sums[i] = sum
			}
		}
	})
	for i := range sums {
		key := sums[i].Key
		means[key] = math.Round(means[key]*1e9) / 1e9
		if hasDice(sums[i]) {
			sums[i].Mean = new(means[key])
		}
	}
	return means, sums
}

func keyedSums(log *combat.Log) (sums []report.Sum) {
	for _, entry := range log.Entries {
		if entry.Sum != nil && entry.Sum.Key != "" {
			sums = append(sums, *entry.Sum)
		}
	}
	return sums
}

func hasDice(sum report.Sum) bool {
	for _, term := range sum.Terms {
		if term.Dice != "" {
			return true
		}
	}
	return false
}

// figureDice is the [combat.Oracle] that goes through the totals in the figures of an attack and its defense,
// and gives all later questions their first answer.
type figureDice struct {
	Explorer
	attack *engine.Attack
}

func (*figureDice) Chance(yes, _ int) bool { return yes > 0 }
func (*figureDice) Pick(int) int           { return 0 }

func (d *figureDice) Total(hands combat.Hands) (total int) {
	if d.attack.IsRollingToMeet() {
		return d.Explorer.Total(hands)
	}
	for _, h := range hands {
		total += h.Times * h.Dice.Min()
	}
	return total
}
