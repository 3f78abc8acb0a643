package fight

import (
	"example.com/riposte/internal/combat"
)

// overrule seats the fighters with changes that hold for one attack. The sheet that is saved stays as it is.
func (t *table) overrule(sets []string) error {
	if len(sets) == 0 {
		return nil
	}
	for _, set := range sets {
		if err := mayChange(t.firstKey(set)); err != nil {
			return err
		}
	}
	written, err := t.written.Apply("", sets)
	if err == nil {
		err = t.use(written)
	}
	if err == nil {
		t.redeclare(sets)
	}
	return err
}

// redeclare lets a change to the tactic for a lasting guard replace the guard that was declared.
func (t *table) redeclare(sets []string) {
	if t.System.StanceEachTurn {
		return
	}
	for _, set := range sets {
		target := t.targetOf(set)
		if key := t.written.Key(target); key == nil || key.Name != t.System.Stance.Name {
			continue
		}
		for who, name := range t.names {
			if target.Covers(name) {
				t.Fighters[who].Stance = t.Profiles[who].Status.Stance
			}
		}
	}
}

// liftOverrule takes back what was overruled for one attack, and keeps what the attack itself added.
func (t *table) liftOverrule(before []combat.Fighter, staged *combat.Status) {
	now, was := &t.X.D.Status, &before[t.X.Defender].Status
	for _, m := range t.System.Marks {
		m.Write(now, m.Read(was)+max(m.Read(now)-m.Read(staged), 0))
	}
	if !t.System.StanceEachTurn {
		for who := range t.Fighters {
			t.Fighters[who].Stance = before[who].Stance
		}
	}
}
