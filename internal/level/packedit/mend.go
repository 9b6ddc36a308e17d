package packedit

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/jsontext"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
)

// Mended is a level of the pack after it was mended.
type Mended struct {
	answer.Answer
	Change string // in words, or "" if there was none
}

// Mend puts the true minimum in each claim that is wrong or empty, and refreshes the computed fields of each board
// that was edited. With nothing to mend, it does not touch the file.
func (f *File) Mend(solvers *answer.Solvers) (_ []Mended, err error) {
	m := mender{File: f, examples: map[string]pack.Value{}}
	levels, changedColumns := make([]Mended, len(f.Levels)), make([][]int, len(f.Levels))
	for i, level := range f.Levels {
		m.useHeaderOf(level)
		level.Attempt = nil
		if levels[i].Answer, err = solvers.Answer(level, m.asked); err != nil {
			return nil, err
		}
		levels[i].Change, changedColumns[i] = m.mend(&levels[i].Answer)
	}
	if m.splices == nil {
		return levels, nil
	}

	return levels, f.edit(m.splices, len(levels), func(i int, after pack.Level) bool {
		before := f.Levels[i]
		for at := 0; before.Input != nil && after.Input != nil && at < len(before.Input.Values); at++ {
			old := before.Input.Values[at].Text
			if !slices.Contains(changedColumns[i], at) && !strings.HasPrefix(old, "{") &&
				after.Input.Values[at].Text != old {
				return false
			}
		}
		levels[i].Level = after
		return isSameLevel(before, after) && len(after.Claims) >= len(before.Claims)
	})
}

// mender gathers the splices that mend a pack.
type mender struct {
	*File
	splices []splice

	header *pack.Header
	fields []string // that its columns hold
	asked  answer.Questions
	// examples holds the latest value of each field that was not empty. An empty one is filled in its manner.
	examples map[string]pack.Value
}

func (m *mender) useHeaderOf(level pack.Level) {
	if level.Input == nil || level.Input.Header == m.header {
		return
	}
	m.header, m.fields = level.Input.Header, m.fields[:0]
	for at := range level.Input.Values {
		m.fields = append(m.fields, m.fieldAt(m.header, at))
	}
	m.asked = questionsFor(m.fields)
}

// mend adds the splices for one level. It returns them in words, and the columns that they change.
func (m *mender) mend(a *answer.Answer) (change string, columns []int) {
	var changes, refreshed []string
	for _, claim := range a.Claims {
		if claim.Before > 0 && a.Proven && claim.Presses != a.MinPresses {
			m.splices = append(m.splices, m.lastNumberBefore(claim.Before, a.MinPresses))
			changes = append(changes, fmt.Sprintf("the claim %d is now %d", claim.Presses, a.MinPresses))
		}
	}
	if a.Input != nil {
		columns = m.columnsToMend(a)
	}

	filled := 0 // the cells of a CSV row, which may be short of its header
	for a.Input != nil && filled < len(a.Input.Values) && !a.Input.Values[filled].IsLacking {
		filled++
	}
	for _, at := range columns {
		old, name := a.Input.Values[at], a.Input.Name(at)
		s := m.replacement(old, newCell(m.fields[at], a, m.examples[m.fields[at]]), m.examples[m.fields[at]])
		if old.IsLacking {
			s.text, filled = strings.Repeat(string(m.header.Separator), at+1-filled)+s.text, at+1
		}
		m.splices = append(m.splices, s)

		if m.fields[at] != "min_presses" {
			refreshed = append(refreshed, name)
		} else {
			changes = append(changes, strings.TrimSpace(name+" "+old.Trimmed())+" is now "+strconv.Itoa(a.MinPresses))
		}
	}
	if refreshed != nil {
		changes = append(changes, "refreshed "+strings.Join(refreshed, ", "))
	}
	return strings.Join(changes, "; "), columns
}

// columnsToMend returns none unless the board was edited or is new, which shows in a value that is wrong, in a claim
// that is empty, or in there being no value at all.
func (m *mender) columnsToMend(a *answer.Answer) (columns []int) {
	isEdited, statesAnything := false, false
	for at, field := range m.fields {
		old := a.Input.Values[at]
		if old.Trimmed() != "" {
			m.examples[field] = old
		}
		switch judge(field, a, old, m.examples[field]) {
		case wrong:
			isEdited, columns = true, append(columns, at)
		case empty:
			isEdited, columns = isEdited || field == "min_presses", append(columns, at)
		case right:
			statesAnything = true
		}
	}
	if !isEdited && statesAnything {
		return nil
	}
	return columns
}

// replacement writes a cell in the place of a value, with the quotes and spaces that it had.
func (m *mender) replacement(old pack.Value, cell record.Cell, example pack.Value) splice {
	written, text := old.Written, cell.JSON
	switch separator := m.header.Separator; {
	case separator == 0 && text != "null" && text[0] != '"' && example.IsText:
		text = jsontext.Quote(cell.CSV)
	case separator == 0:
	case strings.HasPrefix(written, `"`):
		text = `"` + strings.ReplaceAll(cell.CSV, `"`, `""`) + `"`
		// The reader has every line break in a cell as one byte.
		for at := 0; at < len(written); at++ {
			if written[at] == '\n' && bytes.HasPrefix(m.text[old.Offset+at:], []byte("\r\n")) {
				written, at = written[:at]+"\r"+written[at:], at+1
			}
		}
	default:
		text = record.QuoteCell(cell.CSV, byte(separator))
	}
	end := old.Offset + len(strings.TrimRight(written, " \t"))
	return splice{end - len(strings.Trim(written, " \t")), end, text}
}

var countedPresses = regexp.MustCompile(`^(\s*)((?i:press|move|click|tap|step))((?i:e?s)?)\b`)

// lastNumberBefore replaces a claim in a pack of text. A word such as "presses" after it is made to agree.
func (m *mender) lastNumberBefore(offset, minimum int) splice {
	end := bytes.LastIndexAny(m.text[:offset], "0123456789") + 1
	s := splice{len(bytes.TrimRight(m.text[:end], "0123456789")), end, strconv.Itoa(minimum)}
	if word := countedPresses.FindSubmatch(m.text[end:offset]); word != nil && (len(word[3]) == 0) != (minimum == 1) {
		_, noun, _ := strings.Cut(prose.Count(minimum, strings.ToLower(string(word[2]))), " ")
		s.end, s.text = end+len(word[0]), s.text+string(word[1])+string(word[2])+noun[len(word[2]):]
	}
	return s
}
