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

func TestAJSONValueIsWhereItSaysAndAFaultHasItsLine(t *testing.T) {
	const text = "[1,\n {\"a\": 2},\n{\"b\":\n3 4}]"
	stream := NewJSONStream(NewSource(strings.NewReader(text)))
	testkit.Must(stream.Token())
	for _, want := range []Line{{1, "1", 1}, {2, `{"a": 2}`, 5}} {
		value, at, err := stream.Value()
		at.Text = testkit.Must(value, err)
		testkit.Want(t, "a value", at, want)
	}
	_, _, err := stream.Value()
	line, err := stream.Fault(err)
	testkit.WantError(t, err, "cannot read the JSON")
	testkit.Want(t, "the line", line, 4)
}

func TestOtherFormatsAreKnownByTheirStart(t *testing.T) {
	for text, want := range map[string]string{
		"PK\x03\x04\xff": "a workbook", "bplist00": "a property list", "<?xml?>": "XML", "const a = [": "source code",
		"a\x00": "not text", "PK 1 (easy)": "",
	} {
		source := NewSource(strings.NewReader(text))
		first, _ := source.TakeLine()
		got := source.BinaryFormat() + ForeignFormat(first.Text)
		testkit.Want(t, text+": "+got, strings.HasPrefix(got, want) && (got == "") == (want == ""), true)
	}
}
