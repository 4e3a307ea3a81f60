package text

// A cache is a map that knows which of its entries was used least recently, and
// what they cost together. The zero cache is empty.
type cache[K comparable, V any] struct {
	entries        map[K]*entry[K, V]
	newest, oldest *entry[K, V] // by last use
	cost           int
}

type entry[K comparable, V any] struct {
	key          K
	value        V
	cost         int
	newer, older *entry[K, V]
}

// get returns the value for key, and counts that as a use.
func (c *cache[K, V]) get(key K) (value V, found bool) {
	e := c.entries[key]
	if e == nil {
		return value, false
	}
	c.touch(e)
	return e.value, true
}

// touch makes e the most recently used entry.
func (c *cache[K, V]) touch(e *entry[K, V]) {
	if e != c.newest {
		c.unlink(e)
		c.link(e)
	}
}

// put adds or replaces an entry. It evicts nothing: see trim.
func (c *cache[K, V]) put(key K, value V, cost int) {
	if key != key {
		return // it holds a NaN, so a map could neither find nor delete it
	}
	if old := c.entries[key]; old != nil {
		c.remove(old)
	}
	if c.entries == nil {
		c.entries = map[K]*entry[K, V]{}
	}
	e := &entry[K, V]{key: key, value: value, cost: cost}
	c.entries[key] = e
	c.cost += cost
	c.link(e)
}

// trim evicts the least recently used entries until the rest cost at most budget.
func (c *cache[K, V]) trim(budget int) {
	for c.cost > budget {
		c.remove(c.oldest)
	}
}

// removeFunc removes the entries for which unwanted returns true.
func (c *cache[K, V]) removeFunc(unwanted func(K, V) bool) {
	for _, e := range c.entries {
		if unwanted(e.key, e.value) {
			c.remove(e)
		}
	}
}

func (c *cache[K, V]) remove(e *entry[K, V]) {
	delete(c.entries, e.key)
	c.cost -= e.cost
	c.unlink(e)
}

func (c *cache[K, V]) link(e *entry[K, V]) {
	e.newer = nil
	e.older = c.newest
	if c.newest == nil {
		c.oldest = e
	} else {
		c.newest.newer = e
	}
	c.newest = e
}

func (c *cache[K, V]) unlink(e *entry[K, V]) {
	if e.newer == nil {
		c.newest = e.older
	} else {
		e.newer.older = e.older
	}
	if e.older == nil {
		c.oldest = e.newer
	} else {
		e.older.newer = e.newer
	}
}
