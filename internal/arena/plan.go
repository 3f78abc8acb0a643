package arena

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// A Plan is what a fighter means to do with their turn, outside a duel: a move, an action and its targets.
// A policy or a person gives it, [Fight.Check] says what is against it, and [Fight.Carry] carries it out.
type Plan struct {
	Preparation // counts only as the turn opens
	Move
	Action  Action
	Targets []int         // with no action, whom the move goes for, if anybody
	Using   combat.Choice // which of the actor's actions, for Use
	At      grid.Cell     // where its area is aimed on a map, which then says who the targets are
	Why     string        // a few words for the log, such as "to flank"
}

// A Preparation is how a fighter opens their turn.
// The stance and the choices are taken where the rules and the fighter's tactics offer them.
type Preparation struct {
	Kit    int32
	Stance combat.Choice
	Chosen [engine.MaxChoices]uint8 // for their traits' choices of the turn
}

// A Move is a walk, which comes before the action.
type Move struct {
	Path  []grid.Cell // on a map; a squeeze takes two steps, so its cell comes twice (G12)
	Close int         // cells towards the foes, with no map
}

// Cells returns how far the move goes.
func (m Move) Cells() int { return len(m.Path) + m.Close }

// An Action is what a plan does to its targets.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Attack          // with all the attacks that the turn has left
	Charge          // the move is part of it (G8)
	Throw           // the melee weapon in hand
	Use             // one of the actor's own (A4)
)

// reach returns how far the action carries, with a weapon of some reach.
func (a Action) reach(weapon combat.Reach) combat.Reach {
	if a == Throw && !weapon.Missile {
		return weapon.Hurled()
	}
	return weapon
}

// Target returns the plan's first target, or Nobody.
func (p *Plan) Target() int {
	if len(p.Targets) == 0 {
		return Nobody
	}
	return p.Targets[0]
}

// Only returns a list of one target, which the caller must not change.
func (f *Fight) Only(target int) []int { return f.everyone[target : target+1 : target+1] }

// Idle returns the plan that changes nothing.
func (f *Fight) Idle() Plan {
	actor := &f.Fighters[f.Actor]
	return Plan{Preparation: Preparation{Kit: actor.Kit, Stance: actor.Stance}}
}

// Choose implements [engine.Chooser] for the choices that open a turn. What the sheet's tactics set is not asked.
func (p *Preparation) Choose(_ *engine.Attack, q engine.Question) combat.Choice {
	wanted := p.Stance
	if q.Kind >= combat.FirstTrait {
		wanted = combat.Choice(p.Chosen[q.Kind-combat.FirstTrait])
	}
	if slices.Contains(q.Options, wanted) {
		return wanted
	}
	return q.Options[0]
}

// Carry carries out a plan for the actor, up to its first attack, which is a decision of its own.
// It asks no leave: that is for the caller, who may be a game master and overrule the check.
func (f *Fight) Carry(p *Plan) {
	who, actor := f.Actor, &f.Fighters[f.Actor]
	if p.Action != Use {
		f.Pursue(who, p.Target())
	}
	f.logReason(p)
	f.Action = p.Action
	f.Planned, f.Announced, f.Replans = true, false, false
	if f.Phase != Underway {
		f.prepare(&p.Preparation, p.Action != Use)
		if actor.Stance != p.Stance && f.System.Rooted.Has(actor.Stance) {
			return // their tactics have taken another stance than the plan's
		}
	}
	if p.Action == Charge && !f.System.Passive.Has(actor.Stance) {
		f.Charging = true
		f.log("G8", who, "charges")
	}
	if p.Cells() > 0 {
		f.walk(p.Move)
	}
	if p.Action == Use && (actor.Stance == p.Stance || !f.System.Passive.Has(actor.Stance)) {
		f.Declare(p.Using, p.Targets)
		if a := f.UnderWay(); a.HasArea && f.Map != nil {
			f.Aimed = f.Caught(f.Aimed[:0], a, new(f.Extent(a)), f.Position(who), p.At)
		}
	}
}

func (f *Fight) logReason(p *Plan) {
	switch {
	case f.Attack.Log == nil || p.Why == "":
	case p.Action == Use:
		f.log("A6", f.Actor, fmt.Sprintf("chooses %s, %s", f.ActionOf(&f.actorUnder(p).Status, p.Using).Name, p.Why))
	case p.Target() == Nobody && p.Cells() > 0:
		f.log("G11", f.Actor, "moves, "+p.Why)
	case p.Target() == Nobody:
		f.log("G6", f.Actor, "holds back, "+p.Why)
	default:
		f.log("G6", f.Actor, fmt.Sprintf("goes for %s, %s", f.Profiles[p.Target()].Name, p.Why))
	}
}

// prepare opens the turn. The choices for the turn wait, unless the actor attacks first.
func (f *Fight) prepare(p *Preparation, attacks bool) {
	actor := &f.Fighters[f.Actor]
	if p.Kit != actor.Kit {
		f.Rearm(&actor.Fighter, p.Kit)
		f.NoteRearming()
		if f.Attack.Log != nil {
			f.log("G9", f.Actor, "draws the "+f.WeaponName(&actor.Status))
		}
	}
	if p.Stance != actor.Stance && f.HasGuards() {
		f.chooseStance(p, f.Actor)
	}
	f.openTurn(p)
	if attacks {
		f.ChooseForTurn(p)
	}
}

