package study

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// sumUp returns all of a study but its sentences.
func (p *plan) sumUp(all []*fought) *report.Study {
	s := &report.Study{
		Rules: p.sheets[ruled].System.Name, Subject: p.subject, Pairs: len(all), Game: gameOf(all),
		Unchanged: !slices.ContainsFunc(all, (*fought).isChanged), Interrupted: len(all) < len(p.pairs),
		Choices: p.choices(all), Rulings: p.rulings(all),
	}
	for _, f := range all {
		s.Matchups = append(s.Matchups, p.matchup(f, 0))
	}
	s.Largest = p.largest(all)
	p.addFighters(s, all)
	if len(p.pairs) > 1 && p.cast[0].Tier > 0 {
		p.addArchetypes(s, all)
		p.addTiers(s, all)
	}
	p.addMethod(s, all)
	return s
}

func gameOf(all []*fought) report.Game {
	over := func(all []*fought, read func(*fought) change) report.Shift {
		var changes []change
		for _, f := range all {
			changes = append(changes, read(f))
		}
		return mean(changes).shift()
	}
	rounds := over(those(all, (*fought).ends), (*fought).rounds)
	draws, upsets := over(all, (*fought).draws), over(all, (*fought).upsets)
	dice, idle := over(all, (*fought).dice), over(all, (*fought).idle)
	measures := func(of func(report.Shift) float64) report.Measures {
		return report.Measures{Rounds: of(rounds), Draw: of(draws), Dice: of(dice), Idle: of(idle), Upset: of(upsets)}
	}
	return report.Game{
		Base:   measures(func(s report.Shift) float64 { return s.Base }),
		Ruled:  measures(func(s report.Shift) float64 { return s.Ruled }),
		Margin: measures(func(s report.Shift) float64 { return s.Margin }),
	}
}

func those(all []*fought, keep func(*fought) bool) []*fought {
	return slices.DeleteFunc(slices.Clone(all), func(f *fought) bool { return !keep(f) })
}

func (p *plan) names(who pair) [2]string { return [2]string{p.cast[who[0]].Name, p.cast[who[1]].Name} }

// matchup returns a pair as one of the two sees it.
func (p *plan) matchup(f *fought, who int) report.Matchup {
	return report.Matchup{
		Between: p.names(pair{f.pair[who], f.pair[1-who]}), Tier: p.cast[f.pair[who]].Tier,
		Shift: f.score(who).shift(), Game: gameOf([]*fought{f}), Method: f.method(),
	}
}

// largest returns the pair whose score moves most, with the one who gains first. One that clearly moves comes before
// any that may be luck.
func (p *plan) largest(all []*fought) report.Matchup {
	if clear := those(all, func(f *fought) bool { return score.Direction(f.score(0).shift()) != 0 }); len(clear) > 0 {
		all = clear
	}
	change := func(f *fought) float64 { return f.score(0).shift().Change() }
	most := slices.MaxFunc(all, func(a, b *fought) int { return cmp.Compare(math.Abs(change(a)), math.Abs(change(b))) })
	if change(most) < 0 {
		return p.matchup(most, 1)
	}
	return p.matchup(most, 0)
}

// scores returns those of some of the cast, in each of their pairs.
func (p *plan) scores(all []*fought, isOne func(roster.Entry) bool) (scores []change) {
	for _, f := range all {
		for who, member := range f.pair {
			if isOne(p.cast[member]) {
				scores = append(scores, f.score(who))
			}
		}
	}
	return scores
}

func (p *plan) addFighters(s *report.Study, all []*fought) {
	for _, member := range p.cast {
		if scores := p.scores(all, func(e roster.Entry) bool { return e.Name == member.Name }); scores != nil {
			s.Fighters = append(s.Fighters, report.Standing{
				Name: member.Name, Archetype: member.Archetype, Tier: member.Tier, Shift: mean(scores).shift(),
			})
		}
	}
}

func (p *plan) addArchetypes(s *report.Study, all []*fought) {
	for _, member := range p.cast {
		scores := p.scores(all, func(e roster.Entry) bool { return e.Archetype == member.Archetype })
		if member.Tier == 1 && scores != nil {
			standing := report.Standing{Name: member.Archetype, Text: member.Text, Shift: mean(scores).shift()}
			s.Archetypes = append(s.Archetypes, standing)
		}
	}
}

func (p *plan) addTiers(s *report.Study, all []*fought) {
	for i, name := range roster.Tiers {
		if within := those(all, func(f *fought) bool { return p.cast[f.pair[0]].Tier == i+1 }); len(within) > 0 {
			s.Tiers = append(s.Tiers, report.Tier{Tier: i + 1, Name: name, Game: gameOf(within)})
		}
	}
}

// rulings returns the rules that the logs of the fights cite or that can be read otherwise, if they rest on a ruling.
func (p *plan) rulings(all []*fought) []report.Rule {
	readings := p.readings()
	isLeftOut := func(r report.Rule) bool {
		cites := func(f *fought) bool { return f.watched[base].Cited[r.ID] || f.watched[ruled].Cited[r.ID] }
		isFirm := r.Source != "ruling" && r.Rulings == nil && r.Unverified == nil
		isRead := func(other reading) bool { return other.rule == r.ID }
		isSubject := func(other report.Rule) bool { return other.ID == r.ID && r.Source != "core" }
		return isFirm || !slices.ContainsFunc(all, cites) && !slices.ContainsFunc(readings, isRead) &&
			!slices.ContainsFunc(p.subject.Texts, isSubject)
	}
	return slices.DeleteFunc(slices.Clone(rules.Describe(p.sheets[ruled].System).Rules), isLeftOut)
}

// addMethod says how the figures were found, and what they leave out.
func (p *plan) addMethod(s *report.Study, all []*fought) {
	var merged english.MergedNotes
	var simpler []string
	stopped := 0
	s.Method = report.Exact
	for _, f := range all {
		names := p.names(f.pair)
		merged.Add(strings.Join(names[:], " against "), f.outcomes[ruled].Notes)
		for rules, o := range f.outcomes {
			analysis.Omit(&s.Omissions, o.LeftOut...)
			s.Watched += len(f.watched[rules].Paces)
			if o.Method == report.Simulated {
				s.Method, s.Simulated, s.Trials = o.Method, s.Simulated+1, min(cmp.Or(s.Trials, o.Trials), o.Trials)
				simpler, stopped = append(simpler, f.simplified[rules]), stopped+o.Stopped
			}
		}
	}
	var notes english.Notes
	if s.Interrupted {
		notes.Add("Stopped early, after %d of %d pairs. All that is said here is of those alone.", len(all), len(p.pairs))
	}
	notes = append(notes, english.StudyMethod(s, simpler)...)
	if endless := len(all) - len(those(all, (*fought).ends)); endless > 0 {
		notes.Add("The rounds leave out %s in which nobody ever wins, under the base or the rule.",
			english.Counted(endless, "pair"))
	}
	if stopped > 0 {
		notes.Add("%s reached the limit of rounds, and count as draws.", english.Counted(stopped, "trial"))
	}
	s.Notes = merged.After(notes, p.notes)
}
