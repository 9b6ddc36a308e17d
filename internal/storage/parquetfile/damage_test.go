package parquetfile

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"lightsout/internal/testkit"
)

type (
	footer = format.FileMetaData
	entry  = format.ColumnMetaData
)

func footerOf(data []byte) *footer {
	var meta footer
	testkit.Must(decodeStrictly(bytes.Clone(data[footerStart(data):]), &meta))
	return &meta
}

func withFooter(data []byte, change func(*footer)) []byte {
	meta := footerOf(data)
	change(meta)
	end := testkit.Must(thrift.Marshal(new(thrift.CompactProtocol), meta))
	return slices.Concat(data[:footerStart(data)], binary.LittleEndian.AppendUint32(end, uint32(len(end))),
		[]byte(magic))
}

// inPacked changes the entry of the column that has nulls and a dictionary.
func inPacked(change func(*entry)) func(*footer) {
	return func(f *footer) { change(&f.RowGroups[0].Columns[2].MetaData) }
}

func inGroup(change func(*format.RowGroup)) func(*footer) {
	return func(f *footer) { change(&f.RowGroups[0]) }
}

var someRows = randomSamples(rand.New(rand.NewPCG(4, 4)), 50, 2, 4)

func TestAFalseFooterIsRefused(t *testing.T) {
	const damaged, disagrees, statistics = "footer is damaged", "do not agree", "statistics do not match"
	int32Of := func(n int64) []byte { return plainBytes(format.Int32, n) }
	for i, c := range []struct {
		cause  string
		change func(*footer)
	}{
		{damaged, func(f *footer) { f.Version = 0 }},
		{damaged, func(f *footer) { f.Version = 3 }},
		{damaged, func(f *footer) { f.ColumnOrders = f.ColumnOrders[1:] }},
		{"not UTF-8", func(f *footer) { f.CreatedBy = "\xff" }},
		{"column flag is missing", func(f *footer) { f.Schema[2].Name = "other" }},
		{
			`column 1 is "flag", but should be count`,
			func(f *footer) { f.Schema[1], f.Schema[2] = f.Schema[2], f.Schema[1] },
		},
		{"flag is not a plain BOOLEAN", func(f *footer) { f.Schema[2].Type.V = format.Int32 }},
		{"flag is OPTIONAL", func(f *footer) { f.Schema[2].RepetitionType.V = format.Optional }},
		{"packed is not a plain", func(f *footer) { f.Schema[3].LogicalType.Value = &format.IntType{BitWidth: 32} }},
		{"packed is not a plain", func(f *footer) { f.Schema[3].LogicalType.Value = &format.DateType{} }},
		{"schema is damaged", func(f *footer) { f.Schema[0].LogicalType.Value = &format.DateType{} }},
		{"at row group 1", inGroup(func(g *format.RowGroup) { g.TotalByteSize = -1 })},
		{"at row group 1", inGroup(func(g *format.RowGroup) { g.SortingColumns[0].Descending = true })},
		{"at row group 1", inGroup(func(g *format.RowGroup) { g.SortingColumns[0].ColumnIdx = 1 })},
		{"at row group 1", inPacked(func(e *entry) { e.Encoding[0] = 1 })},
		{"at row group 1", inPacked(func(e *entry) { e.Encoding[0] = 99 })},
		{damaged, inGroup(func(g *format.RowGroup) { g.Columns[2].FilePath = "elsewhere" })},
		{damaged, inPacked(func(e *entry) { e.NumValues++ })},
		{damaged, inPacked(func(e *entry) { e.Type = format.Int64 })},
		{damaged, inPacked(func(e *entry) { e.PathInSchema[0] = "flag" })},
		{damaged, inPacked(func(e *entry) { e.TotalCompressedSize = 1 << 20 })},
		{damaged, inPacked(func(e *entry) { e.TotalCompressedSize = -1 })},
		{damaged, inPacked(func(e *entry) { e.DictionaryPageOffset = -1 })},
		{"runs past the end", inPacked(func(e *entry) { e.TotalCompressedSize-- })},
		{"header is damaged", inPacked(func(e *entry) { e.TotalCompressedSize++ })},
		{disagrees, inPacked(func(e *entry) { e.TotalUncompressedSize++ })},
		{disagrees, inPacked(func(e *entry) { e.DataPageOffset++ })},
		{disagrees, inPacked(func(e *entry) { e.EncodingStats = []format.PageEncodingStats{{Count: 1}} })},
		{statistics, inPacked(func(e *entry) { e.Statistics.NullCount++ })},
		{statistics, inPacked(func(e *entry) { e.Statistics.DistinctCount = 3 })},
		{statistics, inPacked(func(e *entry) { e.Statistics.MinValue = int32Of(1) })},
		{statistics, inPacked(func(e *entry) { e.Statistics.MaxValue = int32Of(2) })},
		{statistics, inPacked(func(e *entry) { e.Statistics.Min = int32Of(1) })},
		{statistics, inPacked(func(e *entry) { e.Statistics.Max = int32Of(2) })},
		{statistics, inPacked(func(e *entry) { e.Statistics.MaxValue = []byte{3} })},
		{statistics, inPacked(func(e *entry) { e.SizeStatistics.DefinitionLevelHistogram = []int64{0, 50} })},
		{statistics, inPacked(func(e *entry) { e.SizeStatistics.RepetitionLevelHistogram = []int64{49} })},
		{statistics, inGroup(func(g *format.RowGroup) { g.Columns[1].MetaData.Statistics.MaxValue = []byte{2} })},
	} {
		if _, _, err := read(t, withFooter(fileOf(someRows), c.change)); err == nil {
			t.Errorf("case %d passes", i)
		} else {
			testkit.WantError(t, err, c.cause)
		}
	}
}

