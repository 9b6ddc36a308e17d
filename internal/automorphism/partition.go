package automorphism

import (
	"cmp"
	"slices"
)

// partition is the vertices in a row, cut into cells. A cell goes by its first place. Nothing about the cells depends
// on how vertices are numbered, so a symmetry takes one partition to another that has the same cells in the same
// places.
type partition struct {
	vertices []int32 // by place
	places   []int32 // by vertex
	cellOf   []int32 // by vertex
	sizes    []int32 // by cell
}

// newPartition puts vertices that compare as equal in one cell, and returns the cells too.
func newPartition(vertices int, compare func(a, b int32) int) (*partition, []int32) {
	p := &partition{identity(vertices), make([]int32, vertices), make([]int32, vertices), make([]int32, vertices)}
	return p, p.sortAndCut(0, int32(vertices), compare)
}

func (p *partition) clone() *partition {
	return &partition{slices.Clone(p.vertices), slices.Clone(p.places), slices.Clone(p.cellOf), slices.Clone(p.sizes)}
}

func (p *partition) cell(first int32) []int32 { return p.vertices[first:][:p.sizes[first]] }

// largestCell returns the first largest of the cells before some place, or -1 if each has one vertex.
func (p *partition) largestCell(end int) int32 {
	largest, most := int32(-1), int32(1)
	for cell := int32(0); int(cell) < end; cell += p.sizes[cell] {
		if p.sizes[cell] > most {
			largest, most = cell, p.sizes[cell]
		}
	}
	return largest
}

// sortAndCut makes new cells of some places, and returns them.
func (p *partition) sortAndCut(from, to int32, compare func(a, b int32) int) (cells []int32) {
	slices.SortFunc(p.vertices[from:to], compare)
	for place := from; place < to; place++ {
		vertex := p.vertices[place]
		if place == from || compare(p.vertices[place-1], vertex) != 0 {
			cells, p.sizes[place] = append(cells, place), 0
		}
		cell := cells[len(cells)-1]
		p.places[vertex], p.cellOf[vertex] = place, cell
		p.sizes[cell]++
	}
	return cells
}

// takeOut moves a vertex to the last place of its cell, and ends the cell before it.
func (p *partition) takeOut(vertex int32) (place int32) {
	cell := p.cellOf[vertex]
	p.sizes[cell]--
	place = cell + p.sizes[cell]
	other := p.vertices[place]
	p.vertices[p.places[vertex]], p.places[other] = other, p.places[vertex]
	p.vertices[place], p.places[vertex] = vertex, place
	return place
}

// isolate gives a vertex a cell of its own, and returns that.
func (p *partition) isolate(vertex int32) int32 {
	cell := p.takeOut(vertex)
	p.cellOf[vertex], p.sizes[cell] = cell, 1
	return cell
}

// refine splits cells until, in each, all vertices have the same links to each other cell. The waiting cells are
// those for which that may not yet hold. It returns a trace: a hash of all that happened.
func (s *search) refine(p *partition, waiting []int32) (trace uint64) {
	isWaiting := map[int32]bool{}
	for _, cell := range waiting {
		isWaiting[cell] = true
	}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		delete(isWaiting, waiting[0])
		linked := s.weigh(p, waiting[0])
		for rest := linked; len(rest) > 0; {
			cell, count := p.cellOf[rest[0]], 1
			for count < len(rest) && p.cellOf[rest[count]] == cell {
				count++
			}
			parts := s.split(p, cell, rest[:count])
			rest = rest[count:]
			// What holds for a cell and all of its parts but one holds for that one too.
			spared := cell
			if !isWaiting[cell] {
				spared = slices.MaxFunc(parts, func(a, b int32) int { return cmp.Compare(p.sizes[a], p.sizes[b]) })
			}
			for _, part := range parts {
				trace = mix(mix(trace+uint64(part)) + s.weights[p.vertices[part]])
				if part != spared {
					waiting, isWaiting[part] = append(waiting, part), true
				}
			}
		}
		for _, vertex := range linked {
			s.weights[vertex] = 0
		}
	}
	return trace
}

// weigh gives each vertex a hash of its links to a cell. It returns those that have any, in the order of their cells.
func (s *search) weigh(p *partition, cell int32) (linked []int32) {
	const stepsPerVertex = 8 // of sorting and splitting
	for _, vertex := range p.cell(cell) {
		for _, link := range s.links[vertex] {
			if s.weights[link.To] == 0 {
				linked = append(linked, link.To)
			}
			s.weights[link.To] += mix(uint64(link.Label))>>16 + 1 // too small for a sum to come round to 0
		}
		s.steps += len(s.links[vertex])
	}
	s.steps += stepsPerVertex * len(linked)
	slices.SortFunc(linked, func(a, b int32) int { return cmp.Compare(p.cellOf[a], p.cellOf[b]) })
	return linked
}

// split cuts a cell by weight, touching only the vertices that have one, and returns its parts.
func (s *search) split(p *partition, cell int32, weighed []int32) []int32 {
	end := cell + p.sizes[cell]
	for _, vertex := range weighed {
		p.takeOut(vertex)
	}
	from := cell + p.sizes[cell]
	parts := p.sortAndCut(from, end, func(a, b int32) int { return cmp.Compare(s.weights[a], s.weights[b]) })
	if from > cell {
		parts = slices.Insert(parts, 0, cell)
	}
	return parts
}

// mix is the last step of Steele, Lea and Flood's SplitMix, which spreads each bit over a word.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
