package duel

// endingValues are those of a duel that is over.
var endingValues = [goesOn]value{firstOut: {advantage: -1, decided: 1}, secondOut: {advantage: 1, decided: 1}}

// A table keeps the values of the stored nodes, in the solved cells that a hit can still lead to.
//
// It is made of blocks. A block has a ring of rows, and then a row for each ending,
// so that a fatal hit is looked up like any other. Mostly one block holds all nodes, cell by cell.
// Where the workers take whole stages, each node has a block of its own, since a stage reads only a few.
type table struct {
	values  []value
	offsets []int32 // of each stored node, in the first cell

	rows, rowSize, cellSize  int // of a block
	endingsStart, endingSize int // within a block
	maxColumnLoss            int // the most cells that a hit goes back along a row

	// Only where anybody heals. The full figure cuts that short, so no cell's targets follow from another's.
	targets    []int32 // by cell, and then by loss
	maxRowGain int     // the most rows that healing goes up
}

func (t *table) rowStart(row int) int { return row % t.rows * t.rowSize }

// allocateTable writes the offsets into the lookups too, so a layout serves one filler at a time.
func (f *filler) allocateTable() {
	t := &f.table
	t.rows = min(f.maxSurvivableLoss(0)+f.workers, f.size[0])
	t.maxColumnLoss = f.maxSurvivableLoss(1)
	f.byStage = t.rows == f.size[0] && f.hasManyStages() // a later stage reads every row of an earlier one
	if f.heals {
		t.rows, f.byStage = f.size[0], true
		t.maxRowGain = f.maxGain(0)
	}
	stagesAtWork := len(f.stages)
	if f.byStage {
		stagesAtWork = f.workers
	}
	slots, slotCount := f.assignSlots(stagesAtWork)
	t.cellSize = slotCount
	if f.byStage {
		t.cellSize = 1
	}
	t.rowSize = f.size[1] * t.cellSize
	t.endingsStart = t.rows * t.rowSize
	t.endingSize = (f.size[1] - t.maxColumnLoss) * t.cellSize
	blockSize := t.endingsStart + len(endingValues)*t.endingSize
	for _, slot := range slots {
		t.offsets = append(t.offsets, int32(slot/t.cellSize*blockSize+slot%t.cellSize))
	}
	for i := range f.lookups {
		f.lookups[i].offset = t.offsets[f.lookups[i].stored]
	}

	size := slotCount / t.cellSize * blockSize
	t.values = make([]value, size)
	for block := 0; block < size; block += blockSize {
		for i := range len(endingValues) * t.endingSize {
			t.values[block+t.endingsStart+i] = endingValues[i/t.endingSize]
		}
	}
	if f.heals {
		t.targets = make([]int32, f.cells()*f.targetCount())
		for cell := range f.cells() {
			f.findTargets(t.targets[cell*f.targetCount():], f.lifeIn(cell))
		}
	}
}

func (l *layout) targetCount() int { return int(l.noLoss()) + 1 }

// targetsOf returns a cell's targets, and from where in the table they count.
// The buffer is as the cell before it in the row left it.
func (f *filler) targetsOf(life [2]int, buffer []int32) (targets []int32, readAt int) {
	if f.heals {
		return f.table.targets[f.cell(life)*f.targetCount():], 0
	}
	// Past the largest loss, each cell's targets are those of the last, one cell further on.
	shift := max(life[1]-f.table.maxColumnLoss, 0)
	if shift == 0 {
		f.findTargets(buffer, life)
	}
	return buffer, shift * f.table.cellSize
}

// assignSlots gives each stored node a slot in the table, and counts the slots. There is at least one, for the endings.
// A slot is used again once none of the stages that are at work together can read it.
func (l *layout) assignSlots(stagesAtWork int) (slots []int, count int) {
	slots = make([]int, max(len(l.storedNodes), 1))
	lastReader := l.lastReaders()
	var free []int
	freeAfter := make([][]int, len(l.stages))
	for i, st := range l.stages {
		// The worker of stage i has finished their last stage, which finished after all before it.
		if finished := i - stagesAtWork; finished >= 0 {
			free = append(free, freeAfter[finished]...)
		}
		for n := st.storedNodes.first; n < st.storedNodes.end; n++ {
			if len(free) == 0 {
				free = append(free, count)
				count++
			}
			slots[n], free = free[0], free[1:]
			freeAfter[lastReader[n]] = append(freeAfter[lastReader[n]], slots[n])
		}
	}
	return slots, max(count, 1)
}

// lastReaders returns for each stored node the last stage that has it or looks it up.
func (l *layout) lastReaders() []int {
	last := make([]int, max(len(l.storedNodes), 1))
	for i, st := range l.stages {
		for n := st.storedNodes.first; n < st.storedNodes.end; n++ {
			last[n] = i
		}
		for _, lookup := range l.lookups[st.lookups.first:st.lookups.end] {
			last[lookup.stored] = i
		}
	}
	return last
}

// findTargets writes for each loss where in a block it leads from a cell: to another cell, or to an ending.
func (f *filler) findTargets(targets []int32, life [2]int) {
	t := &f.table
	for i := range f.losses {
		if to, end := f.after(&f.losses[i], life); end != goesOn {
			targets[i] = int32(t.endingsStart + int(end)*t.endingSize)
		} else {
			targets[i] = int32(t.rowStart(to[0]) + to[1]*t.cellSize)
		}
	}
	targets[f.noLoss()] = int32(t.rowStart(life[0]) + life[1]*t.cellSize)
}
