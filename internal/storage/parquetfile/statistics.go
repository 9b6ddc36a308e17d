package parquetfile

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// statistics is what a footer or a page header says of some values. Unlike the library's, it tells a
// count that is absent, and so unknown, from one that is 0.
type statistics struct {
	LegacyMax  []byte             `thrift:"1"`
	LegacyMin  []byte             `thrift:"2"`
	Nulls      thrift.Null[int64] `thrift:"3,optional"`
	Distinct   thrift.Null[int64] `thrift:"4,optional"`
	Max        []byte             `thrift:"5"`
	Min        []byte             `thrift:"6"`
	IsMaxExact bool               `thrift:"7"`
	IsMinExact bool               `thrift:"8"`
}

// statedFooter is the part of a footer that holds statistics.
type statedFooter struct {
	Groups []struct {
		Columns []struct {
			Meta struct {
				Statistics statistics `thrift:"12,optional"`
			} `thrift:"3,required"`
		} `thrift:"1,required"`
	} `thrift:"4,required"`
}

func (s *statedFooter) of(group, column int) statistics {
	return s.Groups[group].Columns[column].Meta.Statistics
}

// statedPage is the same for a page header, of either version.
type statedPage struct {
	First struct {
		Statistics statistics `thrift:"5,optional"`
	} `thrift:"5,optional"`
	Second struct {
		Statistics statistics `thrift:"8,optional"`
	} `thrift:"8,optional"`
}

// found is what reading found of the same values.
type found struct {
	Range
	values, nulls int64
	distinct      map[int64]bool // only if their number is stated
}

func nothingFound(stated statistics) found {
	f := found{Range: Range{math.MaxInt64, math.MinInt64}}
	if stated.Distinct.Valid {
		f.distinct = map[int64]bool{}
	}
	return f
}

func (f *found) add(values []int64, bounds Range, nulls int) {
	f.values, f.nulls = f.values+int64(len(values)), f.nulls+int64(nulls)
	if len(values) > 0 {
		f.Range = Range{min(f.Low, bounds.Low), max(f.High, bounds.High)}
	}
	for i := 0; f.distinct != nil && i < len(values); i++ {
		f.distinct[values[i]] = true
	}
}

// holdFor allows bounds to be loose, unless they are said to be exact.
func (s statistics) holdFor(f found, kind format.Type) bool {
	const below, above = -1, 1
	bounds := func(stated []byte, actual int64, side int, exact bool) bool {
		if stated == nil {
			return true
		}
		value, valid := plainValue(kind, stated)
		order := cmp.Compare(value, actual)
		return valid && (f.values == 0 || order == 0 || order == side && !exact)
	}
	nullsHold := !s.Nulls.Valid || s.Nulls.V == f.nulls
	distinctHolds := !s.Distinct.Valid || s.Distinct.V == int64(len(f.distinct))
	minHolds := bounds(s.Min, f.Low, below, s.IsMinExact) && bounds(s.LegacyMin, f.Low, below, false)
	maxHolds := bounds(s.Max, f.High, above, s.IsMaxExact) && bounds(s.LegacyMax, f.High, above, false)
	return nullsHold && distinctHolds && minHolds && maxHolds
}

// plainValue undoes plainBytes.
func plainValue(kind format.Type, stated []byte) (int64, bool) {
	switch {
	case len(stated) != len(plainBytes(kind, 0)):
		return 0, false
	case kind == format.Boolean:
		return int64(stated[0]), stated[0] <= 1
	case kind == format.Int32:
		return int64(int32(binary.LittleEndian.Uint32(stated))), true
	}
	return int64(binary.LittleEndian.Uint64(stated)), true
}

// levelsHoldFor checks the counts of definition and repetition levels, which newer writers add.
func levelsHoldFor(stated format.SizeStatistics, f found, nullable bool) bool {
	all := []int64{f.values + f.nulls}
	defined := all
	if nullable {
		defined = []int64{f.nulls, f.values}
	}
	return (len(stated.RepetitionLevelHistogram) == 0 || slices.Equal(stated.RepetitionLevelHistogram, all)) &&
		(len(stated.DefinitionLevelHistogram) == 0 || slices.Equal(stated.DefinitionLevelHistogram, defined))
}
