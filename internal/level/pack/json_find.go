package pack

import (
	"slices"
	"strings"

	"lightsout/internal/jsontree"
)

// role is what a JSON value is to a pack.
type role uint8

const (
	isField    role = iota // of the object around it. In a list of levels, an object is then a row with no board.
	isLevel                // or else is meant as one, and so will be refused
	holdsLevel             // an object or a list, at any depth
	isLeftOut              // though it holds levels, since --levels names others
)

// finder gives the values of a document their roles, and says where its levels are.
type finder struct {
	options *Options
	roles   []role // by each node's index
	met     []lead // the paths of --levels that lead to levels
	sources sourceKeys
}

func (f *finder) findAll(s *scope, root node, nodes int, at route) []place {
	f.options, f.met, f.roles = &s.Options, nil, append(f.roles[:0], make([]role, nodes)...)
	return f.find(root, at)
}

func (f *finder) roleOf(n node) role {
	if n.Index < 0 {
		return isField
	}
	return f.roles[n.Index]
}

func (f *finder) give(n node, r role) {
	if n.Index >= 0 {
		f.roles[n.Index] = r
	}
}

// find returns the places of the levels that a value is or holds, by their paths from it.
func (f *finder) find(n node, at route) (places []place) {
	switch {
	case at.isOff():
	case n.IsObject():
		places = f.inObject(n, at)
	case n.IsArray():
		places = f.inList(n, at)
	case at.ended != nil && f.options.holdsBoard(jsontree.Plain(n.Text)) && n.Text[0] == '"':
		f.give(n, isLevel)
		places = justHere[sure]
	}
	if places != nil && at.ended != nil {
		f.meet(at.ended)
	}
	if places == nil && at.isOutside {
		f.leaveOut(n, at)
	}
	return places
}

// leaveOut is for a value that --levels does not name. One that may say something of the game stays a field.
func (f *finder) leaveOut(n node, at route) {
	found := f.find(n, route{keys: at.keys})
	isGoal := f.roleOf(n) == isLevel && isGoalKey(n.Key)
	if found == nil || isGoal || areDamaged(found) && n.Key != "" {
		f.give(n, isField)
	} else {
		f.give(n, isLeftOut)
	}
}

func (f *finder) meet(ended []lead) {
	for _, l := range ended {
		if !slices.Contains(f.met, l) {
			f.met = append(f.met, l)
		}
	}
}

// inObject does not look inside a level, unless a path leads there.
func (f *finder) inObject(n node, at route) (places []place) {
	givesLevel := f.sources.giveLevel(f.options, "", n)
	if !givesLevel || at.ahead != nil {
		inner := at
		inner.isOutside = at.isOutside || givesLevel
		places = f.inMembers(n, inner)
	}
	switch {
	case places != nil && !areDamaged(places), at.isOutside:
	case givesLevel:
		f.give(n, isLevel)
		return justHere[sure]
	case f.holdsStrayBoard(n, at):
		f.give(n, isLevel)
		return justHere[damaged]
	}
	if places != nil {
		f.give(n, holdsLevel)
	}
	return places
}

func (f *finder) inMembers(n node, at route) (places []place) {
	var inMap []place // the same places, if the object turns out to be a map
	var level node
	for member := range n.Children {
		found := f.inMember(member, at)
		if found == nil {
			continue
		}
		places, inMap = addPlaces(places, "."+keyInPath(member.Key, false), found), addPlaces(inMap, ".*", found)
		if f.roleOf(member) == isLevel {
			level = member
		}
	}
	if level.Text != "" {
		f.findDamagedBeside(level, n)
	}
	if places != nil && f.isMap(n) {
		return inMap
	}
	return places
}

func (f *finder) inMember(member node, around route) []place {
	if !member.IsObject() && !member.IsArray() && around.ahead == nil || f.isTakenAsField(member, around) {
		return nil
	} else if isExportedGames(member) {
		f.give(member, isLeftOut)
		return nil
	}
	at := around.member(member.Key)
	found := f.find(member, at)
	switch {
	case areDamaged(found) && namesPart(member.Key): // whose value may well hold boards
		f.give(member, isField)
		return nil
	case f.roleOf(member) == isLevel && mayBelongToAnother(member.Key) && around.ended == nil && at.ended == nil:
		return []place{{kind: unsure, offset: member.Offset}}
	}
	return found
}

