package jsontree

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// rebuilt makes a value again from its nodes, each of which must be where it says.
func rebuilt(t *testing.T, text string, n Node) (value any) {
	if text[n.Offset:n.End()] != n.Text {
		t.Fatalf("%s is not at %d of %s", n.Text, n.Offset, text)
	}
	members, items := map[string]any{}, []any{}
	for child := range n.Children {
		members[child.Key] = rebuilt(t, text, child)
		items = append(items, members[child.Key])
	}
	if n.IsObject() {
		return members
	} else if n.IsArray() {
		return items
	}
	_ = json.Unmarshal([]byte(n.Text), &value)
	return value
}

func randomValue(random *rand.Rand, depth int) any {
	members, items := map[string]any{}, []any{}
	scalars := []any{nil, true, -1.5, "", `a"]}`, "\\", ",:"}
	kind := random.IntN(3)
	if kind == 0 || depth == 0 {
		return scalars[random.IntN(len(scalars))]
	}
	for range random.IntN(5) {
		item := randomValue(random, depth-1)
		members[fmt.Sprint(scalars[random.IntN(len(scalars))])], items = item, append(items, item)
	}
	return []any{members, items}[kind-1]
}

func TestATreeHasWhatTheStandardLibraryReads(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		want := randomValue(random, 4)
		text, _ := json.MarshalIndent(want, "", []string{"", "\t"}[i%2])
		root, err := Parse(string(text))
		if err != nil || !reflect.DeepEqual(rebuilt(t, string(text), root), want) {
			t.Fatalf("%s: %v", text, err)
		}
	}
}

func TestOnlyMembersAndWhatHoldsAnObjectTakeMemory(t *testing.T) {
	var tree Tree
	var sizes []int
	for range tree.Parse(`{"a":[[1,2],[3]],"b":[0,[{}]]} [1,2]`) {
		sizes = append(sizes, tree.Size())
	}
	if !slices.Equal(sizes, []int{5, 1}) {
		t.Errorf("got %v", sizes)
	}
}

func TestAFaultHasItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "1 it ends too soon", "[1,\n2\n3]": "3 invalid character '3'", "{\n\"a\nb\"}": "2 invalid character",
		"[\r\n1,\r": "3 it ends too soon", "{}\n{}": "2 more follows",
		"[\n{\"a\": NaN}]":              "2 NaN is not JSON; write null",
		"[-Infinity]":                   "1 Infinity is not JSON",
		strings.Repeat("[", MaxDepth+1): "1 it is nested past the limit of 64",
	} {
		_, err := Parse(text)
		fault, _ := errors.AsType[*Error](err)
		if fault == nil || !strings.HasPrefix(fmt.Sprint(fault.Line(text), " ", fault.cause), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
	if _, err := Parse(strings.Repeat("[", MaxDepth) + strings.Repeat("]", MaxDepth)); err != nil {
		t.Error(err)
	}
}

func TestTexts(t *testing.T) {
	members := maps.Collect(Members("{ \"z\\\"\" :\n [1, 2] , \"\": \"x,\\\\\",\"n\":null}"))
	for got, want := range map[string]string{
		members[`z"`]: "[1, 2]", Plain(members[""]): `x,\`, Plain(members["n"]): "", Plain(`"\ud800"`): "\uFFFD",
		Quote("<a & \"b\">\n\u2028"):                                         `"<a & \"b\">\n\u2028"`,
		string(AppendCompact([]byte("x"), `{"a": [1.0, "\u0041"], "a": 2}`)): `x{"a":[1.0,"\u0041"],"a":2}`,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for _, text := range []string{"[ ]", "1", ""} {
		for range Items(text) {
			t.Errorf("%q has an item", text)
		}
	}
}

func TestOnlyWhiteSpaceOutsideStringsIsDropped(t *testing.T) {
	for text, want := range map[string]string{`[ 1, "a b" ]`: `[1,"a b"]`, `{ "a" : 1.0 }`: `{"a":1.0}`,
		`"a b"`: `"a b"`} {
		if got := string(AppendCompact(nil, text)); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}
