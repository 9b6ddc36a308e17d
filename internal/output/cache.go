package output

import "sync"

const maxCacheBytes = 8 << 20

// Cache holds the column chunks that repeat across one table's row groups: lights depends only on
// how many of a group's high bits are set, and solvable and solutions only on their residue.
// The zero Cache is ready, and safe for concurrent use.
type Cache struct {
	mutex  sync.Mutex
	chunks map[cacheKey]*chunk
	bytes  int
}

type cacheKey struct {
	column int
	inputs string // all that the chunk depends on
}

func (c *Cache) get(column int, inputs string, encode func() *chunk) *chunk {
	key := cacheKey{column, inputs}
	c.mutex.Lock()
	found := c.chunks[key]
	c.mutex.Unlock()
	if found != nil {
		return found
	}

	made := encode()
	size := len(inputs) + made.size()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.chunks == nil || c.bytes+size > maxCacheBytes {
		c.chunks, c.bytes = map[cacheKey]*chunk{}, 0
	}
	c.chunks[key] = made
	c.bytes += size
	return made
}
