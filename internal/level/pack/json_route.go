package pack

import (
	"slices"
	"strconv"
	"strings"
)

// route is how a JSON value was come to, and what --levels says of it.
type route struct {
	keys  []string // of the members on the way, as FieldName spells them
	label string   // the same for people, with * for the key of a map
	// ahead holds the paths that go further down, and ended those that end here.
	ahead, ended []lead
	isOutside    bool // there are paths, and none of them ends here or above
	isInside     bool // one ends here or above
}

// lead is a path of --levels, with the steps of it that are still to be taken, such as "[].levels".
type lead struct{ path, steps string }

func routeOf(paths []string) route {
	r := route{isOutside: len(paths) > 0}
	for _, path := range paths {
		steps := strings.TrimSpace(path)
		if !strings.HasPrefix(steps, "[") {
			steps = strings.TrimSuffix("."+strings.TrimPrefix(steps, "."), ".")
		}
		r.add(lead{path, steps})
	}
	return r
}

func (r *route) add(l lead) {
	if l.steps == "" {
		r.ended, r.isInside, r.isOutside = append(r.ended, l), true, false
	} else {
		r.ahead = append(r.ahead, l)
	}
}

// step goes down by a key or an index, which a path may write in either of two ways.
func (r route) step(one, every string) route {
	next := route{keys: r.keys, label: r.label, isOutside: r.isOutside, isInside: r.isInside}
	for _, l := range r.ahead {
		for _, step := range []string{one, every} {
			length := len(step)
			if len(l.steps) >= length && strings.EqualFold(l.steps[:length], step) &&
				(len(l.steps) == length || l.steps[length] == '.' || l.steps[length] == '[') {
				next.add(lead{l.path, l.steps[length:]})
			}
		}
	}
	return next
}

func (r route) member(key string) route {
	next := r.step("."+key, ".*")
	next.keys = append(slices.Clip(r.keys), FieldName(key))
	return next
}

func (r route) item(index int) route {
	if r.ahead == nil {
		r.ended = nil
		return r
	}
	return r.step("["+strconv.Itoa(index)+"]", "[]")
}

// isOff reports whether no level may be here or further down.
func (r route) isOff() bool { return r.isOutside && r.ahead == nil }

// localName takes the keys of an object from the start of a field's full name: worlds.name is name in a world.
func localName(keys []string, full string) (_ string, isThere bool) {
	for _, key := range keys {
		rest, isThere := strings.CutPrefix(full, key+".")
		if !isThere {
			if rest, isThere = strings.CutPrefix(full, "*."); !isThere {
				return "", false
			}
		}
		full = rest
	}
	return full, true
}

// passesOver reports whether --column leaves out a field of an object, by its name there or by its full name.
func (o *Options) passesOver(keys []string, name string) bool {
	for field, column := range o.Columns {
		if column != "" {
			continue
		}
		if local, _ := localName(keys, field); isWithin(FieldName(name), field) || isWithin(FieldName(name), local) {
			return true
		}
	}
	return false
}

// isWithin reports whether a name is another, or that of something inside it.
func isWithin(name, other string) bool {
	rest, isPrefix := strings.CutPrefix(name, other)
	return other != "" && isPrefix && (rest == "" || rest[0] == '.' || strings.HasPrefix(rest, "[]"))
}

// chooses reports whether --column takes a field from a column.
func (o *Options) chooses(name string) bool {
	for _, column := range o.Columns {
		if column != "" && FieldName(column) == FieldName(name) {
			return true
		}
	}
	return false
}
