package score

import (
	"cmp"
	"math"
	"slices"

	"example.com/riposte/report"
)

const (
	// StudyErrors is the number of standard errors in a study's margins. It looks at a hundred figures or more,
	// and luck passes three in one of every few studies.
	StudyErrors = 4.0
	// LeastShare is the least change in a chance or a score that a study speaks of: half a point.
	LeastShare = 0.005
	// LeastPart is the same for a count, as a part of it.
	LeastPart = 0.03
)

// A Measure is one of the figures by which a study tells how a game plays.
type Measure struct {
	Name    string
	Read    func(report.Measures) float64
	IsShare bool
}

// The measures.
var (
	Rounds = Measure{"rounds", func(m report.Measures) float64 { return m.Rounds }, false}
	Dice   = Measure{"rolls in a round", func(m report.Measures) float64 { return m.Dice }, false}
	Idle   = Measure{"idle rounds", func(m report.Measures) float64 { return m.Idle }, true}
	Upset  = Measure{"the weaker wins", func(m report.Measures) float64 { return m.Upset }, true}
	Draws  = Measure{"draws", func(m report.Measures) float64 { return m.Draw }, true}

	Measures = []Measure{Rounds, Dice, Idle, Upset, Draws}
)

// Direction returns 1 if the rule clearly raises a share, -1 if it clearly lowers it, and otherwise 0.
func Direction(s report.Shift) int { return direction(s, LeastShare) }

// Direction is as [Direction], for the measure in some game.
func (m Measure) Direction(g report.Game) int {
	s := g.Shift(m.Read)
	if m.IsShare {
		return Direction(s)
	}
	return direction(s, LeastPart*s.Base)
}

func direction(s report.Shift, least float64) int {
	if size := math.Abs(s.Change()); size <= s.Margin+Same || size < least {
		return 0
	}
	return cmp.Compare(s.Ruled, s.Base)
}

// Movers returns those who clearly gain (1) or lose (-1), the most first.
func Movers(all []report.Standing, way int) []report.Standing {
	movers := slices.DeleteFunc(slices.Clone(all), func(s report.Standing) bool { return Direction(s.Shift) != way })
	slices.SortStableFunc(movers, func(a, b report.Standing) int { return way * cmp.Compare(b.Change(), a.Change()) })
	return movers
}

// Differ reports whether two studies find changes in one figure that luck cannot have put so far apart.
func Differ(a, b report.Shift) bool {
	return math.Abs(a.Change()-b.Change()) > math.Hypot(a.Margin, b.Margin)+Same
}

// IsOtherSize reports whether one change is under half of another, or more than twice it.
func IsOtherSize(a, b report.Shift) bool {
	x, y := math.Abs(a.Change()), math.Abs(b.Change())
	return max(x, y) > 2*min(x, y)
}

// Reversed returns a matchup as the second of the two sees it.
func Reversed(m report.Matchup) report.Matchup {
	m.Between = [2]string{m.Between[1], m.Between[0]}
	m.Base = 1 - m.Base
	m.Ruled = 1 - m.Ruled
	return m
}

// Favorite returns 1 if the first of a matchup is clearly ahead under the rule, -1 if the second is, and otherwise 0.
func Favorite(m report.Matchup) int {
	return Direction(report.Shift{Base: 0.5, Ruled: m.Ruled, Margin: m.Margin})
}
