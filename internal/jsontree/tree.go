// Package jsontree gives the values of some JSON as parts of its text, so that each knows where it stands. The scanning
// is all the library's.
package jsontree

import (
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Node is a value.
type Node struct {
	Key    string // of a member
	Text   string // as it is written
	Offset int    // in the text that was parsed
	// Index numbers the nodes of a tree, from 0 up to its Size. It is -1 for an item of an array that holds no object.
	Index int

	tree *Tree
}

// IsObject reports whether the value is one.
func (n Node) IsObject() bool { return n.Text[0] == '{' }

// IsArray reports whether the value is one.
func (n Node) IsArray() bool { return n.Text[0] == '[' }

// End returns the offset after the value.
func (n Node) End() int { return n.Offset + len(n.Text) }

// Tree is an outline of one value at a time. It has an entry for each member of an object, and for each item that is or
// holds an object. Other items, such as the cells of a matrix, would take many times the memory of their text, so they
// are found again when they are asked for. The zero value is ready.
type Tree struct {
	text       string
	entries    []entry // each before those inside it
	reader     strings.Reader
	decoder    jsontext.Decoder
	end        int  // of the latest token
	hasEscapes bool // anywhere in the text
}

type entry struct {
	keyStart, keyEnd, start, end int32
	next                         int32 // the entry after all that are inside this one
	lacksItems                   bool
}

// Size returns the number of nodes that have an Index.
func (t *Tree) Size() int { return len(t.entries) }

// Parse yields the values of a text of under 2 GiB, up to the first *Error. Each is valid until the next.
func (t *Tree) Parse(text string) iter.Seq2[Node, error] {
	return func(yield func(Node, error) bool) {
		if len(text) > 1<<20 { // Growing by steps would take several times the memory.
			t.entries = make([]entry, 0, min(strings.Count(text, ":")+strings.Count(text, "{"), len(text)/8))
		}
		t.reader.Reset(text)
		t.decoder.Reset(&t.reader, leniency)
		for t.text, t.end, t.hasEscapes = text, 0, strings.Contains(text, `\`); ; {
			t.entries = t.entries[:0]
			start, err := t.token()
			if err == nil {
				err = t.read(0, 0, start, 0)
			} else if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				yield(Node{}, errorOf(err, text))
				return
			}
			if !yield(t.node(0), nil) {
				return
			}
		}
	}
}

// Parse returns the one value of a text, or an *Error.
func Parse(text string) (Node, error) {
	for root, err := range new(Tree).Parse(text) {
		if err != nil {
			return root, err
		}
		if rest := strings.TrimLeft(text[root.End():], " \t\r\n"); rest != "" {
			return root, &Error{len(text) - len(rest), errors.New("more follows its end")}
		}
		return root, nil
	}
	return Node{}, errorOf(io.EOF, text)
}

// token reads one, and returns where it starts.
func (t *Tree) token() (start int, err error) {
	if _, err := t.decoder.ReadToken(); err != nil {
		return 0, err
	}
	for start = t.end; t.text[start] <= ' ' || t.text[start] == ',' || t.text[start] == ':'; {
		start++
	}
	t.end = int(t.decoder.InputOffset())
	return start, nil
}

// read adds the entries of a value whose first token has been read, and whose key is given.
func (t *Tree) read(keyStart, keyEnd, start, depth int) (err error) {
	at, lacksItems := len(t.entries), false
	t.entries = append(t.entries, entry{})
	switch first := t.text[start]; {
	case first != '{' && first != '[':
	case depth == MaxDepth:
		err = &Error{start, errTooDeep}
	case first == '{':
		err = t.readMembers(depth + 1)
	default:
		lacksItems, err = t.readItems(depth + 1)
	}
	e := &t.entries[at]
	e.keyStart, e.keyEnd, e.lacksItems = int32(keyStart), int32(keyEnd), lacksItems
	e.start, e.end, e.next = int32(start), int32(t.end), int32(len(t.entries))
	return err
}

func (t *Tree) readMembers(depth int) error {
	for {
		keyStart, err := t.token()
		if err != nil || t.text[keyStart] == '}' {
			return err
		}
		keyEnd := t.end
		start, err := t.token()
		if err == nil {
			err = t.read(keyStart, keyEnd, start, depth)
		}
		if err != nil {
			return err
		}
	}
}

func (t *Tree) readItems(depth int) (lacksItems bool, err error) {
	for {
		start, err := t.token()
		if err != nil || t.text[start] == ']' {
			return lacksItems, err
		}
		at, first := len(t.entries), t.text[start]
		if first == '{' || first == '[' {
			if err := t.read(0, 0, start, depth); err != nil {
				return false, err
			}
		}
		if len(t.entries) <= at+1 && first != '{' {
			t.entries, lacksItems = t.entries[:at], true
		}
	}
}

func (t *Tree) node(index int) (n Node) {
	t.fill(&n, index)
	return n
}

func (t *Tree) fill(n *Node, index int) {
	e := &t.entries[index]
	n.Text = t.text[e.start:e.end]
	if n.Key = t.text[min(e.keyStart+1, e.keyEnd):max(e.keyEnd-1, 0)]; t.hasEscapes {
		n.Key = Plain(t.text[e.keyStart:e.keyEnd])
	}
	n.Offset, n.Index, n.tree = int(e.start), index, t
}

// AppendMembers appends an object's. Filling each in its place is much faster than copying it there.
func (n Node) AppendMembers(to []Node) []Node {
	t := n.tree
	for at, end := n.Index+1, int(t.entries[n.Index].next); at < end; at = int(t.entries[at].next) {
		to = append(to, Node{})
		t.fill(&to[len(to)-1], at)
	}
	return to
}

// Children yields an object's members or an array's items. Any other value has none.
func (n Node) Children(yield func(Node) bool) {
	inner, end := 0, 0 // the entries inside it
	if n.Index >= 0 {
		inner, end = n.Index+1, int(n.tree.entries[n.Index].next)
	}
	if n.Index >= 0 && !n.tree.entries[n.Index].lacksItems {
		for inner < end && yield(n.tree.node(inner)) {
			inner = int(n.tree.entries[inner].next)
		}
		return
	}
	for offset, text := range Items(n.Text) {
		item := Node{Text: text, Offset: n.Offset + offset, Index: -1}
		if inner < end && int(n.tree.entries[inner].start) == item.Offset {
			item, inner = n.tree.node(inner), int(n.tree.entries[inner].next)
		}
		if !yield(item) {
			return
		}
	}
}
