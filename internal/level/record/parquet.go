package record

import (
	"bufio"
	"fmt"
	"io"
	"math/big"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/parquetfile"
)

// maxListBytes bounds a list that other formats stream, since Parquet must hold it.
const maxListBytes = 16 << 20

// parquetLayout goes past the shared buffer, since the library has its own.
type parquetLayout struct {
	selection
	to    io.Writer
	file  *parquetfile.Records
	types []parquetfile.Type
	value value
}

var parquetTypes = map[kind]parquetfile.Type{
	text: parquetfile.Text, carried: parquetfile.Text, boolean: parquetfile.Flag, integer: parquetfile.Integer,
	count: parquetfile.Integer, list: parquetfile.Labels, stream: parquetfile.Texts,
}

func (l *parquetLayout) start(boards, solutions *big.Int) {
	for _, f := range l.fields {
		own := parquetTypes[f.kind]
		if f.kind == count && !f.largest(boards, solutions).IsInt64() {
			own = parquetfile.Text
		}
		if f.isBoard {
			own = parquetfile.Digits
		}
		l.types = append(l.types, own)
	}
	l.file = parquetfile.NewRecords(l.to, namesOf(l.fields), l.types)
}

func (l *parquetLayout) write(_ *bufio.Writer, index int, a *answer.Answer) error {
	if err := l.admit(index, a); err != nil {
		return err
	}
	if index == 0 {
		l.start(a.Boards, a.SolutionsPerBoard)
	}
	for i := range l.fields {
		if err := l.add(&l.fields[i], l.types[i], a); err != nil {
			l.file.Drop()
			return fmt.Errorf("record %d: %w", index+1, err)
		}
	}
	return l.file.EndRecord()
}

func (l *parquetLayout) add(f *field, as parquetfile.Type, a *answer.Answer) error {
	switch v := f.read(&l.value, a); {
	case !v.known:
		l.file.AddNull()
	case f.kind == boolean:
		l.file.AddFlag(v.boolean)
	case f.kind == integer:
		l.file.AddInteger(v.integer)
	case f.kind == list:
		l.file.AddList(v.list)
	case f.kind == stream:
		return l.addStream(f.name, v, a)
	case f.kind != count:
		l.file.AddText(v.text)
	case as == parquetfile.Text:
		l.file.AddText(v.count.String())
	case v.count.IsInt64():
		l.file.AddInteger(v.count.Int64())
	default:
		return fmt.Errorf("its %s field passes 2^63, but the first record's game made that column an integer; "+
			"put the largest game first, or use --format jsonl", f.name)
	}
	return nil
}

func (l *parquetLayout) addStream(name string, v *value, a *answer.Answer) error {
	if a.Solutions.Int64()*int64(len(a.Game.PressText(a.Game.PressesOf()))) > maxListBytes {
		return fmt.Errorf("its %s pass Parquet's limit of 16 MiB for one record; use --format jsonl", name)
	}
	l.file.AddList(slices.Collect(v.stream))
	return nil
}

// finish writes a file even of no records, with the columns of the flags' game.
func (l *parquetLayout) finish(_ *bufio.Writer, _ int) error {
	if l.file == nil {
		if err := l.admit(0, &answer.Answer{Level: pack.Level{Game: l.Game}}); err != nil {
			return err
		}
		l.start(l.Game.Boards(), l.Solutions)
	}
	return l.file.Close()
}
