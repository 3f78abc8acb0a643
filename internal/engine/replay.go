package engine

import "example.com/riposte/internal/combat"

// This file lets a policy look ahead from the middle of an attack. A rule cannot be stopped and copied,
// so a sandbox plays the attack again from its start, with the dice and the answers so far.

// A recording holds how an attack with real dice has gone.
type recording struct {
	began   [2]Fighter
	tape    []int
	answers []combat.Choice // to the open choices after a roll
}

func (x *Attack) startRecording() {
	x.began = [2]Fighter{*x.attacker.fighter, *x.defender.fighter}
	x.tape, x.answers = x.tape[:0], x.answers[:0]
	x.Tape = &x.tape
}

// CopyStart sets the sandbox up with an attack that is under way, as it began.
func (b *Sandbox) CopyStart(from *Attack) {
	b.SetUp(from.cast, from.A.Who, &from.began[0], from.D.Who, &from.began[1], from.Circumstances)
	b.Offense, b.Defense = from.Offense, from.Defense
}

// A Replay is the [Chooser] that repeats an attack up to its present question, and gives that an answer.
// Any later question gets its first option.
type Replay struct{ answers, left []combat.Choice }

// Begin readies a sandbox for one run under an oracle, after [Sandbox.CopyStart].
func (r *Replay) Begin(b *Sandbox, from *Attack, answer combat.Choice) {
	r.answers = append(append(r.answers[:0], from.answers...), answer)
	r.left = r.answers
	b.Script, b.Reactor = from.tape, r
}

// Choose implements [Chooser].
func (r *Replay) Choose(_ *Attack, q Question) (answer combat.Choice) {
	if len(r.left) == 0 {
		return q.Options[0]
	}
	answer, r.left = r.left[0], r.left[1:]
	return answer
}
