package parquetfile

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// scalarType is how the values of a leaf are written out. Dates and times become text, in the form of RFC 3339.
type scalarType struct {
	// appendTo gives a value that it cannot write an error which says what that is.
	appendTo        func(to []byte, v parquet.Value) ([]byte, error)
	isText, isFloat bool
}

func asText(write func(v parquet.Value) (string, error)) *scalarType {
	return &scalarType{isText: true, appendTo: func(to []byte, v parquet.Value) ([]byte, error) {
		text, err := write(v)
		return append(to, text...), err
	}}
}

func asNumber(appendTo func(to []byte, v parquet.Value) []byte) *scalarType {
	return &scalarType{appendTo: func(to []byte, v parquet.Value) ([]byte, error) { return appendTo(to, v), nil }}
}

func asFloat[Float float32 | float64](of func(parquet.Value) Float) *scalarType {
	own := asNumber(func(to []byte, v parquet.Value) []byte { return appendFloat(to, of(v)) })
	own.isFloat = true
	return own
}

var plainText = &scalarType{isText: true, appendTo: func(to []byte, v parquet.Value) ([]byte, error) {
	if !utf8.Valid(v.ByteArray()) {
		return to, errors.New("bytes that are not text")
	}
	return append(to, v.ByteArray()...), nil
}}

func scalarTypeOf(of parquet.Type) *scalarType {
	switch logical := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(type) {
	case *format.StringType, *format.EnumType, *format.JsonType:
		return plainText
	case *format.DateType:
		return asText(func(v parquet.Value) (string, error) {
			return momentText(time.Unix(0, 0).UTC().AddDate(0, 0, int(v.Int32())), time.DateOnly, false)
		})
	case *format.TimestampType:
		return asText(func(v parquet.Value) (string, error) {
			return momentText(momentOf(v.Int64(), logical.Unit), dateAndTime, logical.IsAdjustedToUTC)
		})
	case *format.TimeType:
		return asText(func(v parquet.Value) (string, error) {
			moment := momentOf(integerOf(v).Int64(), logical.Unit)
			if moment.Format(time.DateOnly) != "1970-01-01" {
				return "", errors.New("a time outside the day")
			}
			return momentText(moment, timeOfDay, false)
		})
	case *format.UUIDType:
		return asText(func(v parquet.Value) (string, error) {
			b := v.ByteArray()
			return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:]), nil
		})
	case *format.DecimalType:
		return asNumber(func(to []byte, v parquet.Value) []byte {
			scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(logical.Scale)), nil)
			return append(to, new(big.Rat).SetFrac(integerOf(v), scale).FloatString(int(logical.Scale))...)
		})
	case *format.Float16Type:
		return asFloat(func(v parquet.Value) float64 { return halfFloat(binary.LittleEndian.Uint16(v.ByteArray())) })
	case *format.IntType:
		if !logical.IsSigned {
			return asNumber(appendUnsigned)
		}
		return physicalTypeOf(of.Kind())
	case nil:
		if of.ConvertedType() == nil {
			return physicalTypeOf(of.Kind())
		}
	}
	return asText(func(parquet.Value) (string, error) { return "", fmt.Errorf("values of the type %s", of) })
}

func appendUnsigned(to []byte, v parquet.Value) []byte {
	if v.Kind() == parquet.Int32 {
		return strconv.AppendUint(to, uint64(v.Uint32()), 10)
	}
	return strconv.AppendUint(to, v.Uint64(), 10)
}

// physicalTypeOf is for a leaf whose type says no more than how it is stored.
func physicalTypeOf(kind parquet.Kind) *scalarType {
	switch kind {
	case parquet.Boolean:
		return asNumber(func(to []byte, v parquet.Value) []byte { return strconv.AppendBool(to, v.Boolean()) })
	case parquet.Int32:
		return asNumber(func(to []byte, v parquet.Value) []byte { return strconv.AppendInt(to, int64(v.Int32()), 10) })
	case parquet.Int64:
		return asNumber(func(to []byte, v parquet.Value) []byte { return strconv.AppendInt(to, v.Int64(), 10) })
	case parquet.Int96: // Spark's timestamp: nanoseconds into a Julian day
		return asText(func(v parquet.Value) (string, error) {
			const julianDayOf1970, secondsPerDay = 2_440_588, 24 * 60 * 60
			words := v.Int96()
			days, nanoseconds := int64(words[2])-julianDayOf1970, int64(words[1])<<32|int64(words[0])
			return momentText(time.Unix(days*secondsPerDay, nanoseconds).UTC(), dateAndTime, false)
		})
	case parquet.Float:
		return asFloat(parquet.Value.Float)
	case parquet.Double:
		return asFloat(parquet.Value.Double)
	}
	return plainText // Older programs do not mark their texts.
}

func isString(of parquet.Type) bool {
	_, isMarked := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(*format.StringType)
	return isMarked
}

// appendFloat writes in words the three values that JSON has no number for.
func appendFloat[Float float32 | float64](to []byte, number Float) []byte {
	switch {
	case math.IsNaN(float64(number)):
		return append(to, "NaN"...)
	case math.IsInf(float64(number), 1):
		return append(to, "Infinity"...)
	case math.IsInf(float64(number), -1):
		return append(to, "-Infinity"...)
	}
	text, _ := json.Marshal(number) // only those three would fail
	return append(to, text...)
}

// needsQuotes reports whether a value that appendTo has written is a text, as a float in words is too.
func (t *scalarType) needsQuotes(written []byte) bool {
	return t.isText || t.isFloat && written[len(written)-1] > '9'
}

// halfFloat decodes a sign, five bits of exponent and ten of fraction.
func halfFloat(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&31), float64(bits&1023)
	switch {
	case exponent == 0:
		return sign * math.Ldexp(fraction, -24)
	case exponent == 31 && fraction == 0:
		return math.Inf(int(sign))
	case exponent == 31:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

const (
	timeOfDay   = "15:04:05.999999999"
	dateAndTime = time.DateOnly + "T" + timeOfDay
)

func momentText(moment time.Time, layout string, isUTC bool) (string, error) {
	if year := moment.Year(); year < 0 || year > 9999 { // as DuckDB's infinite dates are
		return "", errors.New("a date outside the years 0 to 9999")
	}
	if isUTC {
		layout += "Z"
	}
	return moment.Format(layout), nil
}

func momentOf(ticks int64, unit format.TimeUnit) time.Time {
	switch unit.Value.(type) {
	case *format.MilliSeconds:
		return time.UnixMilli(ticks).UTC()
	case *format.MicroSeconds:
		return time.UnixMicro(ticks).UTC()
	}
	return time.Unix(0, ticks).UTC()
}

// integerOf also reads a long decimal's digits, which are stored as bytes in two's complement.
func integerOf(v parquet.Value) *big.Int {
	switch v.Kind() {
	case parquet.Int32:
		return big.NewInt(int64(v.Int32()))
	case parquet.Int64:
		return big.NewInt(v.Int64())
	}
	data := v.ByteArray()
	number := new(big.Int).SetBytes(data)
	if len(data) > 0 && data[0] >= 0x80 {
		number.Sub(number, new(big.Int).Lsh(big.NewInt(1), uint(8*len(data))))
	}
	return number
}
