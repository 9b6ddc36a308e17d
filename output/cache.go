package output

import (
	"sync"

	"lightsout/internal/storage/parquetfile"
)

const maxCacheBytes = 8 << 20

// cache holds the column chunks that repeat across one table's row groups: lights depends only on
// how many of a group's high bits are set, and solvable and solutions only on their residue.
// The zero cache is ready, and safe for concurrent use.
type cache struct {
	mutex  sync.Mutex
	chunks map[cacheKey]*parquetfile.Chunk
	bytes  int
}

type cacheKey struct {
	column int
	inputs string // all that the chunk depends on
}

func (c *cache) get(column int, inputs string, encode func() *parquetfile.Chunk) *parquetfile.Chunk {
	key := cacheKey{column, inputs}
	c.mutex.Lock()
	found := c.chunks[key]
	c.mutex.Unlock()
	if found != nil {
		return found
	}

	made := encode()
	size := len(inputs) + made.Size()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.chunks == nil || c.bytes+size > maxCacheBytes {
		c.chunks, c.bytes = map[cacheKey]*parquetfile.Chunk{}, 0
	}
	c.chunks[key] = made
	c.bytes += size
	return made
}
