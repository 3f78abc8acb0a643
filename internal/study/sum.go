package study

import (
	"cmp"
	"math"
	"slices"

	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// sumUp returns all of a study but its sentences.
func (p *setup) sumUp(all []*pairResult) *report.Study {
	s := &report.Study{
		Rules: p.sheets[ruled].System.Name, Subject: p.subject, Pairs: len(all), Game: gameOf(all),
		Unchanged: !slices.ContainsFunc(all, (*pairResult).isChanged), Interrupted: len(all) < len(p.pairs),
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

func gameOf(all []*pairResult) report.Game {
	over := func(all []*pairResult, read func(*pairResult) change) report.Shift {
		var changes []change
		for _, f := range all {
			changes = append(changes, read(f))
		}
		return mean(changes).shift()
	}
	rounds := over(filter(all, (*pairResult).ends), (*pairResult).rounds)
	draws, upsets := over(all, (*pairResult).draws), over(all, (*pairResult).upsets)
	dice, idle := over(all, (*pairResult).dice), over(all, (*pairResult).idle)
	measures := func(of func(report.Shift) float64) report.Measures {
		return report.Measures{Rounds: of(rounds), Draw: of(draws), Dice: of(dice), Idle: of(idle), Upset: of(upsets)}
	}
	return report.Game{
		Base:   measures(func(s report.Shift) float64 { return s.Base }),
		Ruled:  measures(func(s report.Shift) float64 { return s.Ruled }),
		Margin: measures(func(s report.Shift) float64 { return s.Margin }),
	}
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !keep(v) })
}

func (p *setup) names(who pair) [2]string { return [2]string{p.cast[who[0]].Name, p.cast[who[1]].Name} }

func (p *setup) title(who pair) string {
	return p.cast[who[0]].Name + " against " + p.cast[who[1]].Name
}

// matchup returns a pair as one of the two sees it.
func (p *setup) matchup(f *pairResult, who int) report.Matchup {
	return report.Matchup{
		Between: p.names(pair{f.Pair[who], f.Pair[1-who]}), Tier: p.cast[f.Pair[who]].Tier,
		Shift: f.score(who).shift(), Game: gameOf([]*pairResult{f}), Method: f.method(),
	}
}

// largest returns the pair whose score moves most, with the one who gains first. One that clearly moves comes before
// any that may be luck.
func (p *setup) largest(all []*pairResult) report.Matchup {
	if clear := filter(all, func(f *pairResult) bool { return score.Direction(f.score(0).shift()) != 0 }); len(clear) > 0 {
		all = clear
	}
	change := func(f *pairResult) float64 { return f.score(0).shift().Change() }
	most := slices.MaxFunc(all, func(a, b *pairResult) int { return cmp.Compare(math.Abs(change(a)), math.Abs(change(b))) })
	if change(most) < 0 {
		return p.matchup(most, 1)
	}
	return p.matchup(most, 0)
}

// scores returns those of some of the cast, in each of their pairs.
func (p *setup) scores(all []*pairResult, isOne func(roster.Entry) bool) (scores []change) {
	for _, f := range all {
		for who, member := range f.Pair {
			if isOne(p.cast[member]) {
				scores = append(scores, f.score(who))
			}
		}
	}
	return scores
}

func (p *setup) addFighters(s *report.Study, all []*pairResult) {
	for _, member := range p.cast {
		if scores := p.scores(all, func(e roster.Entry) bool { return e.Name == member.Name }); scores != nil {
			s.Fighters = append(s.Fighters, report.Standing{
				Name: member.Name, Archetype: member.Archetype, Tier: member.Tier, Shift: mean(scores).shift(),
			})
		}
	}
}

func (p *setup) addArchetypes(s *report.Study, all []*pairResult) {
	for _, member := range p.cast {
		scores := p.scores(all, func(e roster.Entry) bool { return e.Archetype == member.Archetype })
		if member.Tier == 1 && scores != nil {
			standing := report.Standing{Name: member.Archetype, Text: member.Text, Shift: mean(scores).shift()}
			s.Archetypes = append(s.Archetypes, standing)
		}
	}
}

func (p *setup) addTiers(s *report.Study, all []*pairResult) {
	for i, name := range roster.Tiers {
		if ofTier := filter(all, func(f *pairResult) bool { return p.cast[f.Pair[0]].Tier == i+1 }); len(ofTier) > 0 {
			s.Tiers = append(s.Tiers, report.Tier{Tier: i + 1, Name: name, Game: gameOf(ofTier)})
		}
	}
}
