// This file holds the ranges of a preimage until the sweep reaches their rows.
//
// Number the cells in lexicographic order. One stride then adds a fixed amount, the period, to a cell's number. So the
// number modulo the period is a slot that is the same along a line, and differs among the cells of a row. A range across
// rows is an event that activates its slot on its first row, and deactivates it after its last.

package sweep

import "slices"

// A track holds the ranges of one layer that have one stride.
type track struct {
	layer  *preimageLayer
	stride cell
	index  int32 // in [schedule.tracks]

	// isPermanent says that the ranges never end. Then each line has a bit of its own, as for a ray, and no slot.
	isPermanent bool
	lineSet
	activeCount int // 0 only if no bit of lineSet is set

	// The rest is set if the stride leaves its row, and there is room for its slots.
	width    int // of a row in the numbering
	firstBit int // The bit of a slot repeats with the period, so that no row wraps around.
	bitCount int
	slots    []slot
}

type slot struct {
	activeCount int32
	latestEvent int32 // the last to be scheduled, while it has not ended
}

// An event is a range. The index 0 stands for no event.
type event struct {
	next, track int32
	firstRow    int32
	position    int32 // the slot, the bit of a permanent track, or within a row the first z
	end         int32 // the last row, or within a row the number of cells
}

// A schedule holds a linked list of events for each row.
type schedule struct {
	tracks     []*track
	slotCount  int
	events     []event
	firstFree  int32
	rowEvents  []int32
	currentRow int
}

func newSchedule(rowCount int) schedule {
	return schedule{events: make([]event, 1), rowEvents: make([]int32, rowCount), currentRow: -1}
}

// link adds an event to the list of a row, unless that is beyond the table.
func (s *schedule) link(index int32, row int) {
	if row < len(s.rowEvents) {
		s.events[index].next, s.rowEvents[row] = s.rowEvents[row], index
	}
}

// add schedules an event for its first row, and returns its index, or 0 if there is no room.
func (s *schedule) add(e event) (index int32) {
	switch {
	case s.firstFree != 0:
		index, s.firstFree = s.firstFree, s.events[s.firstFree].next
		s.events[index] = e
	case len(s.events) < limits.eventCount:
		if len(s.events) == limits.eventCount/16 { // Growing step by step from here would leave much garbage.
			s.events = slices.Grow(s.events, limits.eventCount-len(s.events))
		}
		index, s.events = int32(len(s.events)), append(s.events, e)
	default:
		return 0
	}
	s.link(index, int(e.firstRow))
	return index
}

// extendRowRange merges consecutive cells of a row into one of the row's latest events, if they meet.
func (s *schedule) extendRowRange(e event) (ok bool) {
	const maxTryCount = 4
	for index, tryCount := s.rowEvents[e.firstRow], 0; index != 0 && tryCount < maxTryCount; index, tryCount = s.events[index].next, tryCount+1 {
		other := &s.events[index]
		first, end := min(e.position, other.position), max(e.position+e.end, other.position+other.end)
		if other.track == e.track && end-first <= e.end+other.end {
			other.position, other.end = first, end-first
			return true
		}
	}
	return false
}

func (s *schedule) release(index int32) { s.events[index].next, s.firstFree = s.firstFree, index }

func (m *preimageMarker) getRowIndex(c cell) int { return c.x*m.side + c.y }

func (m *preimageMarker) getTrack(l *preimageLayer, s *scanner) *track {
	// A stride that leaves the plane needs a million slots at the limit.
	stride, isPermanent := s.stride, s.stride.x > 0 && s.isUnbounded()
	if i := slices.IndexFunc(l.tracks, func(t *track) bool { return t.stride == stride && t.isPermanent == isPermanent }); i >= 0 {
		return l.tracks[i]
	}
	isPermanent = isPermanent && m.reserveBytes(m.getLineSetBytes(stride))
	t := &track{layer: l, stride: stride, index: int32(len(m.schedule.tracks)), isPermanent: isPermanent, width: m.side + max(-stride.z, 0)}
	l.tracks, m.schedule.tracks = append(l.tracks, t), append(m.schedule.tracks, t)
	if isPermanent {
		t.lineSet = m.addLineSet(m.getLineLayout(stride), l.guard)
		return t
	}
	period := m.getRowIndex(stride)*t.width + stride.z
	if m.getRowIndex(stride) > 0 && m.schedule.slotCount+period <= limits.slotCount {
		m.schedule.slotCount += period
		t.slots, t.firstBit, t.bitCount = make([]slot, period), m.wordCount*laneCount, 2*period+m.side
		t.lineSet = m.addLineSet(lineLayout{
			func(x int) int { return x * m.side * t.width % period },
			func(y int) int { return y * t.width % period },
			t.bitCount,
		}, l.guard)
	}
	return t
}

