package fight

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

// sayFreeAttacks says who may make one on the actor, of those after the first so many (G7).
func (t *table) sayFreeAttacks(known int) {
	for _, free := range t.Provoked[known:] {
		t.say("G7", "%s may make a free attack on %s first", t.names[free.By], t.names[t.Actor])
	}
}

// openFreeAttacks returns those who may still make one on the actor.
func (t *table) openFreeAttacks() (names []string) {
	for i := range t.Provoked {
		if free := &t.Provoked[i]; t.IsOpen(free) && !slices.Contains(names, t.names[free.By]) {
			names = append(names, t.names[free.By])
		}
	}
	return names
}

// forgoFreeAttacks closes those that nobody has made, and says so.
func (t *table) forgoFreeAttacks() {
	for _, name := range t.openFreeAttacks() {
		t.sayPassedUp(name)
	}
	for i := range t.Provoked {
		t.Provoked[i].Made = true
	}
}

func (t *table) sayPassedUp(name string) {
	t.say("G7", "%s does not take the free attack on %s", name, t.names[t.Actor])
}

// passesUp reports whether a fighter lets a free attack on the actor go (G7). One who is not asked takes it.
func (t *table) passesUp(by int) bool {
	name, actor := t.names[by], t.names[t.Actor]
	q := &Question{Kind: analysis.AboutFreeAttack, Fighter: name, About: actor, Options: analysis.NoOrYes}
	q.Known, q.Text = actor+" provokes a free attack.", fmt.Sprintf("Does %s take it?", name)
	if a := t.UnderWay(); a != nil && a.Provokes && !t.Provoking {
		q.Known = fmt.Sprintf("%s is about to use %s, which provokes a free attack.", actor, a.Name)
	}
	isWanted := t.asker.prompt != nil || t.SideOf[by] == t.asker.side
	takes, isAnswered := t.asker.answerTo(&t.Attack, q, isWanted, func() int { return 1 })
	if isAnswered && takes == 0 {
		t.sayPassedUp(name)
		return true
	}
	return false
}

func (t *table) aimFree(attacker, target int) error {
	free := &arena.FreeAttack{By: attacker, Occasion: combat.AtMover, At: t.Position(target)}
	i := slices.IndexFunc(t.Provoked, func(a arena.FreeAttack) bool { return a.By == attacker && !a.Made })
	isProvoked := i >= 0 && target == t.Actor
	if isProvoked {
		free = &t.Provoked[i]
	}
	if err := t.refuseUnlessForced(t.unlessDistanceIsSet(t.CheckFreeAttack(attacker, target, isProvoked))...); err != nil {
		return err
	}
	t.AimFreeAttack(free, target)
	return nil
}

// makeFreeAttacks makes those on the actor that came after the first so many (G7). A command's dice are not for them.
func (t *table) makeFreeAttacks(ctx context.Context, known int, c Command) error {
	for i := known; i < len(t.Provoked); i++ {
		free := &t.Provoked[i]
		if !t.IsOpen(free) || t.passesUp(free.By) {
			free.Made = true
			continue
		}
		t.takeDice(Command{Ask: c.Ask})
		t.AimFreeAttack(free, t.Actor).Prepare()
		_, err := analysis.Resolve(ctx, t.Fight, analysis.Blow{Chooser: t.chooser(ctx)})
		if err = cmp.Or(err, t.closeDice()); err != nil {
			return err
		}
	}
	return t.closeDice()
}
