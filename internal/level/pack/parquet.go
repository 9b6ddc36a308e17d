package pack

import (
	"cmp"
	"iter"
	"slices"

	"lightsout/internal/storage/parquetfile"
)

// ReadParquet is Read for a Parquet file. Each row is a level, and its number stands for the line.
func ReadParquet(file *parquetfile.RecordReader, name string, options Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		p := newParser(name, options, yield)
		defer p.out.summarise()
		header, err := newHeader(namesOf(file.Fields), namesOf(file.Members), options.Columns)
		if err := cmp.Or(err, header.missing(options.Columns)); err != nil {
			p.giveUp(1, err)
			return
		}

		fields := slices.Concat(file.Fields, file.Members)
		rec := record{Input: Input{header, make([]Value, len(fields))}}
		var wanted []int // No other column is even decoded.
		for at, field := range fields {
			isCarried := at < len(file.Fields) && options.Carries != nil && options.Carries(field.Name)
			isKept := options.KeepInput && (isCarried || header.fieldAt[at] != nil)
			isSuspect := !header.isKnown(at) && (partHintedBy(field.Name) != "" || field.MayHoldRows())
			if isKept || isSuspect || header.isRead(at) {
				wanted = append(wanted, at)
			}
		}
		for rec.line = 1; !p.out.stopped && file.Next(); rec.line++ {
			for _, at := range wanted {
				stored, err := file.Read(fields[at])
				if err != nil {
					p.giveUp(rec.line, err)
					return
				}
				text, err := stored.JSON()
				rec.Values[at] = jsonValueOf(cmp.Or(text, "null"), 0)
				rec.Values[at].Stored, rec.Values[at].Err = stored, err
				if err != nil && header.isRead(at) {
					p.giveUp(rec.line, err)
					return
				}
			}
			p.row(rec)
		}
	}
}

func (h *Header) isRead(column int) bool {
	return h.fieldAt[column] != nil && h.fieldAt[column].IsRead() ||
		slices.Contains(h.claims, claimColumn{column, Limit})
}

func namesOf(fields []*parquetfile.Field) (names []string) {
	for _, field := range fields {
		names = append(names, field.Name)
	}
	return names
}
