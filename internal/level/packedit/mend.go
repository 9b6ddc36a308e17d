package packedit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/storage/textfile"
)

// Mend audits the pack as it streams past, tells of each level's findings, and makes their fixes. With none, it does
// not touch the file.
func (f *File) Mend(
	a *audit.Audit, solvers *answer.Solvers, tell func(level *pack.Level, findings []audit.Finding) error,
) error {
	a.IsMending, a.HoldsOthers = true, f.holdsOthers()
	return f.edit(func(e *edit) error {
		return f.withLevels(pack.Text, func(levels pack.Source) error {
			return a.CheckAll(levels, solvers, audit.Listener{
				Level: func(level *pack.Level, findings []audit.Finding) error {
					return cmp.Or(tell(level, findings), e.mend(level, findings))
				},
				Unread: func(_ audit.Finding, cause error) error { return Malformed{cause} },
			})
		})
	})
}

func (e *edit) mend(level *pack.Level, findings []audit.Finding) (err error) {
	var fixes []*audit.Fix
	for _, finding := range findings {
		if finding.Fix != nil {
			fixes = append(fixes, finding.Fix)
		}
	}
	if e.wanted = append(e.wanted, e.fingerprint(level, fixes)); len(fixes) == 0 {
		return nil
	}
	splices := e.splicesOf(level, fixes)
	slices.SortStableFunc(splices, func(a, b splice) int { return a.start - b.start })
	if splices[0].start < e.offset {
		return fmt.Errorf("cannot mend %s of %s, which shares a value with other levels", level.Place(), e.path)
	}
	for _, s := range splices {
		err = cmp.Or(err, e.splice(s))
	}
	return err
}

// splicesOf writes each new value in the place of the old, with the quotes that it had.
func (f *File) splicesOf(level *pack.Level, fixes []*audit.Fix) (splices []splice) {
	slices.SortStableFunc(fixes, func(a, b *audit.Fix) int { return a.Value.Lacks - b.Value.Lacks })
	added := 0 // separators, at the end of a short row
	for _, fix := range fixes {
		s := splice{fix.Value.Offset, fix.Value.End, fix.New}
		switch {
		case fix.Field == "":
		case level.Input.Separator == 0:
			s.text = asJSON(textfile.Value{Text: fix.New, IsText: fix.IsText})
		case fix.Value.IsQuoted:
			s.text = `"` + strings.NewReplacer(`"`, `""`, "\n", f.lineEnd).Replace(textfile.GuardFormula(fix.New)) + `"`
		default:
			separator := level.Input.Separator
			s.text = strings.Repeat(string(separator), fix.Value.Lacks-added) + csvCell(fix.New, separator)
			added = fix.Value.Lacks
		}
		splices = append(splices, s)
	}
	return splices
}

func csvCell(text string, separator rune) string {
	return record.QuoteCell(textfile.GuardFormula(text), byte(separator))
}
