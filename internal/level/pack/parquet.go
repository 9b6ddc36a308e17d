package pack

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"lightsout/internal/storage/parquetfile"
)

// Parquet is Text for a Parquet file. Each row is a level, and its number stands for the line.
func Parquet(file *parquetfile.RecordReader, name string, options Options) Source {
	return func(feed *Feed) { feed.run(name, options, func(s *sink) { newParser(s, options).parquet(file) }) }
}

func (p *parser) parquet(file *parquetfile.RecordReader) {
	options := &p.scope.Options
	header, err := newHeader(namesOf(file.Fields), namesOf(file.Members), options.Columns)
	if err := cmp.Or(err, header.missing(options.Columns)); err != nil {
		p.giveUp(1, err)
		return
	}
	wanted, fields := wantedColumns(header, slices.Concat(file.Fields, file.Members), options)
	for line := 1; !p.out.stopped; {
		rows, err := file.Read(fields, 1+recordsInBatch/weightOf(header.Columns()))
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			p.giveUp(line, err)
			return
		}
		first := line
		p.delegate("", p.emit, func(r *reader) { r.parquetRows(rows, header, wanted, first) })
		p.out.flush()
		line += rows.Count
	}
}

func (r *reader) parquetRows(rows *parquetfile.Rows, header *Header, wanted []wantedColumn, firstLine int) {
	var converter parquetfile.Converter
	rec := &r.row
	rec.Header, rec.Values = header, make([]Value, header.Columns())
	for row := 0; row < rows.Count && !r.out.stopped; row++ {
		rec.line = firstLine + row
		for i, column := range wanted {
			value := &rec.Values[column.at]
			if value.Stored = rows.At(row, i); !column.needsText {
				continue
			}
			if value.Text, value.IsText, value.Err = converter.Text(value.Stored); value.Err != nil && column.isRead {
				r.emit(lastFault(rec.line, value.Err))
				return
			}
		}
		r.judgeTableRow(rec)
	}
}

type wantedColumn struct {
	at                int
	needsText, isRead bool
}

// wantedColumns returns those that can matter. No other is even decoded.
func wantedColumns(
	header *Header, all []*parquetfile.Field, options *Options,
) (wanted []wantedColumn, fields []*parquetfile.Field) {
	isSuspect := map[int]bool{}
	hints := func(name string) bool { return partsHintedBy(name) != nil }
	for _, column := range header.doubtful {
		field := all[column.at]
		isSuspect[column.at] = column.parts != nil || column.mayBeGoal && field.MayHoldRows() || field.MayListKey(hints)
	}
	for at, field := range all {
		isRead := header.isRead(at) && (options.KeepInput || !header.isOnlyChecked(at))
		isCarried := options.carries(header, at)
		needsText := isRead || isSuspect[at] || options.KeepInput && header.fieldAt[at] != nil ||
			isCarried && !options.CarriesStored
		if needsText || isCarried {
			wanted, fields = append(wanted, wantedColumn{at, needsText, isRead}), append(fields, field)
		}
	}
	return wanted, fields
}

// isOnlyChecked reports whether a column holds a stored solution, and could not be a claim.
func (h *Header) isOnlyChecked(column int) bool {
	return (column == h.at[solutionField] || column == h.at[pressesField]) &&
		!slices.Contains(h.claims, claimColumn{column, Limit})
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