// NoteRearming counts that the actor has changed weapons in this turn (G9).
func (f *Fight) NoteRearming() {
	f.Rearmed = true
	f.Hurried = f.IsHurried(0)
	f.noteActivity()
}

// IsHurried reports whether the actor has time for one attack only, if they walk so many more cells (G4, G9).
func (f *Fight) IsHurried(cells int) bool {
	return f.UsedWalk || f.Rearmed && f.System.Maneuvers || f.Walked+cells > 1 && !f.Charging
}

// walk takes the actor to the end of a move. The free attacks that it provokes catch them on the way (G4, G7).
func (f *Fight) walk(m Move) {
	who := f.Actor
	if f.Map == nil {
		f.Fighters[who].Closed += m.Close * grid.FeetPerCell
		f.log("G3", who, "closes in")
	} else {
		f.Provoked = f.provokedByWalk(f.Provoked, m.Path)
		if f.Walked == 0 {
			f.Origin = f.Position(who)
		}
		f.Put(who, m.Path[len(m.Path)-1])
		if f.IsSqueezed(who) {
			f.logMove("G12", who, "squeezes through to")
		} else {
			f.logMove("G4", who, "walks to")
		}
	}
	f.Walked += m.Cells()
	f.Hurried = f.IsHurried(0)
	f.noteActivity()
}

// Speed returns how many cells a fighter walks in a turn in which they also attack or act.
func (f *Fight) Speed(who int) int { return f.Attack.SpeedOf(who, &f.Fighters[who].Fighter) }

// Stride returns how many more cells the actor can walk, and still attack or act (G4).
func (f *Fight) Stride() int { return f.leftOf(f.UsableSpeed()) }

// DoubleStride returns how many more cells the actor can walk, if they do nothing else (G4).
func (f *Fight) DoubleStride() int { return f.leftOf(2 * f.UsableSpeed()) }

// UsableSpeed returns the actor's speed, within any limit that their policy keeps to.
func (f *Fight) UsableSpeed() int {
	if f.SpeedLimit > 0 {
		return min(f.Speed(f.Actor), f.SpeedLimit)
	}
	return f.Speed(f.Actor)
}

// leftOf returns what is left of a turn's walk. After an attack it is one step at most.
func (f *Fight) leftOf(cells int) int {
	switch {
	case f.Charging || f.UsedWalk:
		return 0
	case f.Attacked:
		cells = min(cells, 1)
	}
	return max(cells-f.Walked, 0)
}

// HasWalkedDouble reports whether the actor has walked too far to attack or act in this turn (G4).
func (f *Fight) HasWalkedDouble() bool {
	return f.Walked > 0 && !f.Charging && f.Walked > f.Speed(f.Actor)
}

// Armed returns a copy of the actor with one of their kits.
func (f *Fight) Armed(kit int32) engine.Fighter {
	armed := f.Fighters[f.Actor].Fighter
	if kit != armed.Kit {
		f.Rearm(&armed, kit)
	}
	return armed
}

// actorUnder returns the actor as a plan's preparation would leave them. It holds until the next call.
func (f *Fight) actorUnder(p *Plan) *engine.Fighter {
	actor := &f.Fighters[f.Actor].Fighter
	if f.Phase == Underway || p.Kit == actor.Kit && p.Stance == actor.Stance {
		return actor
	}
	f.readied = f.Armed(p.Kit)
	if f.System.StanceEachTurn {
		f.readied.Stance = p.Stance
	}
	return &f.readied
}

// paceUnder returns the actor's pace once a plan's move is made.
func (f *Fight) paceUnder(p *Plan) engine.Pace {
	draws := f.System.Maneuvers && f.Phase != Underway && p.Kit != f.Fighters[f.Actor].Kit
	if p.Action == Charge {
		return engine.Pace{Charging: true, Hurried: draws || f.Hurried}
	}
	return engine.Pace{Charging: f.Charging, Hurried: draws || f.IsHurried(p.Cells())}
}

// Trim takes the action off a plan whose move leaves the actor unable to take it, as when the way is long.
func (f *Fight) Trim(p *Plan) {
	hasTime := p.Action == Charge || p.Cells() <= f.Stride()
	if p.Action == NoAction || p.Action == Use || hasTime && f.canAct(p, f.actorUnder(p)) {
		return
	}
	p.Action = NoAction
	p.Move = p.Move.UpTo(f.DoubleStride())
}

// UpTo returns the first so many cells of the move.
func (m Move) UpTo(cells int) Move {
	if 0 < cells && cells < len(m.Path) && m.Path[cells] == m.Path[cells-1] {
		cells-- // half of a squeeze is none
	}
	return Move{m.Path[:min(len(m.Path), cells)], min(m.Close, cells)}
}
