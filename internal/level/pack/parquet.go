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
		run(name, options, yield, func(p *parser) { p.parquet(file) })
	}
}

func (p *parser) parquet(file *parquetfile.RecordReader) {
	options := &p.scope.Options
	header, err := newHeader(namesOf(file.Fields), namesOf(file.Members), options.Columns)
	if err := cmp.Or(err, header.missing(options.Columns)); err != nil {
		p.giveUp(1, err)
		return
	}

	fields := slices.Concat(file.Fields, file.Members)
	rec := record{Input: Input{Header: header, Values: make([]Value, len(fields))}}
	wanted := wantedColumns(header, fields, options)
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
		p.reader.in(p.scope, p.emit).judgeTableRow(rec)
	}
}

// wantedColumns returns those that can matter. No other is even decoded.
func wantedColumns(header *Header, fields []*parquetfile.Field, options *Options) (wanted []int) {
	isSuspect := map[int]bool{}
	hints := func(name string) bool { return partsHintedBy(name) != nil }
	for _, column := range header.doubtful {
		field := fields[column.at]
		isSuspect[column.at] = column.parts != nil || column.mayBeGoal && field.MayHoldRows() || field.MayListKey(hints)
	}
	for at := range fields {
		isKept := options.KeepInput && (options.carries(header, at) || header.fieldAt[at] != nil)
		if isKept || isSuspect[at] || header.isRead(at) {
			wanted = append(wanted, at)
		}
	}
	return wanted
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
