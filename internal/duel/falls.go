package duel

// A fall is a spread in its place. Or it brings a value of an earlier stage, as one blow that takes nothing.
type fall struct {
	first, end int32    // of its blows
	slot, seat int32    // the value that it leads to, and where a filling keeps that in a cell
	top        [2]int32 // the most life with which it can happen
}

func (f *fall) canHappen(life [2]int) bool {
	return life[0] <= int(f.top[0]) && life[1] <= int(f.top[1])
}

// noLoss is the index after those of the graph's losses.
func (l *layout) noLoss() lossID { return lossID(len(l.losses)) }

// noShape is the index after those of the graph's shapes. Its one blow takes nothing.
func (l *layout) noShape() shapeID { return shapeID(len(l.shapes)) }

// placeBlows lists the blows of each shape, and then the one that takes nothing.
func (p *placer) placeBlows() {
	for _, s := range p.shapes {
		p.firstBlow, p.blows = append(p.firstBlow, int32(len(p.blows))), append(p.blows, s.blows...)
	}
	p.firstBlow, p.blows = append(p.firstBlow, int32(len(p.blows))), append(p.blows, blow{1, p.noLoss()})
	p.firstBlow = append(p.firstBlow, int32(len(p.blows)))
}

// placeSlots gives a slot to each node whose value is needed in another cell or stage.
func (p *placer) placeSlots() {
	needed := make([]bool, len(p.nodes))
	for id, s := range p.spreads {
		if s.mode != nowhere && p.reach.toSpread[id] != never {
			needed[p.nodeOf[s.mode]] = true
		}
	}
	for i := range p.stages {
		st := &p.stages[i]
		for at := st.nodes.first; at < st.nodes.end; at++ {
			for _, m := range p.inCell.after(p.nodes[at].mode) {
				if to := p.nodeOf[m]; to < st.nodes.first {
					needed[to] = true
				}
			}
		}
	}
	for i := range p.stages {
		st := &p.stages[i]
		st.slots.first = int32(len(p.slots))
		for at := st.nodes.first; at < st.nodes.end; at++ {
			if needed[at] {
				p.slotOf[at], p.slots = int32(len(p.slots)), append(p.slots, at)
			}
		}
		st.slots.end = int32(len(p.slots))
	}
}

// placeFalls gives a stage its falls.
// Four of one shape come side by side wherever there are so many, to be weighed together.
func (p *placer) placeFalls(st *stage) {
	st.falls.first = int32(len(p.falls))
	needed := p.neededSpreads(st)
	for _, id := range needed {
		four := &p.waiting[p.spreads[id].shape]
		*four = append(*four, id)
		if len(*four) < 4 {
			continue
		}
		lost := never
		for _, id := range *four {
			lower(&lost, p.reach.toSpread[id])
		}
		for _, id := range *four {
			p.placeSpread(id, lost)
		}
		*four = (*four)[:0]
	}
	st.foursEnd = int32(len(p.falls))
	for _, id := range needed {
		if p.fallOf[id] < st.falls.first {
			p.placeSpread(id, p.reach.toSpread[id])
			p.waiting[p.spreads[id].shape] = p.waiting[p.spreads[id].shape][:0]
		}
	}
	for at := st.nodes.first; at < st.nodes.end; at++ {
		for _, m := range p.inCell.after(p.nodes[at].mode) {
			if to := p.nodeOf[m]; to < st.nodes.first && p.bringerOf[to] < st.falls.first {
				p.bringerOf[to] = p.placeFall(p.noShape(), m, p.reach.toMode[m])
			}
		}
	}
	st.falls.end = int32(len(p.falls))
}

func (p *placer) placeSpread(id spreadID, lost [2]int) {
	if p.fallOf[id] < 0 { // once for all stages, so that their size has no bearing on which duels are exact
		p.work += len(p.blowsOf(id))
	}
	p.fallOf[id] = p.placeFall(p.spreads[id].shape, p.spreads[id].mode, lost)
}

// placeFall adds a fall that can happen once so much life is lost, and returns its index.
func (p *placer) placeFall(s shapeID, to modeID, lost [2]int) int32 {
	top := p.topAfter(lost)
	f := fall{first: p.firstBlow[s], end: p.firstBlow[s+1], top: [2]int32{int32(top[0]), int32(top[1])}}
	if to != nowhere {
		f.slot = p.slotOf[p.nodeOf[to]]
	}
	p.falls = append(p.falls, f)
	return int32(len(p.falls) - 1)
}

// neededSpreads returns those of a stage's steps, in the order in which the solver needs them.
func (p *placer) neededSpreads(st *stage) []spreadID {
	p.needed = p.needed[:0]
	note := func(s *step) {
		for _, t := range s.leaves {
			if p.neededBy[t.spread] != st {
				p.neededBy[t.spread], p.needed = st, append(p.needed, t.spread)
			}
		}
	}
	for at := st.nodes.first; at < st.nodes.end; at++ {
		id := p.nodes[at].mode
		p.reach.each(&p.modes[id], id, note)
	}
	return p.needed
}
