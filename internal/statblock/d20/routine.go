package d20

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
)

// The grammar of what stands under a label such as Full Attack:
//
//	list    = routine { "or" routine }
//	routine = attack { ( "and" | "," | ";" ) attack }

// These are more than any creature has. They bound the work, as each attack is played through the rules.
const (
	maxPieces  = 60 // of one list
	maxAttacks = 12 // that differ, in a stat block
	maxRoutine = 24 // in a turn (T4)
)

// An Arsenal holds the attacks of a turn, and the other weapons.
type Arsenal struct {
	Routine []*Attack
	Spares  []*Attack

	harmless []*Attack // they deal no hit points, and are not played
}

// All returns the routine's attacks, and then the spares.
func (s Arsenal) All() []*Attack { return slices.Concat(s.Routine, s.Spares) }

// printed returns those that are not played too.
func (s Arsenal) printed() []*Attack { return slices.Concat(s.Routine, s.Spares, s.harmless) }

var (
	singleLabel = block.Label(`attacks?|atk`)
	rangedLabel = block.Label(`ranged(?: attacks?)?`)
	damageLabel = block.Label(`damage|dmg`)

	// attackLabels are in the order in which they are asked for the routine.
	attackLabels = []*block.Regexp{
		block.Label(`full\s+(?:attack|atk)s?`), block.Label(`melee(?: attacks?)?`), singleLabel, rangedLabel,
	}
)

func hasAttackLabel(line string) bool {
	return slices.ContainsFunc(attackLabels, func(label *block.Regexp) bool { return label.MatchString(line) })
}

// ReadAttacks reads a block's attacks. The first routine that deals hit points is the one that is played.
// If there is none, the block fails.
func ReadAttacks(b *block.Block) Arsenal {
	r := attackReader{Block: b}
	r.damages = damagesOf(r.listUnder(damageLabel))
	var lists []string
	for _, label := range attackLabels {
		lists = append(lists, r.listUnder(label))
	}
	for i, label := range attackLabels {
		if label == rangedLabel && r.arsenal.Routine == nil { // those for melee may have no label
			r.addAll(r.join(r.UnlabeledParts(unlabeledAttack)), nil)
		}
		r.addAll(lists[i], label)
	}
	switch {
	case r.arsenal.Routine != nil:
	case r.isHarmless && !r.isUnclear:
		b.Fail(block.Harmless("no attack that rolls to hit and deals hit points is printed"))
	default:
		b.Lacks("attack with its damage, such as Melee: longsword +6 (1d8+2)")
	}
	return r.arsenal
}

type attackReader struct {
	*block.Block
	damages []string // where they have a line of their own
	arsenal Arsenal

	isHarmless bool // something was understood, and deals no hit points
	isUnclear  bool // something was not
}

// bonusInBrackets is the start of the brackets in "bite (+7, 1d8+3)".
var bonusInBrackets = block.Pattern(`\( *([+-]\d+(?:/[+-]\d+)*(?: [\pL ]+)?)[,;] *(\d*d\d)`)

// unlabeledAttack has a bonus and then dice in brackets, which nothing else in a block has.
var unlabeledAttack = block.Pattern(`\A[^:]*[+-]\d+[\pL ]*\([^()]*\b\d*d\d`)

func (r *attackReader) listUnder(label *block.Regexp) string { return r.join(r.Parts(label)) }

// join returns parts of a block as one list, in which each is an alternative.
func (r *attackReader) join(parts []string) string {
	list := ""
	for _, part := range parts {
		r.CheckFiguresIn(withoutAsides(part))
		if list != "" && !block.EndsOpen.MatchString(list) {
			list += " or"
		}
		list += " " + bonusInBrackets.ReplaceAllString(part, " $1 ($2")
	}
	return list
}

// addAll takes the routines of a list. The one that is marked as in hand goes first.
func (r *attackReader) addAll(list string, label *block.Regexp) {
	routines := r.routinesIn(list, label == rangedLabel)
	isInHand := func(routine []*Attack) bool { return routine != nil && routine[0].isInHand }
	if i := slices.IndexFunc(routines, isInHand); i > 0 {
		routines = slices.Concat(routines[i:i+1], routines[:i], routines[i+1:])
	}
	hasFullAttack := r.arsenal.Routine != nil
	for _, routine := range routines {
		for _, a := range routine {
			a.isOnlyTheFirst = hasFullAttack && label == singleLabel && len(a.bonuses) == 1 && !a.isNatural()
		}
		r.add(routine, label == singleLabel)
	}
}

