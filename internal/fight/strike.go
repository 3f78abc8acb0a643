package fight

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
)

// This file has the strike that an attack has earned (T6), where it waits for people to choose its target and defense.

// A Strike is one more attack that a trait gives, such as a cleave. The next attack command makes it.
type Strike struct {
	By      string   `json:"by"`
	Targets []string `json:"targets" doc:"Whom it can be at. Auto takes the first."`
	After   string   `json:"after" doc:"What came of the attack that earned it."`
}

// keepStrike records the strike that waits, if one does, with all whom it can be at.
func (t *table) keepStrike(after string) {
	if !t.Next.Waiting {
		return
	}
	by, at, number := int(t.Next.By), int(t.Next.At), int(t.Next.Number)
	kept := &storedStrike{Strike{t.names[by], []string{t.names[at]}, after}, number, t.Next.Repeats}
	parties := []int{t.Attack.A.Who, t.Attack.D.Who}
	if isAtAnother := !slices.Contains(parties, at); isAtAnother {
		for _, foe := range t.FoesOf(by) {
			if foe != at && !slices.Contains(parties, foe) && t.CanReach(by, foe, t.Reach(by, number)) {
				kept.Targets = append(kept.Targets, t.names[foe])
			}
		}
	}
	t.record.Turn.Strike = kept
}

// readStrike lets a stored strike wait, unless the game master has taken its maker or all its targets out.
func (t *table) readStrike(s *storedStrike) {
	if s == nil {
		return
	}
	isGone := func(name string) bool { return t.index(name) == arena.Nobody || !t.Fighters[t.index(name)].IsUp() }
	s.Targets = slices.DeleteFunc(s.Targets, func(name string) bool { return isGone(name) || name == s.By })
	if isGone(s.By) || len(s.Targets) == 0 {
		return
	}
	by, at := t.index(s.By), t.index(s.Targets[0])
	number := max(min(s.Number, t.AttacksOf(by)), 1)
	t.Next = engine.Strike{By: int16(by), At: int16(at), Number: int16(number), Waiting: true, Repeats: s.Repeats}
}

// waitingStrike returns the strike that waits, or nil.
func (t *table) waitingStrike() *Strike {
	if !t.Next.Waiting || t.over() {
		return nil
	}
	return &t.record.Turn.Strike.Strike
}

// isStrike reports whether a command is for the strike that waits.
func (t *table) isStrike(c Command) bool {
	s := t.waitingStrike()
	isPlain := !c.Free && !c.Throw && !c.Charge && c.Move == ""
	return s != nil && isPlain && (c.Attacker == "" || spelling.Same(c.Attacker, s.By))
}

// refuseIfStrikeWaits refuses to go on while a strike waits. If that is forced, the strike is lost.
func (t *table) refuseIfStrikeWaits() error {
	s := t.waitingStrike()
	if s == nil {
		return nil
	}
	t.Next = engine.Strike{}
	return t.refuseUnlessForced(objection("T6", "%s's extra attack comes first", s.By))
}

func (t *table) aimStrike(target int) error {
	s := t.waitingStrike()
	if !slices.Contains(s.Targets, t.names[target]) {
		why := objection("T6", "%s's extra attack is at %s", s.By, spelling.List(s.Targets, "or"))
		if err := t.refuseUnlessForced(why); err != nil {
			return err
		}
	}
	t.Aim(combat.Triggered, int(t.Next.By), target, int(t.Next.Number)).Repeated = t.Next.Repeats
	return nil
}
