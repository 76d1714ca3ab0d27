package markup

// A Memo remembers the last value that it made, for what is too slow to make at every showing.
type Memo[Key comparable, Value any] struct {
	key   Key
	value Value
	made  bool
}

// Get returns the value for a key. It calls build only if the key is not the last one.
func (m *Memo[Key, Value]) Get(key Key, build func() Value) Value {
	if !m.made || key != m.key {
		*m = Memo[Key, Value]{key: key, value: build(), made: true}
	}
	return m.value
}
