package duel

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// endless is the hit points that the fighters get while steps are found, so that no blow fells them.
const endless = 1 << 50

// An explorer finds the graph. It is the policy of the fight that it runs.
type explorer struct {
	*graph
	fight *combat.Fight
	dice  odds.Explorer
	terms int

	modeOf   map[key]int32
	lossOf   map[uint64]int32
	spreadOf map[string]int32
	carried  []combat.Tally
	patterns map[key]pattern
	lastKey  key
	lastMode int32

	current  int32
	from     combat.State
	picks    [2]int             // which option the actor and the defender are given
	options  [2][]combat.Choice // and what they were offered
	firstRun bool               // of a step, in which its questions are noted
	noted    []asking
	blows    []blow
	name     []byte
}

func explore(ctx context.Context, e *combat.Encounter, o Options) (*graph, error) {
	g := &graph{Encounter: e, asked: map[asking]int32{}}
	x := &explorer{graph: g, fight: combat.NewFight(e), modeOf: map[key]int32{}, lossOf: map[uint64]int32{}, spreadOf: map[string]int32{}, lastMode: -1}
	x.carried, x.patterns = carriedBy(e.Rules), map[key]pattern{}
	x.fight.Policy, x.fight.X.Oracle = x, &x.dice
	x.from = combat.State{Fighters: slices.Clone(x.fight.Fighters), Order: []int{0, 1}}
	for who := range 2 {
		g.life[who] = o.life(e, who)
		x.from.Fighters[who].HP = endless
	}
	if err := x.findStarts(ctx, o); err != nil {
		return nil, err
	}
	for ; int(x.current) < len(g.modes); x.current++ {
		switch {
		case len(g.modes) > maxModes || x.terms > maxTerms:
			return nil, fmt.Errorf("%w: it has more than the limit of %d modes, or of %d steps between them", ErrTooLarge, maxModes, maxTerms)
		case len(g.modes) > MaxStates/(g.life[0]*g.life[1]):
			return nil, fmt.Errorf("%w: it has more than the limit of %d states", ErrTooLarge, MaxStates)
		}
		if err := x.expand(ctx); odds.TooLarge(err) {
			return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
		} else if err != nil {
			return nil, err
		}
	}
	return g, nil
}

func (x *explorer) findStarts(ctx context.Context, o Options) error {
	f := x.fight
	add := func(chance float64) {
		s := start{chance, x.mode(), f.Order[0], f.Round}
		if f.Undeclared > 0 || f.Fresh && f.Place == 0 {
			s.round--
		}
		i := slices.IndexFunc(x.starts, func(other start) bool { return other.first == s.first })
		if i < 0 {
			x.starts = append(x.starts, s)
		} else {
			x.starts[i].chance += chance
		}
	}
	if o.From != nil {
		f.Restore(o.From)
		add(1)
		return nil
	}
	return x.dice.Each(ctx, func() {
		f.Reset()
		f.RollOrder(o.First)
		f.Open()
		chance, _ := x.dice.Weight()
		add(chance)
	})
}

// mode returns the mode that the fight is in, which it adds if it is new.
func (x *explorer) mode() int32 {
	f, last := x.fight, &x.lastKey
	if x.lastMode >= 0 && f.Turn == last.turn && f.Fighters[0].Status == last.status[0] && f.Fighters[1].Status == last.status[1] {
		return x.lastMode
	}
	x.lastKey = keyOf(f)
	x.lastMode = x.intern(x.lastKey)
	return x.lastMode
}

func (x *explorer) intern(k key) int32 {
	m, known := x.modeOf[k]
	if !known {
		m = int32(len(x.modes))
		x.modeOf[k], x.modes = m, append(x.modes, mode{key: k})
	}
	return m
}

// Choose gives the option that is being tried, and notes what was on offer.
func (x *explorer) Choose(f *combat.Fight, q combat.Question) combat.Choice {
	side := 0
	if q.Kind == combat.Defense {
		side = 1
	}
	if x.firstRun {
		x.options[side] = append(x.options[side][:0], q.Options...)
		if q := (asking{keyOf(f), int32(q.Kind)}); !slices.Contains(x.noted, q) {
			x.asked[q], x.noted = x.current, append(x.noted, q)
		}
		if side == 0 {
			x.modes[x.current].asks = q.Kind
		}
	}
	return q.Options[x.picks[side]]
}

