package jsontext

import (
	"slices"
	"strings"
	"testing"
)

func TestMembersComeInOrderWithTheirPlaces(t *testing.T) {
	const object = "{ \"z\\\"\" :\n [1, {\"a\": \"]\"}] , \"\": \"x,\\\\\",\"n\":null}"
	var got []string
	for member := range Members(object) {
		got = append(got, member.Key, Plain(member.Value))
		if !strings.HasPrefix(object[member.Offset:], member.Value) {
			t.Errorf("%s is not at %d", member.Value, member.Offset)
		}
	}
	if want := []string{`z"`, `[1, {"a": "]"}]`, "", `x,\`, "n", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for range Items("[ ]") {
		t.Error("an empty array has an item")
	}
}

func TestQuoteLeavesMarkupAlone(t *testing.T) {
	if got := Quote("<a & \"b\">\n"); got != `"<a & \"b\">\n"` {
		t.Errorf("got %s", got)
	}
}

func TestFaultLine(t *testing.T) {
	for text, want := range map[string]int{"": 1, "[1,\n2\n3]": 3, "{\n\"a\nb\"}": 2, "[\n1,": 2} {
		if got, err := FaultLine([]byte(text)); got != want || err == nil {
			t.Errorf("%q: got line %d and %v, want line %d", text, got, err, want)
		}
	}
}
