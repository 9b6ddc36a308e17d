package parquetfile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/internal/testkit"
)

// sample has a column for each way that this package encodes values.
type sample struct {
	Count     int64  `parquet:"count"`
	Flag      bool   `parquet:"flag"`
	Packed    *int32 `parquet:"packed,optional"`
	Scattered int32  `parquet:"scattered"`
	Delta     *int64 `parquet:"delta,optional"`
	Plain     *int64 `parquet:"plain,optional"`
}

var sampleSchema = Schema{"sample", []Column{
	{"count", "INT64", false}, {"flag", "BOOLEAN", false}, {"packed", "INT32", true},
	{"scattered", "INT32", false}, {"delta", "INT64", true}, {"plain", "INT64", true},
}}

// randomSamples has values in the first row, and in about one of so many others. Small ones are below a limit.
func randomSamples(random *rand.Rand, count, oneIn int, limit int32) (rows []sample) {
	for i := range count {
		row := sample{Count: int64(1000 + i), Flag: i == 0 || random.IntN(oneIn) == 0}
		if row.Flag {
			row.Packed, row.Scattered = new(random.Int32N(limit)), random.Int32N(limit)
			row.Delta, row.Plain = new(random.Int64N(1<<MaxDeltaBits)), new(random.Int64())
		}
		rows = append(rows, row)
	}
	return rows
}

// encode makes one row group, with one page in each chunk.
func encode(rows []sample) (chunks []*Chunk) {
	var packed, scattered, dictionary []int32
	var deltas, plain []int64
	flags := make([]uint64, (len(rows)+63)/64)
	for i, row := range rows {
		if row.Flag {
			flags[i/64] |= 1 << (i % 64)
			packed, scattered = append(packed, *row.Packed), append(scattered, row.Scattered)
			deltas, plain = append(deltas, *row.Delta), append(plain, *row.Plain)
		}
	}
	highest := slices.Max(slices.Concat(packed, scattered))
	for value := range highest + 1 {
		dictionary = append(dictionary, value)
	}
	count, width, first := len(rows), IndexWidth(int64(highest)), rows[0].Count
	levels := func() []byte { return AppendLevels(nil, flags, count) }
	var builder ChunkBuilder
	for i, page := range []struct {
		how    Encoding
		body   []byte
		bounds Range
	}{
		{Deltas, AppendCount(nil, first, count), Range{first, first + int64(count) - 1}},
		{Plain, AppendBitmap(nil, flags, count), Range{0, 1}},
		{Indexed, AppendPacked(AppendIndices(levels(), len(packed), width), packed, width), RangeOf(packed)},
		{Indexed, AppendScattered(AppendIndices(nil, count, width), flags, count, scattered, width), Range{0, 255}},
		{Deltas, AppendDeltas(levels(), deltas, MaxDeltaBits), RangeOf(deltas)},
		{Plain, AppendPlain(levels(), plain), RangeOf(plain)},
	} {
		column, nulls := sampleSchema.Columns[i], 0
		if column.Nullable {
			nulls = count - len(packed)
		}
		builder.Start(column, []Compression{Zstd, Snappy}[i%2])
		if page.how == Indexed {
			builder.AddDictionary(dictionary)
		}
		builder.AddPage(count, nulls, page.how, page.body)
		chunks = append(chunks, builder.Finish(page.bounds))
	}
	testkit.Check(builder.Err())
	return chunks
}

func fileOf(groups ...[]sample) []byte {
	var data bytes.Buffer
	writer := NewWriter(&data, sampleSchema)
	for _, rows := range groups {
		testkit.Check(writer.Append(encode(rows)))
	}
	testkit.Check(writer.Finish("a test", [][2]string{{"key", "value"}}))
	if writer.Size() != int64(data.Len()) {
		panic("the writer miscounts its bytes")
	}
	return data.Bytes()
}

func plainFileOf[T any](rows []T, options ...parquet.WriterOption) []byte {
	var data bytes.Buffer
	testkit.Check(parquet.Write(&data, rows, options...))
	return data.Bytes()
}

// read reads a whole file with this package.
func read(t *testing.T, data []byte) (rows []sample, file *File, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sample.parquet")
	testkit.Check(os.WriteFile(path, data, 0o600))
	if file, err = Open(path, sampleSchema); err != nil {
		return nil, nil, err
	}
	defer file.Close()
	var reader Reader
	err = file.CheckSchema()
	for group := 0; err == nil && group < len(file.GroupRows); group++ {
		err = reader.ReadGroup(file, group, func(columns [][]int64) error {
			for i := range columns[0] {
				rows = append(rows, sample{
					columns[0][i], columns[1][i] == 1, orNil[int32](columns[2][i]),
					int32(columns[3][i]), orNil[int64](columns[4][i]), orNil[int64](columns[5][i]),
				})
			}
			return nil
		})
	}
	return rows, file, err
}

func orNil[T int32 | int64](value int64) *T {
	if value == Null {
		return nil
	}
	return new(T(value))
}

func readPlainly(data []byte) ([]sample, error) {
	return parquet.Read[sample](bytes.NewReader(data), int64(len(data)))
}

