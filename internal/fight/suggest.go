package fight

import (
	"context"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// A Suggestion is what auto would do next, up to the first die.
type Suggestion struct {
	Fighter string   `json:"fighter"`
	Steps   []string `json:"steps"`
	Target  string   `json:"target,omitempty" doc:"Whom they attack or go for."`
	Action  string   `json:"action,omitempty" doc:"The one that they use (A4)."`
	Targets []string `json:"targets,omitempty" doc:"Those of the action."`
	At      string   `json:"at,omitempty" doc:"Where its area is aimed."`
	Why     string   `json:"why,omitempty"`
	Plan    string   `json:"plan,omitempty" doc:"That of their side (G11)."`
	Summary string   `json:"summary"`
}

// Suggest returns the turn that the actor's tactics and wits would play (G6). It changes nothing.
func (s Service) Suggest(ctx context.Context, name string) (*Suggestion, error) {
	t, err := s.table(ctx, name, nil)
	if err != nil {
		return nil, err
	}
	return t.suggest(ctx)
}

// Hint returns a suggestion in words, or "" if there is none that is quick to find.
func (s Service) Hint(ctx context.Context, name string) string {
	t, err := s.table(ctx, name, nil)
	if err != nil {
		return ""
	}
	return t.hint(ctx)
}

func (t *table) hint(ctx context.Context) string {
	if len(t.names) == 2 { // their whole duel must be solved, which can take a second
		return ""
	}
	suggestion, err := t.suggest(ctx)
	if err != nil {
		return ""
	}
	return suggestion.Summary
}

// A planWatcher is a policy that remembers its plan.
type planWatcher struct {
	arena.Policy
	plan arena.Plan
}

func (w *planWatcher) Plan(f *arena.Fight) *arena.Plan {
	w.plan = *w.Policy.Plan(f)
	return &w.plan
}

// decideUpToAttack makes the actor's decisions up to the dice of their next attack, and reports whether they have one.
// Free attacks are passed over, so that no die is rolled and none is given away.
func (t *table) decideUpToAttack() bool {
	for who, round := t.Actor, t.Round; t.Actor == who && t.Round == round && t.Fighters[who].IsUp(); {
		if t.Decide() && t.Attack.Occasion == combat.InTurn {
			return true
		}
		t.WalkOn()
	}
	return false
}

// suggest plays the actor's turn up to the first die. After that the table is in no state to keep.
func (t *table) suggest(ctx context.Context) (*Suggestion, error) {
	if t.over() {
		return nil, overError("no turn to suggest")
	}
	if w := t.record.Waiting; w != nil {
		return nil, w.refusal()
	}
	if s := t.waitingStrike(); s != nil {
		return (&Suggestion{Fighter: s.By, Steps: []string{"attack " + s.Targets[0]}, Target: s.Targets[0]}).withSummary(), nil
	}
	who := t.Actor
	before := t.Fighters[who].Fighter
	s := &Suggestion{Fighter: t.names[who], Steps: []string{"end the turn"}}
	if before.Fate != engine.Up {
		return s.withSummary(), nil
	}
	if unfit := t.Profiles[who].Unfit; unfit != nil {
		return nil, unfit
	}
	policy := t.policy(ctx)
	policy.adapt()
	s.Plan = t.planOf(t.SideOf[who], policy.orders)
	watcher := &planWatcher{Policy: policy}
	t.Policy = watcher
	couldAttack := t.AttacksLeft() > 0
	attacks := t.decideUpToAttack()
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}

	steps := t.describePreparations(who, &before)
	s.Target, s.Why = t.name(watcher.plan.Target()), watcher.plan.Why
	switch move := t.describeMove(who, &watcher.plan); {
	case t.Fighters[who].Fate == engine.Fled:
		steps = []string{"flee"}
	case attacks && t.Using != 0:
		steps = append(append(steps, move...), t.describeUse(s, &watcher.plan))
	case attacks:
		s.Target = t.names[t.Attack.D.Who]
		steps = append(append(steps, move...), t.describeAttack())
	case move != nil && s.Target != "":
		steps = append(steps, move[0]+" towards "+s.Target)
	default:
		steps, s.Target = append(steps, move...), ""
	}
	if steps != nil {
		s.Steps = steps
	}
	way := policy.orders.Of(who).Ground.Way
	if s.Why == "" && couldAttack && !attacks && (way == engine.Hold || way == engine.HoldCell) {
		s.Why = "to hold the ground that the plan gives"
	}
	return s.withSummary(), nil
}

func (s *Suggestion) withSummary() *Suggestion {
	s.Summary = spelling.List(s.Steps, "and")
	if s.Why != "" {
		s.Summary += ", " + s.Why
	}
	s.Summary += "."
	return s
}

// describePreparations words a fighter's change of weapon and of stance.
func (t *table) describePreparations(who int, before *engine.Fighter) (steps []string) {
	now, stance := &t.Fighters[who], t.System.Stance
	if now.Kit != before.Kit {
		steps = append(steps, "draw the "+t.WeaponName(&now.Status))
	}
	if now.Stance != before.Stance || t.System.Passive.Has(now.Stance) {
		steps = append(steps, "take the "+stance.Word(now.Stance)+" "+stance.Name)
	}
	return steps
}

// describeMove words how a fighter has moved, if they have.
func (t *table) describeMove(who int, plan *arena.Plan) []string {
	isCharge := plan.Action == arena.Charge
	switch {
	case plan.Cells() == 0:
		return nil
	case t.Map != nil && isCharge:
		return []string{"charge to " + t.Position(who).String()}
	case t.Map != nil:
		return []string{"walk to " + t.Position(who).String()}
	case isCharge:
		return []string{"charge"}
	}
	return []string{"close in"}
}

// describeUse words the action that has been declared, and enters it in a suggestion.
func (t *table) describeUse(s *Suggestion, plan *arena.Plan) string {
	a := t.UnderWay()
	s.Action, s.Targets = a.Name, t.namesOf(t.Aimed)
	words := "use " + a.Name
	if t.isAimed(a) {
		s.At = plan.At.String()
		words += " at " + s.At
	}
	if a.Target == trait.AtMe || s.Targets == nil {
		return words
	}
	return words + " on " + Listed(s.Targets, "and")
}

// describeAttack words the attack that has been decided, with the attacker's choices.
func (t *table) describeAttack() string {
	x, verb := &t.Attack, "attack "
	switch {
	case t.Action == arena.Throw:
		verb = "throw at "
	case x.Blow.Ranged:
		verb = "shoot at "
	}
	var choices []string
	for _, kind := range x.AttackersKinds() {
		decision, chosen := t.Decision(x.A.Status, kind), x.Offense
		if kind >= combat.FirstTrait {
			chosen = combat.Choice(x.A.Count(t.Chosen(kind)))
		}
		if chosen != 0 {
			choices = append(choices, decision.Word(chosen))
		}
	}
	if choices == nil {
		return verb + t.names[x.D.Who]
	}
	return verb + t.names[x.D.Who] + " with " + strings.Join(choices, " and ")
}
