package pack

import (
	"fmt"
	"slices"
	"strings"
)

// objectReader turns the members of JSON objects into rows. Those with the same keys share a header.
type objectReader struct {
	headers map[string]headerOrFault // by their names
	latest  headerOrFault
	key     []byte
	members []node // memory for the next object's
	names   []string
	values  []Value
}

type headerOrFault struct {
	*Header
	err error
}

// inputOf returns a row that is valid until the next call. Its members' text starts at an offset in the input.
func (r *objectReader) inputOf(members []node, around *Outer, offset int, chosen map[string]string) (Input, error) {
	own := len(members)
	r.names, r.values = slices.Grow(r.names[:0], own)[:own], slices.Grow(r.values[:0], own)[:own]
	for i := range members {
		member := &members[i]
		r.names[i] = member.Key
		r.values[i].SetJSON(member.Text, offset+member.Offset)
		if member.IsObject() {
			r.addMembers(member.Key, *member, offset)
		}
	}
	for i := 0; around != nil && i < len(around.lent); i++ {
		lent := &around.lent[i]
		if !slices.ContainsFunc(r.names, func(own string) bool { return lent.givesWayTo(own) }) {
			r.names, r.values = append(r.names, lent.name), append(r.values, lent.Value)
		}
	}
	header, err := r.headerOf(own, chosen)
	return Input{header, r.values, around}, err
}

// addMembers adds those of an object at every depth, under names such as settings.wrap.
func (r *objectReader) addMembers(name string, object node, offset int) {
	prefix := shortened(name) + "."
	for member := range object.Children {
		var value Value
		value.SetJSON(member.Text, offset+member.Offset)
		r.names, r.values = append(r.names, prefix+member.Key), append(r.values, value)
		if member.IsObject() {
			r.addMembers(prefix+member.Key, member, offset)
		}
	}
}

// headerOf returns that of the latest names, of which so many are the object's own.
func (r *objectReader) headerOf(own int, chosen map[string]string) (*Header, error) {
	if h := r.latest.Header; h != nil && len(h.Names) == own && slices.Equal(h.all, r.names) {
		return h, r.latest.err
	}
	r.key = fmt.Append(r.key[:0], own)
	for _, name := range r.names {
		r.key = append(append(r.key, 0xFF), name...) // which no text has
	}
	known, exists := r.headers[string(r.key)]
	if !exists {
		key := string(r.key) // The names are parts of this, so that they do not keep the input in memory.
		names := strings.Split(key, "\xFF")[1:]
		known.Header, known.err = newHeader(names[:own], names[own:], chosen)
		if r.headers == nil || len(r.headers) > 255 {
			r.headers = map[string]headerOrFault{}
		}
		r.headers[key] = known
	}
	r.latest = known
	return known.Header, known.err
}
