package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func drawFights(s *screen, list *fight.List) {
	if len(list.Fights) == 0 {
		s.para(plain, "There is no saved fight. Begin one with `riposte fight start SHEET`.")
		return
	}
	rows := [][]cell{cells(faint, "fight", "rules", "round", "turn", "revision")}
	for _, f := range list.Fights {
		if f.Over {
			f.Turn = "(over)"
		}
		rows = append(rows, cells(plain, f.Fight, f.Rules, strconv.Itoa(f.Round), f.Turn, strconv.Itoa(f.Revision)))
	}
	s.table(rows, 0, 1, 3)
}

func drawDeleted(s *screen, d fight.Deleted) { s.para(plain, "Deleted %s.", d.Deleted) }

func drawHistory(s *screen, log *fight.Log) {
	for _, c := range log.Changes {
		drawLog(s, c.Log)
	}
}

func drawChange(s *screen, v *fight.View) {
	drawDone(s, v)
	drawNext(s, v)
}

// drawDone writes the last change's log, but for a closing heading: drawNext says whose turn it is, or who has won.
func drawDone(s *screen, v *fight.View) {
	log := v.Log
	if last := len(log) - 1; last >= 0 && log[last].Heading {
		log = log[:last]
	}
	drawLog(s, log)
	if v.Result != nil {
		drawNotes(s, v.Result.Notes, nil)
	}
}

// drawChangeAndGround also shows who is still there, and where.
func drawChangeAndGround(s *screen, v *fight.View) {
	if v.Question != nil { // the hit points are still those from before the blow
		drawChange(s, v)
		return
	}
	drawDone(s, v)
	s.gap()
	drawMap(s, v)
	var key []string
	for i, token := range tokens(v) {
		f := v.Fighters[i]
		if !isPresent(f) && !isDown(f) {
			continue
		}
		entry := fmt.Sprintf("%s %d/%d", f.Name, f.HP, f.MaxHP)
		if v.Map != nil {
			entry = token.text + " " + entry
		}
		key = append(key, unbroken(entry))
	}
	s.para(faint, "%s", strings.Join(key, ", "))
	drawNext(s, v)
}

func isPresent(f fight.Combatant) bool { return !f.Out && !f.Fled && !f.Coming }

func isDown(f fight.Combatant) bool { return f.Out && !f.Dead }

func drawSuggestion(s *screen, suggestion *fight.Suggestion) {
	s.para(plain, "%s: %s", suggestion.Fighter, suggestion.Summary)
	if suggestion.Plan != "" {
		s.hang(cell{"The plan: ", faint}, cell{suggestion.Plan, plain})
	}
}

func drawChangeAndFight(s *screen, v *fight.View) {
	drawLog(s, slices.DeleteFunc(slices.Clone(v.Log), func(e report.Entry) bool { return e.Heading }))
	s.gap()
	drawFight(s, v)
}

func drawFight(s *screen, v *fight.View) {
	s.para(bold, "%s (%s): round %d, revision %d", v.Fight, v.Rules, v.Round, v.Revision)
	drawMap(s, v)
	s.gap()
	all := tokens(v)
	var rows [][]cell
	for _, name := range v.Order {
		i := slices.IndexFunc(v.Fighters, func(f fight.Combatant) bool { return f.Name == name })
		f := v.Fighters[i]
		pointer, style := "", plain
		if f.Name == v.Turn && !v.Over {
			pointer, style = ">", bold
		}
		if !isPresent(f) {
			style = faint
		}
		figures := cells(style, f.Name, fmt.Sprintf("%d/%d", f.HP, f.MaxHP), describeState(v, f))
		rows = append(rows, append([]cell{{pointer, bold}, all[i]}, figures...))
	}
	s.table(rows, 0, 1, 2, 4)
	for _, effect := range v.Effects {
		s.para(faint, "%s", effect)
	}
	drawNext(s, v)
}