func TestWhatOtherWritersMayAddIsAccepted(t *testing.T) {
	for i, change := range []func(*footer){
		func(f *footer) { f.Version, f.ColumnOrders, f.RowGroups[0].SortingColumns = 2, nil, nil },
		func(f *footer) { f.Schema[3].LogicalType.Value = &format.IntType{BitWidth: 32, IsSigned: true} },
		inPacked(func(e *entry) { e.Statistics.DistinctCount = 4 }),
		inPacked(func(e *entry) { e.Statistics.MinValue = plainBytes(format.Int32, -5) }),
		inPacked(func(e *entry) { e.SizeStatistics.RepetitionLevelHistogram = []int64{50} }),
		inPacked(func(e *entry) {
			e.EncodingStats = []format.PageEncodingStats{
				{PageType: format.DictionaryPage, Encoding: oldIndexed, Count: 1},
				{PageType: format.DataPageV2, Encoding: oldIndexed, Count: 1},
			}
		}),
	} {
		got, _, err := read(t, withFooter(fileOf(someRows), change))
		if err != nil || !reflect.DeepEqual(got, someRows) {
			t.Errorf("case %d: %v", i, err)
		}
	}
}

func TestABoundThatIsCalledExactMustBe(t *testing.T) {
	values, loose := found{Range: Range{2, 5}, values: 2}, plainBytes(format.Int64, 9)
	testkit.Want(t, "loose", statistics{Max: loose}.holdFor(values, format.Int64), true)
	testkit.Want(t, "exact", statistics{Max: loose, IsMaxExact: true}.holdFor(values, format.Int64), false)
	testkit.Want(t, "of no values", statistics{Min: loose}.holdFor(nothingFound(statistics{}), format.Int64), true)
}

func TestEachKindOfIndexIsNoticed(t *testing.T) {
	for _, column := range []format.ColumnChunk{
		{OffsetIndexOffset: 1}, {ColumnIndexOffset: 1}, {MetaData: entry{BloomFilterOffset: 1}},
	} {
		testkit.Want(t, "an index", hasIndex(column), true)
	}
}

func TestOtherSchemasAreRefused(t *testing.T) {
	type wider struct {
		sample
		Extra int32 `parquet:"extra"`
	}
	_, _, err := read(t, plainFileOf([]wider{{}}))
	testkit.WantError(t, err, "it has 7 columns, but should have 6")
	_, _, err = read(t, plainFileOf([]sample{{Count: Null}}))
	testkit.WantError(t, err, "column count: it holds an impossible value")
	_, _, err = read(t, []byte("board,par\n"))
	testkit.WantError(t, err, "not Parquet")
}

func TestTypesThatParquetNeverUsesAreRefused(t *testing.T) {
	for kind := thrift.STOP; kind <= thrift.STRUCT+1; kind++ {
		refused := kind == thrift.SET || kind == thrift.MAP || kind == thrift.STRUCT+1
		testkit.Want(t, kind.String(), checkType(kind) != nil, refused)
	}
}

func TestNoFlippedBitInAPageChangesTheRows(t *testing.T) {
	whole := fileOf(someRows[:10])
	for i := range footerStart(whole) {
		flipped := bytes.Clone(whole)
		flipped[i] ^= 1 << (i % 8)
		if got, _, err := read(t, flipped); err == nil && !reflect.DeepEqual(got, someRows[:10]) {
			t.Errorf("a flip in byte %d passes, but changes the rows", i)
		}
	}
}

func TestAPagesFalseStatisticsAreRefused(t *testing.T) {
	data := plainFileOf([]sample{{Count: 0x1122334455}}, parquet.DataPageStatistics(true), parquet.DataPageVersion(1))
	// The first such bytes are the greatest value in the first page's header.
	_, _, err := read(t, bytes.Replace(data, []byte{0x55, 0x44, 0x33}, []byte{0x54, 0x44, 0x33}, 1))
	testkit.WantError(t, err, "a page's statistics")
}

func TestAPageThatFailsItsChecksumIsRefused(t *testing.T) {
	data := fileOf(someRows)
	data[footerStart(data)-1] ^= 1
	_, _, err := read(t, data)
	testkit.WantError(t, err, "column plain: a page fails its checksum")
}
