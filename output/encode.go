package output

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"lightsout/internal/storage/parquetfile"
)

type (
	chunk      = parquetfile.Chunk
	valueRange = parquetfile.Range
)

// encoder encodes row groups in memory that it reuses.
type encoder struct {
	states, solutionBits int
	counts               []byte
	cache                *cache
	builder              parquetfile.ChunkBuilder
	group                *Block
	pages                []page
	body                 []byte
}

func (e *encoder) encode(group *Block) (RowGroup, error) {
	e.group, e.pages = group, paginate(group)
	e.body = parquetfile.AppendBitmap(e.body[:0], group.Solvable, group.Count)
	solvability := string(binary.AppendUvarint(e.body, uint64(group.Count)))

	return RowGroup{[]*chunk{
		boardColumn:      e.boards(),
		lightsColumn:     e.lights(),
		solvableColumn:   e.cache.get(solvableColumn, solvability, e.solvable),
		solutionsColumn:  e.cache.get(solutionsColumn, solvability, e.solutions),
		minPressesColumn: e.minPresses(),
		optimalColumn:    e.optimal(),
		solutionColumn:   e.solution(),
		canonicalColumn:  e.booleans(canonicalColumn, group.Canonical),
	}}, e.builder.Err()
}

// start gives Snappy the columns that zstd would spend most of the run on.
func (e *encoder) start(column int) {
	compression := parquetfile.Zstd
	hasDeltas := column == solutionColumn && e.solutionBits <= parquetfile.MaxDeltaBits
	if column == optimalColumn || column == minPressesColumn || hasDeltas {
		compression = parquetfile.Snappy
	}
	e.builder.Start(schema.Columns[column], compression)
}

// encodePages adds each page to the chunk that was started. Its body is the levels, then what values appends.
func (e *encoder) encodePages(column int, how parquetfile.Encoding, values func(body []byte, p page) []byte) {
	for _, p := range e.pages {
		body, nulls := e.body[:0], 0
		if columns[column].Nullable {
			body, nulls = parquetfile.AppendLevels(body, p.bitmap(e.group.Solvable), p.rows), p.rows-(p.to-p.from)
		}
		e.body = values(body, p)
		e.builder.AddPage(p.rows, nulls, how, e.body)
	}
}

func (e *encoder) boards() *chunk {
	first := int64(e.group.First)
	e.start(boardColumn)
	e.encodePages(boardColumn, parquetfile.Deltas, func(body []byte, p page) []byte {
		return parquetfile.AppendCount(body, first+int64(p.start), p.rows)
	})
	return e.builder.Finish(valueRange{Low: first, High: first + int64(e.group.Count) - 1})
}

func (e *encoder) booleans(column int, bitmap []uint64) *chunk {
	e.start(column)
	e.encodePages(column, parquetfile.Plain, func(body []byte, p page) []byte {
		return parquetfile.AppendBitmap(body, p.bitmap(bitmap), p.rows)
	})
	set := int64(countBits(bitmap))
	return e.builder.Finish(valueRange{Low: set / int64(e.group.Count), High: min(set, 1)})
}

func (e *encoder) solvable() *chunk { return e.booleans(solvableColumn, e.group.Solvable) }

// indexAppender appends one page's dictionary indices, in so many bits each.
type indexAppender func(body []byte, p page, width int) []byte

// smallIntegers encodes a column through a dictionary of 0, 1 and so on up to the highest
// value, so that an index needs no lookup.
func (e *encoder) smallIntegers(column int, values valueRange, indices indexAppender) *chunk {
	var dictionary []int32
	for value := int64(0); value <= values.High; value++ {
		dictionary = append(dictionary, int32(value))
	}
	width := parquetfile.IndexWidth(values.High)
	if column == optimalColumn { // mostly zeros, so that every bit spared is less to compress
		width = bits.Len64(uint64(values.High) | 1)
	}
	e.start(column)
	e.builder.AddDictionary(dictionary)
	e.encodePages(column, parquetfile.Indexed, func(body []byte, p page) []byte {
		count := p.rows
		if columns[column].Nullable {
			count = p.to - p.from
		}
		return indices(parquetfile.AppendIndices(body, count, width), p, width)
	})
	return e.builder.Finish(values)
}

// withUnsolvable widens the range of a column's values to the 0 that unsolvable boards have.
func (e *encoder) withUnsolvable(values valueRange) valueRange {
	switch len(e.group.Solution) {
	case e.group.Count:
		return values
	case 0:
		return valueRange{}
	}
	return valueRange{Low: 0, High: values.High}
}

// solutions has two possible values, so the solvable bitmap is its dictionary indices as it stands.
func (e *encoder) solutions() *chunk {
	each := e.group.Solutions
	e.start(solutionsColumn)
	e.builder.AddDictionary([]int32{0, each})
	e.encodePages(solutionsColumn, parquetfile.Indexed, func(body []byte, p page) []byte {
		return parquetfile.AppendBitmap(parquetfile.AppendIndices(body, p.rows, 1), p.bitmap(e.group.Solvable), p.rows)
	})
	return e.builder.Finish(e.withUnsolvable(valueRange{Low: int64(each), High: int64(each)}))
}

func (e *encoder) minPresses() *chunk {
	values := e.group.MinPresses
	return e.smallIntegers(minPressesColumn, parquetfile.RangeOf(values), func(body []byte, p page, width int) []byte {
		return parquetfile.AppendPacked(body, values[p.from:p.to], width)
	})
}

func (e *encoder) optimal() *chunk {
	values, solvable := e.group.Optimal, e.group.Solvable
	bounds := e.withUnsolvable(parquetfile.RangeOf(values))
	if bounds.High < 256 {
		return e.smallIntegers(optimalColumn, bounds, func(body []byte, p page, width int) []byte {
			return parquetfile.AppendScattered(body, p.bitmap(solvable), p.rows, values[p.from:p.to], width)
		})
	}
	// Games with very many ties outgrow one-byte indices.
	e.start(optimalColumn)
	e.encodePages(optimalColumn, parquetfile.Plain, func(body []byte, p page) []byte {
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
	return e.builder.Finish(bounds)
}

func (e *encoder) solution() *chunk {
	values, how := e.group.Solution, parquetfile.Deltas
	// fastparquet crashes on a page of no deltas.
	hasEmptyPage := slices.ContainsFunc(e.pages, func(p page) bool { return p.from == p.to })
	if e.solutionBits > parquetfile.MaxDeltaBits || hasEmptyPage {
		how = parquetfile.Plain
	}
	bounds := parquetfile.RangeOf(values) // now, so that they are in the cache for packing
	e.start(solutionColumn)
	e.encodePages(solutionColumn, how, func(body []byte, p page) []byte {
		if how == parquetfile.Plain {
			return parquetfile.AppendPlain(body, values[p.from:p.to])
		}
		return parquetfile.AppendDeltas(body, values[p.from:p.to], e.solutionBits)
	})
	return e.builder.Finish(bounds)
}