// scheduleRange schedules a range that starts in a later row. It fails if there is no room.
func (m *preimageMarker) scheduleRange(t *track, r cellRange) (ok bool) {
	e := event{track: t.index, firstRow: int32(m.getRowIndex(r.start)), position: int32(r.start.z), end: int32(r.count)}
	if m.progress.work += 12; t.stride.staysInRow() {
		return t.stride.z <= 1 && m.schedule.extendRowRange(e) || m.schedule.add(e) != 0
	}
	if t.isPermanent {
		e.position = int32(t.getOffset(r.start.x, r.start.y) + r.start.z)
		if previous := r.getCell(-1); !previous.dominates(cell{}) || m.getRowIndex(previous) < m.schedule.currentRow {
			m.lineBits.Add(int(e.position))
			t.activeCount++
		}
		return m.lineBits.Has(int(e.position)) || m.schedule.add(e) != 0
	}
	if t.slots == nil {
		return false
	}
	position := t.getOffset(r.start.x, r.start.y) - t.firstBit + r.start.z
	for position >= len(t.slots) {
		position -= len(t.slots)
	}
	e.position, e.end = int32(position), int32(m.getRowIndex(r.getCell(r.count-1)))
	slot := &t.slots[position]
	// A range that overlaps or continues the previous one on its line extends that one.
	if latest := &m.schedule.events[slot.latestEvent]; slot.latestEvent != 0 &&
		latest.firstRow <= e.firstRow && int(e.firstRow-latest.end) <= m.getRowIndex(t.stride) {
		latest.end = max(latest.end, e.end)
		return true
	}
	slot.latestEvent = m.schedule.add(e)
	return slot.latestEvent != 0
}

// beginRow handles the events up to a row, which may follow rows that the sweep has skipped.
func (m *preimageMarker) beginRow(x, y int) {
	s := &m.schedule
	for row := m.getRowIndex(cell{x: x, y: y}); s.currentRow < row; {
		s.currentRow++
		for index, next := s.rowEvents[s.currentRow], int32(0); index != 0; index = next {
			next = s.events[index].next
			m.handleEvent(index, s.currentRow < row)
		}
	}
}

func (m *preimageMarker) handleEvent(index int32, isRowSkipped bool) {
	s := &m.schedule
	e := &s.events[index]
	t := s.tracks[e.track]
	if m.progress.work += 6; t.stride.staysInRow() {
		if !isRowSkipped {
			m.markRowRange(t.layer, int(e.position), max(t.stride.z, 1), int(e.end))
		}
		s.release(index)
		return
	}
	if t.isPermanent {
		m.lineBits.Add(int(e.position))
		t.activeCount++
		s.release(index)
		return
	}
	slot := &t.slots[e.position]
	if int(e.firstRow) == s.currentRow {
		m.changeActiveCount(t, int(e.position), 1)
	}
	if int(e.end) >= s.currentRow {
		s.link(index, int(e.end)+1)
		return
	}
	m.changeActiveCount(t, int(e.position), -1)
	if s.release(index); slot.latestEvent == index {
		slot.latestEvent = 0
	}
}

func (m *preimageMarker) changeActiveCount(t *track, position int, change int32) {
	t.activeCount += int(change)
	t.slots[position].activeCount += change
	for bit := position; bit < t.bitCount; bit += len(t.slots) {
		if t.slots[position].activeCount > 0 {
			m.lineBits.Add(t.firstBit + bit)
		} else {
			m.lineBits.Remove(t.firstBit + bit)
		}
	}
}

// reset removes all the events and the spilled marks. The bits of the line sets are the sweep's to clear.
func (m *preimageMarker) reset() {
	s := &m.schedule
	s.events, s.firstFree, s.currentRow, m.spillGrid = s.events[:1], 0, -1, nil
	clear(s.rowEvents)
	for _, t := range s.tracks {
		clear(t.slots)
		t.activeCount = 0
	}
}
