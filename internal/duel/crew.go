package duel

import (
	"context"
	"sync"

	"example.com/riposte/internal/combat"
)

// lookAhead is how many modes may be sketched before the first of them is joined.
const lookAhead = 64

// A crew sketches modes on several goroutines, and hands the sketches back in the order in which they were asked for.
type crew struct {
	own      *scout // for the goroutine that waits for a sketch
	orders   [lookAhead]order
	waiting  chan *order
	asked    int
	returned int
	helpers  sync.WaitGroup
}

type order struct {
	mode *combat.Mode
	sketch
	err   error
	drawn chan struct{}
}

// newCrew sets all scouts but the first to work, until [crew.dismiss].
func newCrew(ctx context.Context, scouts []*scout) *crew {
	c := &crew{own: scouts[0], waiting: make(chan *order, lookAhead)}
	for i := range c.orders {
		c.orders[i].drawn = make(chan struct{}, 1)
	}
	for _, s := range scouts[1:] {
		c.helpers.Go(func() {
			for o := range c.waiting {
				o.carryOut(ctx, s)
			}
		})
	}
	return c
}

func (o *order) carryOut(ctx context.Context, s *scout) {
	if o.err = ctx.Err(); o.err == nil {
		o.err = s.draw(ctx, o.mode, &o.sketch)
	}
	o.drawn <- struct{}{}
}

// next returns the sketch of the next of a growing list of modes. It is valid until the next call.
func (c *crew) next(ctx context.Context, modes []*combat.Mode) (*sketch, error) {
	for ; c.asked < min(len(modes), c.returned+lookAhead); c.asked++ {
		o := &c.orders[c.asked%lookAhead]
		o.mode = modes[c.asked]
		c.waiting <- o
	}
	due := &c.orders[c.returned%lookAhead]
	c.returned++
	for len(due.drawn) == 0 {
		select {
		case o := <-c.waiting:
			o.carryOut(ctx, c.own)
		case <-due.drawn:
			return &due.sketch, due.err
		}
	}
	<-due.drawn
	return &due.sketch, due.err
}

// dismiss waits for the helpers to end. They are quick about it once their context is done.
func (c *crew) dismiss() {
	close(c.waiting)
	c.helpers.Wait()
}
