package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"

	"lightsout/internal/storage/parquetfile"
	"lightsout/puzzle"
)

// Block is the Count boards from First, as whole columns. Bit i of a bitmap is about board First+i.
// The other slices have one entry per solvable board, in board order. With two states, Count is a
// power of two that divides First.
type Block struct {
	First               uint64
	Count               int
	Solutions           int32    // of each solvable board
	Solvable, Canonical []uint64 // bitmaps
	MinPresses, Optimal []int32
	Solution            []int64
}

func (b *Block) isWhole() bool {
	if b == nil || b.Count < 1 || len(b.Solvable) != (b.Count+63)/64 || len(b.Canonical) != len(b.Solvable) {
		return false
	}
	solvable := countBits(b.Solvable)
	return len(b.MinPresses) == solvable && len(b.Optimal) == solvable && len(b.Solution) == solvable
}

// RowGroup is a Block that is ready to be written.
type RowGroup struct {
	chunks []*chunk
}

// Size returns the bytes that the row group takes in a file.
func (g RowGroup) Size() int {
	size := 0
	for _, c := range g.chunks {
		size += c.Size()
	}
	return size
}

// Encoder encodes the blocks of one game. It is safe for concurrent use.
type Encoder struct {
	states, solutionBits int
	cache                cache
	mutex                sync.Mutex
	idle                 []*encoder
}

// NewEncoder returns an encoder for the game's table and shards.
func NewEncoder(game puzzle.Game) *Encoder {
	largest := game.Number(bytes.Repeat([]byte{byte(game.States() - 1)}, len(game.Buttons())))
	return &Encoder{states: game.States(), solutionBits: largest.BitLen()}
}

// Encode returns the same bytes for the same rows, whatever was encoded before.
func (e *Encoder) Encode(block *Block) (RowGroup, error) {
	if !block.isWhole() {
		return RowGroup{}, errors.New("the block's columns do not fit its count of boards")
	}
	worker := e.borrow()
	defer e.giveBack(worker)
	return worker.encode(block)
}

// borrow uses no sync.Pool, because a collection would empty that of its large buffers.
func (e *Encoder) borrow() *encoder {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if len(e.idle) == 0 {
		return &encoder{states: e.states, solutionBits: e.solutionBits, cache: &e.cache}
	}
	worker := e.idle[len(e.idle)-1]
	e.idle = e.idle[:len(e.idle)-1]
	return worker
}

func (e *Encoder) giveBack(worker *encoder) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.idle = append(e.idle, worker)
}

// Writer lays out one file: row groups in board order, then the footer.
type Writer struct {
	file  *parquetfile.Writer
	piece Piece
}

// NewWriter starts the file of a piece.
func NewWriter(to io.Writer, piece Piece) *Writer {
	return &Writer{parquetfile.NewWriter(to, schema), piece}
}

// Append writes the next row group.
func (w *Writer) Append(group RowGroup) error {
	if group.chunks == nil {
		return errors.New("the row group is not one that Encode gave")
	}
	return w.file.Append(group.chunks)
}

// Finish writes the footer, and returns the file's size in bytes.
func (w *Writer) Finish() (int64, error) {
	err := w.file.Finish(fmt.Sprintf("lightsout version %d.0.0", formatVersion), append(w.piece.footer(), pandasKey))
	return w.file.Size(), err
}
