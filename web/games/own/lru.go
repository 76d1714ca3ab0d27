package own

import "slices"

// An lruCache keeps the values of the last two keys. The plot and a pending export can each need a different one.
type lruCache[Key comparable, Value any] struct {
	entries []lruEntry[Key, Value] // the most recently used first
}

type lruEntry[Key comparable, Value any] struct {
	key   Key
	value Value
}

const lruCapacity = 2

// get returns the value for key, and calls build if that is not cached.
func (c *lruCache[Key, Value]) get(key Key, build func() Value) Value {
	i := slices.IndexFunc(c.entries, func(e lruEntry[Key, Value]) bool { return e.key == key })
	if i < 0 {
		i = min(len(c.entries), lruCapacity-1)
		c.entries = append(c.entries[:i], lruEntry[Key, Value]{key, build()})
	}
	c.entries[0], c.entries[i] = c.entries[i], c.entries[0]
	return c.entries[0].value
}

func (c *lruCache[Key, Value]) clear() { c.entries = nil }