// expand finds the steps of the current mode.
func (x *explorer) expand(ctx context.Context) error {
	k := x.modes[x.current].key
	if p, known := x.patterns[x.bare(k)]; known {
		x.copySteps(p)
		return nil
	}
	x.noted = nil
	x.from.Turn, x.from.Fighters[0].Status, x.from.Fighters[1].Status = k.turn, k.status[0], k.status[1]
	// Only the next fighter matters to the turn loop, so modes are the same whoever struck first.
	x.from.Order[0], x.from.Order[1] = int(k.turn.Actor), 1-int(k.turn.Actor)
	if k.turn.Undeclared == 1 {
		slices.Reverse(x.from.Order)
	}
	for x.picks = [2]int{}; ; {
		x.options[0], x.options[1] = append(x.options[0][:0], none), append(x.options[1][:0], none)
		s, err := x.step(ctx)
		if err != nil {
			return err
		}
		s.choice, s.reply = x.options[0][x.picks[0]], x.options[1][x.picks[1]]
		x.modes[x.current].steps = append(x.modes[x.current].steps, s)
		x.terms += len(s.stays) + len(s.leaves)
		if !x.pickNext() {
			x.patterns[x.bare(k)] = pattern{x.current, x.noted}
			return nil
		}
	}
}

// pickNext goes on to the defender's next reply, or else to the actor's next choice, and reports whether there is one.
func (x *explorer) pickNext() bool {
	x.picks[1]++
	if x.picks[1] == len(x.options[1]) {
		x.picks = [2]int{x.picks[0] + 1, 0}
	}
	return x.picks[0] < len(x.options[0])
}

// step runs the turn loop's next step for every fall of the dice.
func (x *explorer) step(ctx context.Context) (step, error) {
	var s step
	var pending float64 // the chance of the spread that is being gathered
	flush := func() {
		if len(x.blows) > 0 {
			s.leaves = add(s.leaves, pending, x.spread())
		}
	}
	x.firstRun = true
	err := x.dice.Each(ctx, func() {
		x.rewind()
		x.fight.Step()
		x.firstRun = false
		before, tail, first := x.dice.Split()
		if first {
			flush()
			pending = before
		}
		switch l, over := x.outcome(); {
		case over:
			x.addBlow(blow{tail, x.loss(l), 0})
		case l == loss{}:
			s.stays = add(s.stays, before*tail, x.mode())
		default:
			x.addBlow(blow{tail, x.loss(l), x.mode()})
		}
	})
	flush()
	return s, err
}

// rewind puts the fight back in the current mode. Only a fall leaves more to undo than a step's plain state.
func (x *explorer) rewind() {
	f, from := x.fight, &x.from
	if x.firstRun || f.Decided() {
		f.Restore(from)
		return
	}
	f.Turn, f.Place = from.Turn, from.Place
	for who := range 2 {
		f.Fighters[who].Status, f.Fighters[who].HP = from.Fighters[who].Status, endless
	}
}

// outcome returns what the last step cost each fighter, and whether it ends the duel from any cell.
func (x *explorer) outcome() (l loss, over bool) {
	for who := range 2 {
		fighter := &x.fight.Fighters[who]
		if l[who] = endless - fighter.HP; fighter.Fate != combat.Up || l[who] >= x.life[who] {
			l[who], over = x.life[who], true
		}
	}
	if !over && x.fight.Standoff() {
		x.standoff = true
		return x.life, true
	}
	return l, over
}

func (x *explorer) loss(l loss) int32 {
	name := uint64(l[0])<<32 | uint64(l[1])
	i, known := x.lossOf[name]
	if !known {
		i = int32(len(x.losses))
		x.lossOf[name], x.losses = i, append(x.losses, l)
	}
	return i
}

func add(terms []term, chance float64, of int32) []term {
	for i := range terms {
		if terms[i].of == of {
			terms[i].chance += chance
			return terms
		}
	}
	return append(terms, term{chance, of})
}

// addBlow merges a blow with a like one among the last few, which is where the dice put them.
func (x *explorer) addBlow(b blow) {
	for i := len(x.blows) - 1; i >= max(len(x.blows)-64, 0); i-- {
		if x.blows[i].loss == b.loss && x.blows[i].mode == b.mode {
			x.blows[i].chance += b.chance
			return
		}
	}
	x.blows = append(x.blows, b)
}

// spread turns the blows gathered into a spread, which it adds if it is new.
func (x *explorer) spread() int32 {
	x.name = x.name[:0]
	for _, b := range x.blows {
		x.name = binary.LittleEndian.AppendUint64(x.name, math.Float64bits(b.chance))
		x.name = binary.LittleEndian.AppendUint64(x.name, uint64(b.loss)<<32|uint64(b.mode))
	}
	i, known := x.spreadOf[string(x.name)]
	if !known {
		i = int32(len(x.spreads))
		x.spreadOf[string(x.name)], x.spreads = i, append(x.spreads, slices.Clone(x.blows))
		x.terms += len(x.blows)
	}
	x.blows = x.blows[:0]
	return i
}
