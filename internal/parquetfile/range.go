package parquetfile

import (
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding"
)

// Range is the least and the greatest of some values.
type Range struct{ Low, High int64 }

// RangeOf returns zeros for no values.
func RangeOf[T int32 | int64](values []T) (r Range) {
	if len(values) == 0 {
		return r
	}
	switch values := any(values).(type) {
	case []int32: // for which the library has vector instructions
		low, high, _ := parquet.Int32Type.NewPage(0, len(values), encoding.Int32Values(values)).Bounds()
		r = Range{int64(low.Int32()), int64(high.Int32())}
	case []int64:
		r = Range{values[0], values[0]}
		done := widenInVectors(&r, values)
		r = r.widened(values[done:])
	}
	return r
}

func (r Range) widened(values []int64) Range {
	for _, value := range values {
		r.Low, r.High = min(r.Low, value), max(r.High, value)
	}
	return r
}
