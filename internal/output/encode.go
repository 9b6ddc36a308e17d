package output

import (
	"errors"
	"math/bits"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// RowGroup is the Count boards from First, as whole columns. Count is a power of two, at most
// GroupRows, and divides First. Bit i of a bitmap is about board First+i. The other slices have one
// entry per solvable board, in board order.
//
// A kernel.Block converts to it. It is declared again so that verify, which imports this package,
// imports no solver.
type RowGroup struct {
	First               uint64
	Count               int
	Solutions           int32 // of each solvable board
	Solvable, Canonical []uint64
	MinPresses, Optimal []int32
	Solution            []int64
}

// Encoded is a row group ready to be written.
type Encoded struct {
	chunks [columnCount]*chunk
}

// Size returns the bytes that the row group takes in a file.
func (e Encoded) Size() int {
	size := 0
	for _, c := range e.chunks {
		size += c.size()
	}
	return size
}

// Encoder encodes row groups. Each worker needs its own.
type Encoder struct {
	cache         *Cache
	builder       chunkBuilder
	group         *RowGroup
	pages         []page
	body, scratch []byte
}

// NewEncoder returns an encoder that shares a cache with the other encoders of its table.
func NewEncoder(cache *Cache) *Encoder { return &Encoder{cache: cache} }

// Encode returns the same bytes for the same rows, whatever was encoded before.
func (e *Encoder) Encode(group *RowGroup) (Encoded, error) {
	e.group, e.pages = group, paginate(group)
	e.body = appendBitmap(e.body[:0], group.Solvable, group.Count)
	solvability := string(e.body)
	highLights := string(rune(bits.OnesCount64(group.First)))

	return Encoded{[columnCount]*chunk{
		boardColumn:      e.boards(),
		lightsColumn:     e.cache.get(lightsColumn, highLights, e.lights),
		solvableColumn:   e.cache.get(solvableColumn, solvability, func() *chunk { return e.booleans(solvableColumn, group.Solvable) }),
		solutionsColumn:  e.cache.get(solutionsColumn, solvability, e.solutions),
		minPressesColumn: e.minPresses(),
		optimalColumn:    e.optimal(),
		solutionColumn:   e.solution(),
		canonicalColumn:  e.booleans(canonicalColumn, group.Canonical),
	}}, e.builder.err
}

// encodePages adds each page to the chunk under way. Its body is the levels, then what values appends.
func (e *Encoder) encodePages(column int, how format.Encoding, values func(body []byte, p page) []byte) {
	for _, p := range e.pages {
		body, nulls := e.body[:0], 0
		if Columns[column].Nullable {
			body, nulls = appendLevels(body, p.bitmap(e.group.Solvable), p.rows), p.rows-(p.to-p.from)
		}
		e.body = values(body, p)
		e.builder.addPage(p.rows, nulls, how, e.body)
	}
}

func (e *Encoder) boards() *chunk {
	first := int64(e.group.First)
	e.builder.start(boardColumn)
	e.encodePages(boardColumn, format.DeltaBinaryPacked, func(body []byte, p page) []byte {
		return appendCount(body, first+int64(p.start), p.rows)
	})
	return e.builder.finish(valueRange{first, first + int64(e.group.Count) - 1})
}

func (e *Encoder) booleans(column int, bitmap []uint64) *chunk {
	e.builder.start(column)
	e.encodePages(column, format.Plain, func(body []byte, p page) []byte {
		return appendBitmap(body, p.bitmap(bitmap), p.rows)
	})
	set := int64(countBits(bitmap))
	return e.builder.finish(valueRange{set / int64(e.group.Count), min(set, 1)})
}

// smallIntegers encodes a column through a dictionary of base, base+1 and so on up to the highest
// value, so that an index needs no lookup. fill stores one page's indices.
func (e *Encoder) smallIntegers(column int, values valueRange, base int64, fill func(indices []byte, p page, width int)) *chunk {
	var dictionary []int32
	for value := base; value <= values.high; value++ {
		dictionary = append(dictionary, int32(value))
	}
	width := indexWidth(values.high - base)
	e.builder.start(column)
	e.builder.addDictionary(dictionary)
	e.encodePages(column, format.RLEDictionary, func(body []byte, p page) []byte {
		count := p.rows
		if Columns[column].Nullable {
			count = p.to - p.from
		}
		body, indices := appendIndices(body, count, width)
		fill(indices, p, width)
		return body
	})
	return e.builder.finish(values)
}

func (e *Encoder) lights() *chunk {
	fewest := int64(bits.OnesCount64(e.group.First))
	values := valueRange{fewest, fewest + int64(bits.TrailingZeros(uint(e.group.Count)))}
	return e.smallIntegers(lightsColumn, values, fewest, func(indices []byte, p page, width int) {
		for row := range p.rows {
			bit := uint(row * width)
			indices[bit/8] |= byte(bits.OnesCount(uint(p.start+row))) << (bit % 8)
		}
	})
}

// withUnsolvable widens the range of a column's values to the 0 that unsolvable boards have.
func (e *Encoder) withUnsolvable(values valueRange) valueRange {
	switch len(e.group.Solution) {
	case e.group.Count:
		return values
	case 0:
		return valueRange{}
	}
	return valueRange{0, values.high}
}

// solutions has two possible values, so the solvable bitmap is its dictionary indices as it stands.
func (e *Encoder) solutions() *chunk {
	each := e.group.Solutions
	e.builder.start(solutionsColumn)
	e.builder.addDictionary([]int32{0, each})
	e.encodePages(solutionsColumn, format.RLEDictionary, func(body []byte, p page) []byte {
		return appendBitmap(appendRunHeader(append(body, 1), p.rows), p.bitmap(e.group.Solvable), p.rows)
	})
	return e.builder.finish(e.withUnsolvable(valueRange{int64(each), int64(each)}))
}

func (e *Encoder) minPresses() *chunk {
	values := e.group.MinPresses
	return e.smallIntegers(minPressesColumn, rangeOf(values), 0, func(indices []byte, p page, width int) {
		pack(indices, values[p.from:p.to], width)
	})
}

func (e *Encoder) optimal() *chunk {
	values, solvable := e.group.Optimal, e.group.Solvable
	bounds := e.withUnsolvable(rangeOf(values))
	if bounds.high < 256 {
		return e.smallIntegers(optimalColumn, bounds, 0, func(indices []byte, p page, width int) {
			scatter(indices, p.bitmap(solvable), values[p.from:p.to], width)
		})
	}
	// Games with very many ties outgrow one-byte indices.
	e.builder.start(optimalColumn)
	e.encodePages(optimalColumn, format.Plain, func(body []byte, p page) []byte {
		next := p.from
		for row := p.start; row < p.start+p.rows; row++ {
			var value int32
			if solvable[row/64]>>(row%64)&1 != 0 {
				value = values[next]
				next++
			}
			body = append(body, byte(value), byte(value>>8), byte(value>>16), byte(value>>24))
		}
		return body
	})
	return e.builder.finish(bounds)
}

func (e *Encoder) solution() *chunk {
	values := e.group.Solution
	e.builder.start(solutionColumn)
	e.encodePages(solutionColumn, format.DeltaBinaryPacked, func(body []byte, p page) []byte {
		var err error
		e.scratch, err = parquet.DeltaBinaryPacked.EncodeInt64(e.scratch, values[p.from:p.to])
		e.builder.err = errors.Join(e.builder.err, err)
		return append(body, e.scratch...)
	})
	return e.builder.finish(rangeOf(values))
}
