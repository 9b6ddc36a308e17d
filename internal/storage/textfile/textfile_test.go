package textfile

import (
	"fmt"
	"io"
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
	source := sourceFrom(iotest.OneByteReader(strings.NewReader("\uFEFFa\r\n\n b \rc\xff")))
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
		"a,b\n\u00a01,\ttwo\n":                   `2["\u00a01" "\ttwo"] EOF`,
		"a,b\n\"open,1\n2,3\n":                   ErrOpenQuote.Error(),
		"a,b\n\"x\"y,1\n":                        ErrOpenQuote.Error(),
	} {
		source := sourceFrom(strings.NewReader(text))
		dialect, names := DialectOf(testkit.Must(source.TakeLine()), rune(text[strings.IndexAny(text, ",|")]))
		rows := dialect.Rows(testkit.Must(source.TakeRows(dialect, 100, func(string) bool { return true })))
		testkit.Want(t, "the names", fmt.Sprint(names), "[a b]")
		got := ""
		var values []*Value
		next := func() *Value { values = append(values, new(Value)); return values[len(values)-1] }
		line, err := rows.Read(next)
		for ; err == nil; line, err = rows.Read(next) {
			var texts []string
			for _, value := range values {
				texts = append(texts, value.Text)
				written, want := text[value.Offset:value.End], strings.TrimSpace(value.Text)
				if value.IsQuoted {
					want = `"` + strings.ReplaceAll(value.Text, `"`, `""`) + `"`
				}
				testkit.Want(t, "what is written", strings.TrimPrefix(written, "'"), want)
			}
			got, values = got+fmt.Sprintf("%d%q ", line, texts), nil
		}
		testkit.Want(t, text, got+err.Error(), want)
	}
}

func TestAJSONValueIsWhereItSaysAndAFaultHasItsLine(t *testing.T) {
	for text, want := range map[string]string{
		" [1,\n {\"a\":\r\n[\"]\\\\\"]},\rnull ]x": "1:1 2:{ 4:n 4:EOF",
		"[1,\r{\"b\":\r3 4}]":                      "1:1 3:cannot read the JSON: invalid character '4'",
		"[1\n2]":                                   "1:1 2:cannot read the JSON: invalid character '2'",
		"[1,]":                                     "1:1 1:cannot read the JSON",
		"[1,\n[2":                                  "1:1 2:cannot read the JSON: it ends too soon",
		"[1,\n\n\"\xe9\"]":                         "1:1 3:the file is not UTF-8",
	} {
		source := sourceFrom(iotest.OneByteReader(strings.NewReader(text)))
		source.Opening()
		items, got := source.TakeJSONArray(), ""
		item, err := items.Next()
		for ; err == nil; item, err = items.Next() {
			testkit.Want(t, "that it is at its offset", text[item.Start:item.End()], item.Text)
			got += fmt.Sprintf("%d:%.1s ", item.Number, item.Text)
		}
		if got += fmt.Sprintf("%d:%v", item.Number, err); !strings.HasPrefix(got, want) {
			t.Errorf("%.60q: got %s, want %s", text, got, want)
		}
	}
	source := sourceFrom(strings.NewReader("a\n {\n} b"))
	testkit.Must(source.TakeLine())
	testkit.Want(t, "a value", testkit.Must(source.TakeJSON()), Line{2, "{\n}", 3})
	testkit.Want(t, "what follows it", testkit.Must(source.TakeLine()), Line{3, " b", 6})
}

func TestAnEndlessJSONValueIsRefused(t *testing.T) {
	read := 0
	endless := readerFunc(func(into []byte) (int, error) {
		read += len(into)
		return copy(into, strings.Repeat(" ", len(into))), nil
	})
	source := sourceFrom(io.MultiReader(strings.NewReader(`{"a":[`), endless))
	source.Opening()
	_, err := source.TakeJSON()
	testkit.WantError(t, err, "limit of 256 MiB; JSON Lines")
	testkit.Want(t, "the MiB that were read", read>>20, MaxJSONBytes>>20)
}

func TestOtherFormatsAreKnownByTheirStart(t *testing.T) {
	for text, want := range map[string]string{
		"PK\x03\x04\xff": "a workbook", "bplist00": "a property list", "<?xml?>": "XML", "\x80\x04": "a pickle",
		"\x80 5": "", "PK 1 (easy)": "",
	} {
		source := sourceFrom(strings.NewReader(text))
		_, _ = source.TakeLine()
		got := source.ForeignFormat()
		testkit.Want(t, text+": "+got, strings.HasPrefix(got, want) && (got == "") == (want == ""), true)
	}
}

func TestAJSONValueKnowsWhereItIsWritten(t *testing.T) {
	var value Value
	value.SetJSON(`"a\n"`, 10)
	testkit.Want(t, "its text and place", fmt.Sprintf("%q %d %d", value.Text, value.Offset, value.End), `"a\n" 10 15`)
}

func sourceFrom(input io.Reader) *Source { return NewSource(input, func() {}) }
