package card

import "fmt"

// A Gauge is something that a player can read off the table. It writes the test that it reads at most a limit,
// or else above it: in the language of traits, and in a player's words.
type Gauge func(limit int, atMost bool) (expression, words string)

func compare(name string, limit int, atMost bool) string {
	if atMost {
		return fmt.Sprintf("%s <= %d", name, limit)
	}
	return fmt.Sprintf("%s > %d", name, limit)
}

// compareTo compares one name with another plus a limit. A solver then need not know the first exactly.
func compareTo(name, other string, limit int, atMost bool) string {
	if limit > 0 {
		other = fmt.Sprintf("%s + %d", other, limit)
	} else if limit < 0 {
		other = fmt.Sprintf("%s - %d", other, -limit)
	}
	if atMost {
		return name + " <= " + other
	}
	return name + " > " + other
}

func hitPoints(n int) string {
	if n == 1 {
		return "1 hit point"
	}
	return fmt.Sprintf("%d hit points", n)
}

// HP reads somebody's hit points. name is theirs in an expression, and is and has begin a sentence about them.
func HP(name, is, has string) Gauge {
	return func(limit int, atMost bool) (expression, words string) {
		words = has + " over "
		if atMost {
			words = is + " down to "
		}
		return compare(name, limit, atMost), words + hitPoints(limit)
	}
}

// Lead reads the player's hit points less the foe's.
func Lead(limit int, atMost bool) (expression, words string) {
	switch {
	case atMost && limit < 0:
		words = "you trail by " + hitPoints(-limit) + " or more"
	case atMost && limit == 0:
		words = "you are not ahead in hit points"
	case atMost:
		words = "you lead by no more than " + hitPoints(limit)
	case limit > 0:
		words = "you lead by more than " + hitPoints(limit)
	case limit == 0:
		words = "you are ahead in hit points"
	case limit == -1:
		words = "you are not behind in hit points"
	default:
		words = "you are less than " + hitPoints(-limit) + " behind"
	}
	return compare("hp - foe.hp", limit, atMost), words
}

// AttackNumber reads which of a turn's attacks it is.
func AttackNumber(limit int, atMost bool) (expression, words string) {
	switch {
	case atMost && limit == 1:
		words = "it is the turn's first attack"
	case atMost:
		words = fmt.Sprintf("it is one of the turn's first %d attacks", limit)
	case limit == 1:
		words = "it is not the turn's first attack"
	default:
		words = fmt.Sprintf("it comes after the turn's first %d attacks", limit)
	}
	return compare("attack.number", limit, atMost), words
}

// Damage reads what the blow would deal.
func Damage(limit int, atMost bool) (expression, words string) {
	words = fmt.Sprintf("the blow would deal %d damage or more", limit+1)
	if atMost {
		words = fmt.Sprintf("the blow would deal %d damage or less", limit)
	}
	return compare("attack.damage", limit, atMost), words
}

// HPAfter reads the hit points that the blow would leave the player, who is out below floor.
func HPAfter(floor int) Gauge {
	return func(limit int, atMost bool) (expression, words string) {
		switch {
		case limit == floor-1 && atMost:
			words = "the blow would fell you"
		case limit == floor-1:
			words = "the blow would not fell you"
		case atMost:
			words = "the blow would leave you " + hitPoints(limit) + " or fewer"
		default:
			words = "the blow would leave you over " + hitPoints(limit)
		}
		return compareTo("hp", "attack.damage", limit, atMost), words
	}
}

// Margin reads by how much the attack's total beats what it must reach.
func Margin(limit int, atMost bool) (expression, words string) {
	switch {
	case atMost && limit >= 0:
		words = fmt.Sprintf("the attack has no more than %d to spare", limit)
	case atMost:
		words = fmt.Sprintf("the attack falls short by %d or more", -limit)
	case limit >= -1:
		words = fmt.Sprintf("the attack has %d or more to spare", limit+1)
	default:
		words = fmt.Sprintf("the attack is no more than %d short", -limit-1)
	}
	return compareTo("attack.total", "attack.target", limit, atMost), words
}

// AttackRoll reads the attack's die.
func AttackRoll(limit int, atMost bool) (expression, words string) {
	words = fmt.Sprintf("the attack's die shows %d or more", limit+1)
	if atMost {
		words = fmt.Sprintf("the attack's die shows %d or less", limit)
	}
	return compare("attack.roll", limit, atMost), words
}

// Left reads what the player has left of a pool. name is its name in an expression.
func Left(name, pool string) Gauge {
	return func(limit int, atMost bool) (expression, words string) {
		words = fmt.Sprintf("you have %d or more %s left", limit+1, pool)
		if atMost {
			words = fmt.Sprintf("you have no more than %d %s left", limit, pool)
		}
		return compare(name, limit, atMost), words
	}
}

// A Fact is something that is so or not.
type Fact struct {
	If, Unless string // as expressions
	Is, IsNot  string // in words
}

// Gauge is the [Gauge] that reads 1 where the fact is so, and 0 where it is not.
func (f Fact) Gauge(_ int, atMost bool) (expression, words string) {
	if atMost {
		return f.Unless, f.IsNot
	}
	return f.If, f.Is
}
