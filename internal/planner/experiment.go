package planner

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/riposte/internal/wits"
)

// This file is a factorial experiment in randomized blocks, which drops changes as it goes.
// A block is some trials on the same dice, in which each change comes once, together with a few of other factors.
// So one trial tells about several changes, and each is compared with the trials of its block that left its factor alone.

// A change rewrites some orders.
type change func(wits.Orders)

func (c change) applied(orders wits.Orders) wits.Orders {
	orders = slices.Clone(orders)
	c(orders)
	return orders
}

// A factor is some changes of which one at most can be made.
type factor []change

// The sizes of an experiment.
const (
	fewestBlocks    = 4
	firstBlocks     = 16 // each later stage doubles them, while the work allows
	mostBlocks      = 2048
	mostAlone       = 6 // changes that each get trials of their own
	changesPerTrial = 3 // on average, at most: more would tell about a plan that is far from this one
)

// experiment estimates what each change to the usual orders gains for a side. If the work is too little, the last are not tried.
func (s *experimenter) experiment(side *side, usual wits.Orders, factors []factor, work int64) []findings {
	all := make([]findings, len(factors))
	for i, f := range factors {
		for _, c := range f {
			all[i] = append(all[i], &estimate{change: c})
		}
	}
	end := s.work + work
	for blockSize(all)*fewestBlocks > s.affordable(work/2) && dropLast(all) {
	}
	for played := 0; played < mostBlocks && !isSettled(all) && s.ctx.Err() == nil; {
		fit, doubled := s.affordable(end-s.work)/blockSize(all), max(played, firstBlocks)
		blocks := min(doubled, max(fit/3, played/4, fewestBlocks), fit)
		if blocks < max(fewestBlocks, played/8) {
			break
		}
		s.playBlocks(side, usual, all, blocks)
		played += blocks
		dropLosers(all)
		if blocks < doubled {
			dropLeastHopeful(all)
		}
	}
	return all
}

// liveFactors returns the changes that are left, by factor. The last few count as one, so that no other change blurs their trials.
func liveFactors(all []findings) (factors []findings) {
	if live := slices.Concat(all...).live(); len(live) <= mostAlone {
		return []findings{live}
	}
	for _, f := range all {
		factors = append(factors, f.live())
	}
	return factors
}

// blockSize returns how many trials a block needs for the changes that are left.
func blockSize(all []findings) int {
	changes, most := 0, 0
	for _, f := range liveFactors(all) {
		changes, most = changes+len(f), max(most, len(f))
	}
	return max(most+1, changes/changesPerTrial)
}

// dropLast drops the last change that is left, and reports whether there was one.
func dropLast(all []findings) bool {
	for _, f := range slices.Backward(all) {
		if live := f.live(); len(live) > 0 {
			live[len(live)-1].dropped = true
			return true
		}
	}
	return false
}

// playBlocks plays more blocks, and adds what each change has gained in them.
func (s *experimenter) playBlocks(side *side, usual wits.Orders, all []findings, blocks int) {
	size, factors := blockSize(all), liveFactors(all)
	batch := make([]trial, 0, blocks*size)
	var places [][]int // by block and factor: the trial of each change, and then those with none
	for range blocks {
		dice := s.newDice()
		if s.against != nil {
			usual = s.against[dice%len(s.against)].applied(usual)
		}
		for range size {
			batch = append(batch, trial{orders: slices.Clone(usual), dice: dice})
		}
		block, lots := batch[len(batch)-size:], rand.New(rand.NewPCG(ownSeed, uint64(dice)))
		for _, f := range factors {
			place := lots.Perm(size)
			for i, e := range f {
				e.change(block[place[i]].orders)
			}
			places = append(places, place)
		}
	}
	s.playAll(batch, side)
	for i, place := range places {
		block, f := batch[i/len(factors)*size:], factors[i%len(factors)]
		unchanged := 0.0
		for _, at := range place[len(f):] {
			unchanged += block[at].Scores[0] / float64(size-len(f))
		}
		for j, e := range f {
			e.add(block[place[j]].Scores[0] - unchanged)
		}
	}
}

// dropLosers drops the changes that cannot be worthwhile, or are far behind their factor's best.
func dropLosers(all []findings) {
	for _, f := range all {
		live, bar := f.live(), worthwhile
		for _, e := range live {
			bar = max(bar, e.bound(-1))
		}
		for _, e := range live {
			e.dropped = e.bound(2) < bar
		}
	}
}

// dropLeastHopeful drops a third of the changes that are left.
func dropLeastHopeful(all []findings) {
	const fewestKept = 3
	live := slices.Concat(all...).live()
	slices.SortStableFunc(live, func(a, b *estimate) int { return cmp.Compare(b.bound(1), a.bound(1)) })
	for _, e := range live[min(max(len(live)*2/3, fewestKept), len(live)):] {
		e.dropped = true
	}
}

// largeGain is one to take at once. Its rivals are better told from it by trying them against it afterwards.
const largeGain = 0.04

// isSettled reports whether a change surely gains much, or each factor has one left at most, which surely gains.
func isSettled(all []findings) bool {
	isLarge := func(e *estimate) bool { return e.blocks >= 2*firstBlocks && e.bound(-3) > largeGain }
	isOpen := func(f findings) bool {
		live := f.live()
		return len(live) > 1 || len(live) == 1 && live[0].bound(-3) < worthwhile
	}
	return slices.ContainsFunc(slices.Concat(all...).live(), isLarge) || !slices.ContainsFunc(all, isOpen)
}