// describeState says how a fighter stands, and with what.
func describeState(v *fight.View, f fight.Combatant) string {
	switch {
	case f.Dead:
		return "dead"
	case f.Out:
		return describeFallen(f)
	case f.Fled:
		return "fled"
	}
	var standing []string
	for _, condition := range f.Conditions {
		standing = append(standing, words(condition))
	}
	if f.Stance != "" {
		standing = slices.Insert(standing, 0, v.StanceName+" "+f.Stance)
	}
	var wounds []string
	for _, l := range f.Locations {
		if l.HP < l.MaxHP {
			wounds = append(wounds, unbroken(fmt.Sprintf("%s %d/%d", l.Name, l.HP, l.MaxHP)))
		}
	}
	var gear []string
	for _, item := range f.Gear {
		gear = append(gear, unbroken(item))
	}
	if f.Spares != nil {
		gear = append(gear, "spare "+spelling.List(f.Spares, "and"))
	}
	var pools []string
	for _, name := range slices.Sorted(maps.Keys(f.Pools)) {
		pools = append(pools, unbroken(fmt.Sprintf("%s %d", name, f.Pools[name])))
	}
	var parts []string
	for _, part := range [][]string{standing, wounds, pools, gear} {
		parts = append(parts, strings.Join(part, ", "))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// describeFallen says how one who is out stands, and where a healer finds them (A8).
func describeFallen(f fight.Combatant) string {
	text := "out"
	switch {
	case f.Dying:
		text += ", dying"
	case slices.Contains(f.Conditions, "stable"):
		text += ", stable"
	}
	if f.Position != nil {
		text += fmt.Sprintf(", at %d,%d", f.Position[0], f.Position[1])
	}
	return text
}

// drawNext says what can be done next.
func drawNext(s *screen, v *fight.View) {
	s.gap()
	if v.Over {
		if v.Winner != "" {
			s.para(good, "The fight is over. Winner: %s.", v.Winner)
		} else {
			s.para(good, "The fight is over.")
		}
		s.para(faint, "Next: log, export --sheet for the survivors, or undo.")
		return
	}
	if v.Question != nil {
		drawQuestion(s, v.Question)
		return
	}
	left := "no attack"
	if v.AttacksLeft > 0 {
		left = english.Counted(v.AttacksLeft, "attack")
	}
	s.para(good, "Round %d: %s's turn, with %s left.", v.Round, v.Turn, left)
	if strike := v.Strike; strike != nil {
		s.para(plain, "%s has an extra attack first: attack %s.", strike.By, quoted(strike.Targets...))
		return
	}
	if v.FreeAttacks != nil {
		s.para(plain, "%s may strike first: attack %s --free.", spelling.List(v.FreeAttacks, "and"), quoted(v.Turn))
	}
	steps := nextSteps(v)
	for i, step := range steps {
		if len(step) < columns {
			steps[i] = unbroken(step)
		}
	}
	s.para(faint, "Next: %s.", strings.Join(steps, "; "))
}

// nextSteps returns the commands that would carry the turn on.
func nextSteps(v *fight.View) (steps []string) {
	actor := v.Fighters[slices.IndexFunc(v.Fighters, func(f fight.Combatant) bool { return f.Name == v.Turn })]
	others := slices.DeleteFunc(slices.Clone(v.Stances), func(stance string) bool { return stance == actor.Stance })
	if len(others) > 0 {
		steps = append(steps, "stance "+strings.Join(others, "|"))
	}
	if len(v.Targets) > 0 {
		steps = append(steps, "odds or attack "+quoted(v.Targets[:min(len(v.Targets), 4)]...))
	}
	var actions []string
	for _, a := range v.Actions {
		if a.Why == "" {
			actions = append(actions, a.Name)
		}
	}
	if actions != nil {
		steps = append(steps, "act "+quoted(actions...))
	}
	switch {
	case v.AttacksLeft == 0:
		return append(steps, "next", "auto --until "+quoted(actor.Side))
	case len(v.Targets) == 0:
		steps = append(steps, "move "+quoted(v.Turn)+" FOE")
	case v.Map != nil:
		steps = append(steps, "move "+quoted(v.Turn)+" COLUMN,ROW")
	}
	if len(v.Fighters) == 2 { // any other fight gets its suggestion unasked
		steps = append(steps, "suggest")
	}
	return append(steps, "auto", "next")
}

// quoted writes names as they are typed, with | between them.
func quoted(names ...string) string {
	names = slices.Clone(names)
	for i, name := range names {
		if strings.ContainsAny(name, " '") {
			names[i] = `"` + unbroken(name) + `"`
		}
	}
	return strings.Join(names, "|")
}
