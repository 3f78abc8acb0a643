package duel

import "slices"

// The values of a duel that is over.
var endings = [goesOn]value{firstOut: {edge: -1, decided: 1}, secondOut: {edge: 1, decided: 1}}

// pastRows hold what a filling must remember of the cells that it has solved.
//
// Each slot has a seat, which is its place in every cell. The seats are in one bank or in many.
// A bank has the rows that a blow can still reach, and after them the endings.
type pastRows struct {
	past      []value
	pastEdges []float64 // in its place, if only the edges are wanted
	seats     []int32   // of each slot, counted from the first cell of the first bank

	depth, width          int // the rows of a bank, and the seats in each of its cells
	endingsAt, endingSize int // within a bank
	reach                 int // the most cells that a blow goes back along a row
}

// allotPast makes room for the past. It writes the seats into the falls, so a layout serves one filling at a time.
func (f *filling) allotPast() {
	f.depth, f.reach = min(f.deepest(0)+f.workers, f.life[0]), f.deepest(1)
	fixed := endings[:]
	if f.steady {
		fixed = slices.Concat(fixed, turnValues[:])
	}
	numbers, count := f.numberSeats()
	f.width = count
	if f.sharesStages() {
		f.width = 1 // a stage reads a few seats here and there, so each is best kept together
	}
	f.endingsAt, f.endingSize = f.depth*f.life[1]*f.width, (f.life[1]-f.reach)*f.width
	bankSize := f.endingsAt + len(fixed)*f.endingSize
	for _, n := range numbers {
		f.seats = append(f.seats, int32(n/f.width*bankSize+n%f.width))
	}
	for i := range f.falls {
		f.falls[i].seat = f.seats[f.falls[i].slot]
	}

	size := count / f.width * bankSize
	if f.edgeOnly || f.steady {
		f.pastEdges = make([]float64, size)
	}
	if !f.edgeOnly {
		f.past = make([]value, size)
	}
	for bank := 0; bank < size; bank += bankSize {
		for i, ending := range fixed {
			f.writeEnding(bank+f.endingsAt+i*f.endingSize, ending)
		}
	}
}

func (f *filling) writeEnding(first int, ending value) {
	for i := first; i < first+f.endingSize; i++ {
		if f.edgeOnly {
			f.pastEdges[i] = ending.edge
		} else {
			f.past[i] = ending
		}
	}
}

// numberSeats returns the number of each slot's seat, and how many seats there are. There is one even with no slots.
// Where the workers share the stages, a seat is used again once no stage that is at work can read it.
func (f *filling) numberSeats() (numbers []int, count int) {
	numbers, lastReader, reuses := make([]int, max(len(f.slots), 1)), f.lastReaders(), f.sharesStages()
	var free []int
	freeAfter := make([][]int, len(f.stages))
	for i, st := range f.stages {
		// The worker of stage i has finished stage i - workers, which finished after all before it.
		if finished := i - f.workers; finished >= 0 && reuses {
			free = append(free, freeAfter[finished]...)
		}
		for slot := st.slots.first; slot < st.slots.end; slot++ {
			if len(free) == 0 {
				free = append(free, count)
				count++
			}
			numbers[slot], free = free[0], free[1:]
			last := lastReader[slot]
			freeAfter[last] = append(freeAfter[last], numbers[slot])
		}
	}
	return numbers, max(count, 1)
}

// lastReaders returns for each slot the last stage that has it or leads to it.
func (l *layout) lastReaders() []int {
	last := make([]int, max(len(l.slots), 1))
	for i, st := range l.stages {
		for slot := st.slots.first; slot < st.slots.end; slot++ {
			last[slot] = i
		}
		for _, f := range l.falls[st.falls.first:st.falls.end] {
			last[f.slot] = i
		}
	}
	return last
}

// rowAt returns where a row begins in a bank.
func (f *filling) rowAt(a int) int { return a % f.depth * f.life[1] * f.width }

// aim points each loss at the cell of a bank that it leads to, or at an ending.
func (f *filling) aim(targets []int32, life [2]int) {
	for i := range f.losses {
		lost := &f.losses[i]
		if end := lost.from(life); end != goesOn {
			targets[i] = int32(f.endingsAt + int(end)*f.endingSize)
		} else {
			targets[i] = int32(f.rowAt(life[0]-lost.total[0]) + (life[1]-lost.total[1])*f.width)
		}
	}
	targets[f.noLoss()] = int32(f.rowAt(life[0]) + life[1]*f.width)
}
