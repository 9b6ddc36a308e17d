package output

import "math/bits"

// pageRows is large because zstd and the readers both pay per page.
const pageRows = 1 << 18

// page is a run of a row group's rows.
type page struct {
	start, rows int
	from, to    int // the page's part of the slices that have one entry per solvable board
}

func (p page) bitmap(whole []uint64) []uint64 { return whole[p.start/64:][:(p.rows+63)/64] }

func paginate(group *Block) []page {
	var pages []page
	for start, from := 0, 0; start < group.Count; start += pageRows {
		p := page{start: start, rows: min(pageRows, group.Count-start), from: from}
		from += countBits(p.bitmap(group.Solvable))
		p.to = from
		pages = append(pages, p)
	}
	return pages
}

func countBits(bitmap []uint64) int {
	count := 0
	for _, word := range bitmap {
		count += bits.OnesCount64(word)
	}
	return count
}
