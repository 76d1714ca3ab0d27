package automaton

// A keyIndex numbers distinct keys in order of insertion. It is a hash table with
// linear probing, which in WebAssembly is several times as fast as the built-in map.
type keyIndex struct {
	keys  []uint64
	slots []int32 // 1 + an index in keys, or 0. The length is a power of 2.
}

// mix is a bijection that spreads the bits of a key.
func mix(key uint64) uint64 {
	key *= 0x9e3779b97f4a7c15
	return key ^ key>>32
}

// insert returns the index of a key, and whether it was absent.
func (x *keyIndex) insert(key uint64) (index int32, isNew bool) {
	if 2*len(x.keys) >= len(x.slots) {
		x.grow()
	}
	slot := x.findSlot(key)
	if isNew = *slot == 0; isNew {
		x.keys = append(x.keys, key)
		*slot = int32(len(x.keys))
	}
	return *slot - 1, isNew
}

func (x *keyIndex) findSlot(key uint64) *int32 {
	for i := mix(key); ; i++ {
		if slot := &x.slots[i&uint64(len(x.slots)-1)]; *slot == 0 || x.keys[*slot-1] == key {
			return slot
		}
	}
}

func (x *keyIndex) grow() {
	x.slots = make([]int32, max(64, 4*len(x.slots)))
	for i, key := range x.keys {
		*x.findSlot(key) = int32(i + 1)
	}
}

func (x *keyIndex) reset() {
	x.keys = x.keys[:0]
	clear(x.slots)
}
