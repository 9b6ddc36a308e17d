package parquetfile

// Range is the least and the greatest of some values.
type Range struct{ Low, High int64 }

// RangeOf returns zeros for no values.
func RangeOf[T int32 | int64](values []T) Range {
	if len(values) == 0 {
		return Range{}
	}
	low, high, done := boundsInVectors(values)
	for _, value := range values[done:] {
		low, high = min(low, value), max(high, value)
	}
	return Range{int64(low), int64(high)}
}