// isTakenAsField reports whether --column passes over a member, or takes a field of the game from it.
func (f *finder) isTakenAsField(member node, at route) bool {
	for field, column := range f.options.Columns {
		if column != "" && fieldNamed(field).isOfGame() && member.IsObject() &&
			f.sources.giveLevel(f.options, "", member) && isWithin(FieldName(column), FieldName(member.Key)) {
			return true
		}
	}
	return f.options.passesOver(at.keys, member.Key)
}

// isMap reports whether an object's keys are the names of its levels or worlds, which a path writes as *.
func (f *finder) isMap(n node) bool {
	objects := 0
	for member := range n.Children {
		if own := f.roleOf(member); own == holdsLevel && member.IsArray() {
			return false
		} else if own == isLevel || own == holdsLevel {
			objects++
		}
	}
	return objects > 1
}

func keyInPath(key string, isMap bool) string {
	if isMap {
		return "*"
	}
	return shortened(key)
}

// findDamagedBeside looks in a map for the objects that are like one of its levels, but have no board.
func (f *finder) findDamagedBeside(level, parent node) {
	for member := range parent.Children {
		if member.IsObject() && f.roleOf(member) == isField && !namesPart(member.Key) &&
			!f.options.passesOver(nil, member.Key) && f.isLike(member, level) {
			f.give(member, isLevel)
		}
	}
}

// isLike reports whether an object has a claim or a mistyped board, or else just the keys of a level.
func (f *finder) isLike(object, level node) bool {
	in, _ := new(objectReader).inputOf(slices.Collect(object.Children), nil, 0, f.options.Columns)
	return f.options.looksLikeLevel(in) || slices.Equal(sortedKeys(object), sortedKeys(level))
}

func sortedKeys(object node) (keys []string) {
	for member := range object.Children {
		keys = append(keys, member.Key)
	}
	slices.Sort(keys)
	return keys
}

// holdsStrayBoard reports whether an object that is no level has a board, under a name that says nothing of the game.
func (f *finder) holdsStrayBoard(n node, at route) bool {
	for member := range n.Children {
		if f.roleOf(member) == isLevel && f.sources.of(member.Key, f.options) == ownName {
			return true
		}
		if f.options.isSurelyBoard(jsontree.Plain(member.Text)) && !namesPart(member.Key) &&
			!f.options.passesOver(at.keys, member.Key) && !f.options.chooses(member.Key) {
			return true
		}
	}
	return false
}

func (f *finder) inList(n node, at route) (places []place) {
	isNamed := at.ended != nil || isNamedAsLevels(n.Key) && !at.isOutside
	if isNamed {
		places = justHere[sure]
	}
	index, hasObjects := 0, strings.Contains(n.Text, "{")
	for item := range n.Children {
		inner := at.item(index)
		index++
		switch {
		case item.IsObject() || f.options.isListOfLevels(item.Text) || item.IsArray() && inner.ahead != nil:
			if found := f.find(item, inner); f.roleOf(item) == isLevel {
				places = addPlaces(places, "", found)
			} else if isNamed && item.IsArray() && item.Index < 0 {
				places = addPlaces(places, "[]", justHere[sure])
			} else {
				places = addPlaces(places, "[]", found)
			}
		case isNamed && at.ahead == nil && !hasObjects:
			f.give(n, holdsLevel) // It has only bare boards, however many.
			return places
		case inner.ended != nil:
			f.meet(inner.ended)
			places = addPlaces(places, "", justHere[sure])
		case places == nil && !at.isOutside && f.options.spellsBoard(item.Text):
			if at.isInside { // A path must name such a list itself.
				f.give(n, isLeftOut)
				return nil
			}
			places = []place{{kind: bare, offset: n.Offset}}
		}
	}
	if len(places) > 1 && places[0].kind == bare && places[0].path == "" && slices.Contains(places, place{kind: sure}) {
		places = places[1:] // Those boards stand among level objects.
	}
	if places != nil {
		f.give(n, holdsLevel)
	}
	return places
}
