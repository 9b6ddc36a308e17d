package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/storage/textfile"
)

// recordOrObject reads an object at the top level: a record, or a pack with one array of levels.
func (j *jsonReader) recordOrObject() error {
	whole, at, err := j.stream.Value()
	if err != nil && !errors.Is(err, textfile.ErrTooLong) {
		return err
	}
	if err == nil && j.isRecord(whole) {
		j.layout.Format = "jsonl"
		j.record(whole, at)
		return nil
	}
	j.stream = j.stream.Restart()
	return j.object(whole)
}

// isRecord goes by a board under another name only if there are no levels: "layout" may describe a pack.
func (j *jsonReader) isRecord(object string) bool {
	in, _ := j.objects.read(object, 0, j.scope.Columns)
	if in.isSurelyALevel(j.scope.Columns) {
		return true
	}
	return !slices.ContainsFunc(slices.Collect(jsontext.Members(object)), j.isLevels)
}

// object streams an object's one array of levels. Its whole text is "" if that is too long to be held, and then only
// the members before the array can count.
func (j *jsonReader) object(whole string) (err error) {
	var members []jsontext.Member // since the start, or since the levels
	levels := ""                  // the array's name, once it is read
	isFirstLevels := func(name, first string) bool {
		isLevels := j.holdsLevels(name, first)
		switch {
		case isLevels && levels != "":
			err = fmt.Errorf("both %q and %q hold levels; a pack has one array of them", levels, name)
		case isLevels && whole != "":
			members = slices.DeleteFunc(slices.Collect(jsontext.Members(whole)), j.isLevels)
			fallthrough
		case isLevels:
			j.outer, err = j.outerFields(members)
			j.layout.Outer, levels, members = j.outer.gameTexts(), name, nil
			j.layout.OuterGame, _ = gameOf(j.scope, gameTexts{}, j.outer.gameTexts(), "")
		}
		return isLevels && err == nil
	}

	_, syntaxErr := j.stream.Token()
	for cmp.Or(syntaxErr, err) == nil && j.stream.More() && !j.out.stopped {
		var key json.Token
		if key, syntaxErr = j.stream.Token(); syntaxErr != nil {
			break
		}
		member := jsontext.Member{Key: fmt.Sprint(key)}
		if first, _ := j.stream.Opening(); first == '[' && !j.isGameField(member.Key) {
			member.Value, syntaxErr = j.array(func(first string) bool { return isFirstLevels(member.Key, first) })
		} else {
			member.Value, _, syntaxErr = j.stream.Value()
		}
		if member.Value != "" && whole == "" {
			members = append(members, member)
		}
	}
	switch {
	case cmp.Or(syntaxErr, err) != nil || j.out.stopped:
		return cmp.Or(err, syntaxErr)
	case levels == "":
		return textfile.ErrTooLong
	}
	_, syntaxErr = j.stream.Token()
	return cmp.Or(syntaxErr, j.refuseLate(members))
}

// outerFields reads the members that stand beside the levels. Only those that say what the game is can be used.
func (j *jsonReader) outerFields(members []jsontext.Member) (Input, error) {
	members = slices.DeleteFunc(members, func(m jsontext.Member) bool { return m.Key == exportedGames })
	chosen := map[string]string{}
	for f := range fieldCount {
		if name, isChosen := j.scope.Columns[f.String()]; !f.isOfGame() {
			chosen[f.String()] = ""
		} else if isChosen {
			chosen[f.String()] = name
		}
	}
	in, err := new(objectReader).inputOf(members, 0, chosen)
	j.records.noteHeader(in, nil)
	return in, err
}

// refuseLate is for the members that came after the levels, in an object that was too long to be held.
func (j *jsonReader) refuseLate(members []jsontext.Member) error {
	late, err := j.outerFields(members)
	if len(late.ofGame) > 0 {
		return fmt.Errorf("%q comes after the levels, which were answered without it; move it above them",
			late.nameOf(late.ofGame[0]))
	}
	return cmp.Or(err, refuseDoubt(j.scope, late, j.latest, false))
}

func (j *jsonReader) isLevels(member jsontext.Member) bool {
	return isArray(member.Value) && j.holdsLevels(member.Key, firstItem(member.Value))
}

// holdsLevels judges an array by its name and its first item, which is "" if it has none.
func (j *jsonReader) holdsLevels(name, first string) bool {
	switch {
	case slices.Contains([]string{"levels", "boards", "puzzles"}, FieldName(name)):
		return true
	case j.isGameField(name):
		return false
	case isObject(first):
		in, _ := new(objectReader).read(first, 0, j.scope.Columns)
		return in.givesLevel()
	}
	level, err := j.scope.parse(jsontext.Plain(first))
	if err != nil || level.Board.Size().Height == 1 {
		return false
	}
	return first[0] == '"' && hasSeveralRows(jsontext.Plain(first)) || strings.Count(first, "[") > 1
}

// isGameField reports whether a member of that name says something of the game.
func (j *jsonReader) isGameField(name string) bool {
	header, _ := newHeader([]string{name}, nil, j.scope.Columns)
	return len(header.ofGame) > 0
}

// objectReader turns JSON objects into records. Those with the same keys share a header.
type objectReader struct {
	header  *Header
	err     error // of that
	members []jsontext.Member
	names   []string
	values  []Value
}

// read returns a record that is valid until the next call. The offset is that of the object in the input.
func (r *objectReader) read(object string, offset int, chosen map[string]string) (Input, error) {
	r.members = slices.AppendSeq(r.members[:0], jsontext.Members(object))
	return r.inputOf(r.members, offset, chosen)
}

func (r *objectReader) inputOf(members []jsontext.Member, offset int, chosen map[string]string) (Input, error) {
	r.names, r.values = r.names[:0], r.values[:0]
	for _, member := range members {
		r.names, r.values = append(r.names, member.Key),
			append(r.values, jsonValueOf(member.Value, offset+member.Offset))
	}
	for _, parent := range members {
		if !isObject(parent.Value) {
			continue
		}
		for member := range jsontext.Members(parent.Value) {
			r.names = append(r.names, parent.Key+"."+member.Key)
			r.values = append(r.values, jsonValueOf(member.Value, offset+parent.Offset+member.Offset))
		}
	}
	if r.header == nil || len(r.header.Names) != len(members) || !slices.Equal(r.header.all, r.names) {
		r.header, r.err = newHeader(r.names[:len(members)], r.names[len(members):], chosen)
	}
	return Input{r.header, r.values}, r.err
}
