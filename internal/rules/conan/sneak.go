package conan

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

// diceParts are dice taken apart, so that traits can change the first of them: 3d6+2 is 3, 6 and "+2".
type diceParts struct {
	count, sides int
	rest         string
}

var leadingDice = regexp.MustCompile(`^(\d*)d(\d+)(.*)$`)

func splitDice(roll dice.Expr) diceParts {
	m := leadingDice.FindStringSubmatch(roll.String())
	if m == nil {
		return diceParts{0, 6, "+(" + roll.String() + ")"}
	}
	count, _ := strconv.Atoi(m[1])
	sides, _ := strconv.Atoi(m[2])
	return diceParts{max(count, 1), sides, m[3]}
}

// sneakAttack is a fighter's sneak attack, with the other dice that traits have made of it.
type sneakAttack struct {
	written dice.Expr
	parts   diceParts
	changed sync.Map // by parts; the solvers know dice by their identity
}

// dice returns the sneak attack's dice for this blow (C16, T4).
func (s *sneakAttack) dice(x *combat.Exchange) dice.Expr {
	p := diceParts{x.Changed(combat.SneakDice, s.parts.count), x.Changed(combat.SneakSides, s.parts.sides), s.parts.rest}
	if p == s.parts {
		return s.written
	}
	roll, known := s.changed.Load(p)
	if !known {
		roll, _ = s.changed.LoadOrStore(p, p.parse(s.written))
	}
	return roll.(dice.Expr)
}

// parse returns the parts as dice, or the fallback if that would be past the limits of dice.
func (p diceParts) parse(fallback dice.Expr) dice.Expr {
	text := fmt.Sprintf("%dd%d%s", p.count, p.sides, p.rest)
	if p.count == 0 {
		text = "0" + p.rest
	}
	if roll, err := dice.Parse(text); err == nil {
		return roll
	}
	return fallback
}
