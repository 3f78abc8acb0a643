package grid

// A field says for each cell how to get to one goal, around the walls and with nobody in the way.
type field []bearing

type bearing struct {
	steps  uint16  // or unreachable
	nearer linkSet // the neighbors that are one step nearer
}

// maxFieldCells is the size of a map up to which the field of each goal is kept, in 16 MB at most.
const maxFieldCells = 2048

// fieldOf returns the field of a goal, or nil on a large map.
func (f *Finder) fieldOf(goal Cell) field {
	if f.fields == nil {
		return nil
	}
	at := f.m.Index(goal)
	if f.fields[at] == nil {
		f.fields[at] = f.survey(int32(at))
	}
	return f.fields[at]
}

func (f *Finder) survey(goal int32) field {
	ways := make(field, len(f.marks))
	for at := range ways {
		ways[at].steps = unreachable
	}
	ways[goal].steps = 0
	queue := append(f.queues[0][:0], goal)
	for next := 0; next < len(queue); next++ {
		at := queue[next]
		further := ways[at].steps + 1
		for _, neighbor := range f.m.links[at] {
			b := &ways[neighbor]
			if b.steps == unreachable {
				b.steps, queue = further, append(queue, neighbor)
			}
			if b.steps == further {
				b.nearer |= f.m.linkTo(neighbor, at)
			}
		}
	}
	f.queues[0] = queue
	return ways
}
