package parquetfile

import (
	"bytes"
	"errors"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// cursor reads one column chunk as 64-bit integers, across the library's pages.
type cursor struct {
	pages  parquet.Pages
	page   parquet.Page
	levels []byte // of the page's unread rows, if the column is nullable
	rows   int    // unread in the page
	next   int    // the page's next value that is not null

	kind            format.Type
	inChunk, inPage found
	stated          []statistics // by the headers of the pages not yet finished
	batch           [batchRows]int64
}

func (c *cursor) open(source parquet.ColumnChunk, kind format.Type, chunk statistics, pages []statistics) {
	c.pages, c.rows, c.kind, c.stated, c.inChunk = source.Pages(), 0, kind, pages, nothingFound(chunk)
}

func (c *cursor) close() {
	c.release()
	_ = c.pages.Close()
}

func (c *cursor) release() {
	if c.page != nil {
		parquet.Release(c.page)
		c.page = nil
	}
}

// read returns the next rows, which stay valid until the next call.
func (c *cursor) read(rows int) (values []int64, err error) {
	defer recoverDamage(&err)
	for rest := c.batch[:rows]; len(rest) > 0; {
		if c.rows == 0 {
			c.release()
			page, err := c.pages.ReadPage()
			if err != nil {
				return nil, err
			}
			c.page, c.levels, c.rows, c.next = page, page.DefinitionLevels(), int(page.NumRows()), 0
			if c.rows == 0 {
				continue
			}
			c.inPage = nothingFound(c.stated[0])
		}
		run := rest[:min(len(rest), c.rows)]
		if err := c.fill(run); err != nil {
			return nil, err
		}
		c.rows -= len(run)
		rest = rest[len(run):]
		if c.rows == 0 {
			if !c.stated[0].holdFor(c.inPage, c.kind) {
				return nil, errors.New("a page's statistics do not match its values")
			}
			c.stated = c.stated[1:]
		}
	}
	return c.batch[:rows], nil
}

func (c *cursor) fill(run []int64) error {
	present, levels := len(run), c.levels
	if levels != nil {
		levels, c.levels = levels[:len(run)], levels[len(run):]
		present = bytes.Count(levels, []byte{1})
	}
	if present > 0 {
		c.decode(run[:present])
	}
	bounds := RangeOf(run[:present])
	if bounds.Low == Null {
		return errors.New("it holds an impossible value")
	}
	c.inPage.add(run[:present], bounds, len(run)-present)
	c.inChunk.add(run[:present], bounds, len(run)-present)
	// Move the values to their rows, last first so that none is overwritten.
	for row := len(run) - 1; row >= present; row-- {
		run[row] = Null
		if levels[row] == 1 {
			present--
			run[row] = run[present]
		}
	}
	return nil
}

// decode copies the page's next values that are not null.
func (c *cursor) decode(into []int64) {
	from, data := c.next, c.page.Data()
	c.next += len(into)
	kind := c.page.Type().Kind()
	if dictionary := c.page.Dictionary(); dictionary != nil {
		indices, entries := data.Int32()[from:c.next], dictionary.Page().Data()
		if kind == parquet.Int64 {
			lookUp(into, indices, entries.Int64())
		} else {
			lookUp(into, indices, entries.Int32())
		}
		return
	}
	switch kind {
	case parquet.Boolean:
		packed := data.Boolean()
		for i := range into {
			bit := uint(from + i)
			into[i] = int64(packed[bit/8] >> (bit % 8) & 1)
		}
	case parquet.Int32:
		for i, value := range data.Int32()[from:c.next] {
			into[i] = int64(value)
		}
	default:
		copy(into, data.Int64()[from:c.next])
	}
}

func lookUp[T int32 | int64](into []int64, indices []int32, entries []T) {
	into = into[:len(indices)]
	for i, index := range indices {
		into[i] = int64(entries[index])
	}
}
