package sample

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"sort"
)

// random is the pinned source of all sampling. It takes only raw words from ChaCha8, whose output
// is specified (c2sp.org/chacha8rand), so a new Go release cannot change what a seed gives.
type random struct{ source *rand.ChaCha8 }

// newRandom returns one of a seed's independent streams.
func newRandom(seed uint64, stream int) random {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(stream))
	return random{rand.NewChaCha8(key)}
}

// below draws uniformly from 0 to n-1, by Lemire's multiply and reject.
func (r random) below(n int) int {
	bound := uint64(n)
	for {
		if high, low := bits.Mul64(r.source.Uint64(), bound); low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

func (r random) belowBig(n *big.Int) *big.Int {
	words := (n.BitLen() + 63) / 64
	raw, drawn := make([]byte, 8*words), new(big.Int)
	for {
		for i := range words {
			binary.BigEndian.PutUint64(raw[8*i:], r.source.Uint64())
		}
		if drawn.SetBytes(raw).Rsh(drawn, uint(64*words-n.BitLen())).Cmp(n) < 0 {
			return drawn
		}
	}
}

// weightedChoice draws items with exact weights.
type weightedChoice[T any] struct {
	items []T
	upTo  []*big.Int // running totals
}

func (l *weightedChoice[T]) add(item T, weight *big.Int) {
	if weight.Sign() > 0 {
		l.items, l.upTo = append(l.items, item), append(l.upTo, new(big.Int).Add(l.total(), weight))
	}
}

func (l *weightedChoice[T]) total() *big.Int {
	if len(l.upTo) == 0 {
		return new(big.Int)
	}
	return l.upTo[len(l.upTo)-1]
}

func (l *weightedChoice[T]) draw(r random) T {
	if len(l.items) == 1 {
		return l.items[0]
	}
	if total := l.total(); total.IsUint64() { // the same draw as below, in one word
		for {
			if ticket := r.source.Uint64() >> (64 - total.BitLen()); ticket < total.Uint64() {
				return l.items[sort.Search(len(l.upTo), func(i int) bool { return l.upTo[i].Uint64() > ticket })]
			}
		}
	}
	ticket := r.belowBig(l.total())
	return l.items[sort.Search(len(l.upTo), func(i int) bool { return l.upTo[i].Cmp(ticket) > 0 })]
}
