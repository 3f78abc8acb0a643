package arena

import "example.com/riposte/internal/engine"

// A Stage is a later part of a fight, which goes by another sheet, as when a spell has lapsed.
type Stage struct {
	*Encounter
	Round, Place int    // of the turn with which it begins
	Sample       *State // the moment on which the revision is shown, once it is made
	revision     engine.Revision
}

// NewStage returns the stage that begins with a turn. The two fights show one moment, without and with its change.
func NewStage(round, place int, before, after *Fight) *Stage {
	revision := engine.Revision{From: before.Cast, To: after.Cast}
	for who := range before.Fighters {
		revision.Before = append(revision.Before, before.Fighters[who].Fighter)
		revision.After = append(revision.After, after.Fighters[who].Fighter)
	}
	return &Stage{after.Encounter, round, place, after.Snapshot(), revision}
}

// HasCome reports whether a fight has reached a turn.
func (s *State) HasCome(round, place int) bool {
	return s.Round > round || s.Round == round && s.Place >= place
}

// TakeOver makes a fight of a stage's encounter go on from where one of the stage before has come to.
func (f *Fight) TakeOver(earlier *Fight, stage *Stage) {
	f.Restore(&earlier.State)
	f.Resolved = earlier.Resolved
	for who := range f.Fighters {
		stage.revision.Apply(who, &f.Fighters[who].Fighter)
	}
	f.Recount()
	f.Settle(func(who int) bool { return f.Space(who) > earlier.Space(who) }) // one who has grown makes way
	if !f.Decided() && !f.Fighters[f.Actor].IsUp() {
		f.EndTurn()
	}
}
