package textfile

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"lightsout/internal/testkit"
)

func TestAFormulaIsGuardedAndComesBack(t *testing.T) {
	for text, want := range map[string]string{"=1": "'=1", "'-1": "''-1", "a-": "a-", "-5": "-5", "+1.5e-3": "+1.5e-3",
		"-5+A1": "'-5+A1",
		"'a":    "'a", "": ""} {
		testkit.Want(t, text, GuardFormula(text), want)
		testkit.Want(t, text, unguardFormula(want), text)
	}
}

func TestLinesEndInAnyWayAndKnowTheirPlace(t *testing.T) {
	source := NewSource(iotest.OneByteReader(strings.NewReader("\uFEFFa\r\n\n b \rc\xff")))
	isFilled := func(text string) bool { return text != "" }
	testkit.Want(t, "ahead", source.Below(1, isFilled)+source.Below(2, isFilled), "b")
	for _, want := range []Line{{1, "a", 0}, {2, "", 3}, {3, " b ", 4}} {
		testkit.Want(t, "a line", testkit.Must(source.TakeLine()), want)
	}
	last, err := source.TakeLine()
	testkit.WantError(t, err, "not UTF-8")
	testkit.Want(t, "its line", last.Number, 4)
}

func TestACSVValueIsWhereItSays(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\n1, \"x\"\"\ny\"\n5\" disc,'=1\n": `3["1" "x\"\ny"] 5["5\" disc" "=1"] EOF`,
		"| a | b |\n| 1 |  two |\n":              `2["1" "two"] EOF`,
		"a,b\n  1 , two\n":                       `2["  1 " " two"] EOF`,
		"a,b\n\"open,1\n2,3\n":                   ErrOpenQuote.Error(),
		"a,b\n\"x\"y,1\n":                        ErrOpenQuote.Error(),
	} {
		source := NewSource(strings.NewReader(text))
		rows, names := NewCSVRows(source, testkit.Must(source.TakeLine()), rune(text[strings.IndexAny(text, ",|")]))
		testkit.Want(t, "the names", fmt.Sprint(names), "[a b]")
		got := ""
		values, line, err := rows.Read(nil)
		for ; err == nil; values, line, err = rows.Read(nil) {
			var texts []string
			for _, value := range values {
				texts = append(texts, value.Text)
				written, want := text[value.Offset:value.End], strings.TrimSpace(value.Text)
				if value.IsQuoted {
					want = `"` + strings.ReplaceAll(value.Text, `"`, `""`) + `"`
				}
				testkit.Want(t, "what is written", strings.TrimPrefix(written, "'"), want)
			}
			got += fmt.Sprintf("%d%q ", line, texts)
		}
		testkit.Want(t, text, got+err.Error(), want)
	}
}

// walk lists every value with its key and line, and makes sure that it is at its offset.
func walk(t *testing.T, text string, n JSONNode) (all []string) {
	testkit.Want(t, "that it is at its offset", strings.HasPrefix(text[n.Start:], n.Text), true)
	if !strings.ContainsAny(n.Text[:1], "[{") {
		return []string{fmt.Sprintf("%d:%s=%.9s", n.Number, n.Key, n.Text)}
	}
	for child := range n.Children {
		all = append(all, walk(t, text, child)...)
	}
	return all
}

func TestAJSONValueIsWhereItSaysAndAFaultHasItsLine(t *testing.T) {
	long := `"` + strings.Repeat("x", maxHeldBytes/2) + `"`
	for text, want := range map[string]string{
		"[1,\n {\"a\": 2, \"b\\\"\":\r\n[\"]\\\\\"]},\rnull ]": `[1:=1 2:a=2 3:="]\\" 4:=null] 0 <nil>`,
		`{"a":[` + long + ",\n" + long + `],"b":{"c":true}}`:   `[1:="xxxxxxxx 2:="xxxxxxxx 2:c=true] 0 <nil>`,
		`{"a":[` + long + ",\n" + long +
			`],b:1}`: `[1:="xxxxxxxx 2:="xxxxxxxx] 2 cannot read the JSON: a '"'`,
		"[1,\r{\"b\":\r3 4}]": "[1:=1] 3 cannot read the JSON: invalid character '4'",
		"[1\n2]":              "[1:=1] 2 cannot read the JSON: a ',' is missing",
		"[1,]":                "[1:=1] 1 cannot read the JSON",
		"[\"a\n\"]":           "[] 1 cannot read the JSON: invalid character",
		"[1,\n[2":             "[1:=1] 2 cannot read the JSON: unexpected end",
		strings.Repeat("[", MaxDepth) + "1" + strings.Repeat("]", MaxDepth): "[1:=1] 0 <nil>",
		strings.Repeat("[", MaxDepth+1):                                     "[] 1 the JSON is nested",
	} {
		stream := JSONStream{Source: NewSource(strings.NewReader(text)), MustHold: func(string) bool { return false }}
		values := walk(t, text, stream.Root())
		if got := fmt.Sprint(values, stream.ErrLine, stream.Err); !strings.HasPrefix(got, want) {
			t.Errorf("%.60q: got %s, want %s", text, got, want)
		}
	}
}

func TestOtherFormatsAreKnownByTheirStart(t *testing.T) {
	for text, want := range map[string]string{
		"PK\x03\x04\xff": "a workbook", "bplist00": "a property list", "<?xml?>": "XML", "\x80\x04": "a pickle",
		"\x80 5": "", "PK 1 (easy)": "",
	} {
		source := NewSource(strings.NewReader(text))
		_, _ = source.TakeLine()
		got := source.ForeignFormat()
		testkit.Want(t, text+": "+got, strings.HasPrefix(got, want) && (got == "") == (want == ""), true)
	}
}

func TestAJSONValueKnowsWhereItIsWritten(t *testing.T) {
	value := JSONValue(`"a\n"`, 10)
	testkit.Want(t, "its text and place", fmt.Sprintf("%q %d %d", value.Text, value.Offset, value.End), `"a\n" 10 15`)
}