func (r *attackReader) routinesIn(list string, isRanged bool) [][]*Attack {
	var routines [][]*Attack
	for place, p := range attackPieces(list) {
		a := r.read(p.text, place, isRanged)
		if routines == nil || p.isAlternative || r.standsApart(a, p.joint, routines[len(routines)-1]) {
			routines = append(routines, nil)
		}
		if a != nil {
			routines[len(routines)-1] = append(routines[len(routines)-1], a)
		}
	}
	return routines
}

// standsApart reports whether an attack is an alternative to a routine, though no "or" says so.
// Without an "and", only natural weapons are sure to go with others.
func (r *attackReader) standsApart(a *Attack, joint string, routine []*Attack) bool {
	if a == nil || routine == nil || saysAnd.MatchString(joint) {
		return false
	}
	last := routine[len(routine)-1]
	isApart := a.isRanged != last.isRanged || !strings.Contains(joint, ",") && !a.isNatural()
	switch {
	case isApart && a.isRanged == last.isRanged:
		r.Note("Assumed that %s is used in place of %s, and not beside it.", a.title(), last.title())
	case !isApart && joint == "":
		r.Note("Assumed that %s is used in the same turn as %s.", a.title(), last.title())
	}
	return isApart
}

var saysAnd = block.Pattern(`and|&`)

// noAttackRoll is what a swarm has in place of an attack.
var noAttackRoll = block.Pattern(`\A(swarm|troop)\b[^+]*\(`)

// read returns an attack with its weapon, or nil if the text has none that deals hit points.
func (r *attackReader) read(text string, place int, isRanged bool) *Attack {
	a := parseAttack(r.Draft, text)
	switch {
	case spelling.IsNone(strings.Trim(block.WithoutBrackets(text), " .")):
		r.isHarmless = true
		return nil
	case noAttackRoll.MatchString(text):
		r.isHarmless = true
		r.LeaveOut(strings.ToLower(block.WithoutBrackets(text)))
		return nil
	case a == nil:
		r.isUnclear = true
		r.Note("Not understood as an attack: %s", text)
		return nil
	}
	a.isRanged = a.isRanged || isRanged
	if !anyRoll.MatchString(a.details) && r.damages != nil {
		a.details = damageOf(a, r.damages, place) + " " + a.details
	}
	if !spelling.HasLetters(a.details) && slices.ContainsFunc(r.arsenal.All(), a.hasWeaponOf) {
		return nil // the full attack has it, with its damage
	}
	hasEffect := spelling.HasLetters(a.details) || a.isRanged || a.isTouch
	if a.makeWeapon(r.Draft) {
		return a
	}
	if hasEffect {
		r.isHarmless = true
		r.arsenal.harmless = append(r.arsenal.harmless, a)
	} else {
		r.isUnclear = true
		r.Note("Not used, as it has no damage: %s", text)
	}
	return nil
}

// add takes a routine as the fighter's own, or its weapons as spares.
func (r *attackReader) add(routine []*Attack, isSingle bool) {
	if isSingle && len(r.arsenal.Routine) == 1 && len(routine) > 1 &&
		r.arsenal.Routine[0].printed == routine[0].printed {
		r.arsenal.Routine = nil // a full attack that is labelled as a second Attack
	}
	isFirst := r.arsenal.Routine == nil
	for _, a := range routine {
		known := r.arsenal.All()
		same := slices.IndexFunc(known, a.hasWeaponOf)
		switch {
		case !isFirst && same >= 0:
			if !isSingle && !a.isPartOf(known[same]) {
				r.Unused(a.printed)
			}
		case len(known) >= maxAttacks:
			r.Note("Not used: the attacks after the first %d.", maxAttacks)
		case isFirst:
			r.arsenal.Routine = append(r.arsenal.Routine, a)
		default:
			r.arsenal.Spares = append(r.arsenal.Spares, a)
		}
	}
}

func (a *Attack) hasWeaponOf(other *Attack) bool {
	return singular(a.name) == singular(other.name) && a.isRanged == other.isRanged
}

func (a *Attack) isPartOf(full *Attack) bool {
	return a.bonuses[0] == full.bonuses[0] && len(a.bonuses) <= len(full.bonuses) &&
		a.printedDamage() == full.printedDamage()
}