func TestTheLibraryAndThisPackageReadWhatIsWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{1, 2, 7, 8, 9, 63, 64, 65, 257, 258, 2048, 2049, 2050, 9000} {
		for _, limit := range []int32{1, 2, 4, 16, 256} {
			first, second := randomSamples(random, count, 1, limit), randomSamples(random, count, 3, limit)
			data, want := fileOf(first, second), slices.Concat(first, second)
			if got, err := readPlainly(data); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%d rows below %d: the library reads them wrongly (%v)", count, limit, err)
			}
			got, file, err := read(t, data)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%d rows below %d: they are read wrongly (%v)", count, limit, err)
			}
			testkit.Want(t, "the footer", fmt.Sprint(file.Keys, file.Rows, file.GroupRows, file.HasIndexes),
				fmt.Sprint("map[key:value] ", 2*count, []int{count, count}, false))
		}
	}
}

func TestWhatTheLibraryWritesIsRead(t *testing.T) {
	want := randomSamples(rand.New(rand.NewPCG(2, 2)), 9000, 3, 100)
	for _, options := range [][]parquet.WriterOption{
		{parquet.DataPageVersion(1), parquet.PageBufferSize(1000), parquet.DataPageStatistics(true)},
		{parquet.DataPageVersion(2), parquet.MaxRowsPerRowGroup(5000), parquet.DataPageStatistics(true)},
		{parquet.DefaultEncodingFor(parquet.Int64, &parquet.RLEDictionary)},
	} {
		got, file, err := read(t, plainFileOf(want, options...))
		if err != nil || !reflect.DeepEqual(got, want) || !file.HasIndexes {
			t.Errorf("the rows are read wrongly, or the page index is missed (%v)", err)
		}
	}
}

func TestTheFooterHoldsTheSpecificationsOffsetsAndSizes(t *testing.T) {
	data := fileOf(randomSamples(rand.New(rand.NewPCG(3, 3)), 100, 2, 4))
	group := footerOf(data).RowGroups[0]
	offset, uncompressed := int64(len(magic)), int64(0)
	for _, column := range group.Columns {
		meta := column.MetaData
		testkit.Want(t, "the start", cmp.Or(meta.DictionaryPageOffset, meta.DataPageOffset), offset)
		testkit.Want(t, "the encodings", len(meta.Encoding) >= 2, true)
		offset, uncompressed = offset+meta.TotalCompressedSize, uncompressed+meta.TotalUncompressedSize
	}
	testkit.Want(t, "the footer's start", offset, int64(footerStart(data)))
	testkit.Want(t, "the sizes", [2]int64{group.TotalCompressedSize, group.TotalByteSize},
		[2]int64{offset - 4, uncompressed})
}

func footerStart(data []byte) int {
	return len(data) - 8 - int(binary.LittleEndian.Uint32(data[len(data)-8:]))
}

func TestIndicesNeverStraddleAByte(t *testing.T) {
	for highest, want := range map[int64]int{0: 1, 1: 1, 2: 2, 3: 2, 4: 4, 15: 4, 16: 8, 255: 8} {
		testkit.Want(t, fmt.Sprint(highest), IndexWidth(highest), want)
	}
}

func TestRanges(t *testing.T) {
	got := fmt.Sprint(RangeOf([]int64{}), RangeOf([]int64{5, -3, 9}), RangeOf([]int64{5, 7, 2, 4}),
		RangeOf([]int32{4, -1}))
	testkit.Want(t, "the ranges", got, "{0 0} {-3 9} {2 7} {-1 4}")
}

func TestNamesAreThoseOfTheGlob(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"b.parquet", "a.parquet", ".hidden.parquet", "a.txt"} {
		testkit.Check(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	testkit.Want(t, "the names", fmt.Sprint(testkit.Must(Names(folder))), "[a.parquet b.parquet]")
}

func TestVectorsMatchThePortableTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 24))
	for range 2000 {
		wide := make([]int64, 1+random.IntN(70))
		narrow := make([]int32, len(wide))
		for i := range wide {
			wide[i] = int64(random.Uint64()) >> random.IntN(64)
			narrow[i] = int32(random.Uint32()) >> random.IntN(32)
		}
		testkit.Want(t, fmt.Sprint("the range of ", wide), RangeOf(wide), Range{slices.Min(wide), slices.Max(wide)})
		testkit.Want(t, fmt.Sprint("the range of ", narrow), RangeOf(narrow),
			Range{int64(slices.Min(narrow)), int64(slices.Max(narrow))})

		rows, width, oneIn := 1+random.IntN(600), 1+random.IntN(8), 2+random.IntN(20)
		bitmap, all, values := make([]uint64, (rows+63)/64), make([]int32, rows), []int32{}
		for row := range all {
			if (random.IntN(oneIn) == 0) == (oneIn%2 == 0) {
				all[row] = random.Int32N(1 << width)
				bitmap[row/64], values = bitmap[row/64]|1<<(row%64), append(values, all[row])
			}
		}
		want := AppendPacked(nil, all, width)
		portable := make([]byte, len(want)+spareBytes)
		scatter(portable, bitmap, values, width)
		if !bytes.Equal(AppendScattered(nil, bitmap, rows, values, width), want) || !bytes.HasPrefix(portable, want) {
			t.Fatalf("%v in %d bits is scattered wrongly", all, width)
		}
	}
}

func TestWhatADeltaPageDoesNotUseIsZero(t *testing.T) {
	// Five bits make a width of six and a base of -32, so that the one delta, of 3, is written as 35.
	want := append([]byte{0x80, 0x10, 8, 2, 2, 63, 6, 0, 0, 0, 0, 0, 0, 0, 35}, make([]byte, 256*6/8-1)...)
	testkit.Want(t, "the page", fmt.Sprintf("%x", AppendDeltas(nil, []int64{1, 4}, 5)), fmt.Sprintf("%x", want))
}
