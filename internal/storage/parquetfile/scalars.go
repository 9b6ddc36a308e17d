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

	"lightsout/internal/jsontree"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// scalarJSON writes a leaf's value as JSON. Dates and times become text, in the form of RFC 3339. The error of a value
// that it cannot write says what that is.
func scalarJSON(v parquet.Value, of parquet.Type) (string, error) {
	switch logical := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(type) {
	case *format.StringType, *format.EnumType, *format.JsonType:
		return textJSON(v.ByteArray())
	case *format.DateType:
		return momentJSON(time.Unix(0, 0).UTC().AddDate(0, 0, int(v.Int32())), time.DateOnly, false)
	case *format.TimestampType:
		return momentJSON(momentOf(v.Int64(), logical.Unit), dateAndTime, logical.IsAdjustedToUTC)
	case *format.TimeType:
		moment := momentOf(integerOf(v).Int64(), logical.Unit)
		if moment.Format(time.DateOnly) != "1970-01-01" {
			return "", errors.New("a time outside the day")
		}
		return momentJSON(moment, timeOfDay, false)
	case *format.UUIDType:
		b := v.ByteArray()
		return fmt.Sprintf(`"%x-%x-%x-%x-%x"`, b[:4], b[4:6], b[6:8], b[8:10], b[10:]), nil
	case *format.DecimalType:
		scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(logical.Scale)), nil)
		return new(big.Rat).SetFrac(integerOf(v), scale).FloatString(int(logical.Scale)), nil
	case *format.Float16Type:
		return floatJSON(halfFloat(binary.LittleEndian.Uint16(v.ByteArray()))), nil
	case *format.IntType:
		if !logical.IsSigned && v.Kind() == parquet.Int32 {
			return strconv.FormatUint(uint64(v.Uint32()), 10), nil
		} else if !logical.IsSigned {
			return strconv.FormatUint(v.Uint64(), 10), nil
		}
		return physicalJSON(v)
	case nil:
		if of.ConvertedType() == nil {
			return physicalJSON(v)
		}
	}
	return "", fmt.Errorf("values of the type %s", of)
}

// physicalJSON writes a value whose type says no more than how it is stored.
func physicalJSON(v parquet.Value) (string, error) {
	switch v.Kind() {
	case parquet.Boolean:
		return strconv.FormatBool(v.Boolean()), nil
	case parquet.Int32:
		return strconv.Itoa(int(v.Int32())), nil
	case parquet.Int64:
		return strconv.FormatInt(v.Int64(), 10), nil
	case parquet.Int96: // Spark's timestamp: nanoseconds into a Julian day
		const julianDayOf1970, secondsPerDay = 2_440_588, 24 * 60 * 60
		words := v.Int96()
		days, nanoseconds := int64(words[2])-julianDayOf1970, int64(words[1])<<32|int64(words[0])
		return momentJSON(time.Unix(days*secondsPerDay, nanoseconds).UTC(), dateAndTime, false)
	case parquet.Float:
		return floatJSON(v.Float()), nil
	case parquet.Double:
		return floatJSON(v.Double()), nil
	}
	return textJSON(v.ByteArray()) // Older programs do not mark their texts.
}

func isString(of parquet.Type) bool {
	_, isMarked := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(*format.StringType)
	return isMarked
}

func textJSON(data []byte) (string, error) {
	if !utf8.Valid(data) {
		return "", errors.New("bytes that are not text")
	}
	return jsontree.Quote(string(data)), nil
}

// floatJSON writes as text the three values that JSON has no number for.
func floatJSON[Float float32 | float64](number Float) string {
	switch {
	case math.IsNaN(float64(number)):
		return `"NaN"`
	case math.IsInf(float64(number), 1):
		return `"Infinity"`
	case math.IsInf(float64(number), -1):
		return `"-Infinity"`
	}
	text, _ := json.Marshal(number) // only those three would fail
	return string(text)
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

func momentJSON(moment time.Time, layout string, isUTC bool) (string, error) {
	if year := moment.Year(); year < 0 || year > 9999 { // as DuckDB's infinite dates are
		return "", errors.New("a date outside the years 0 to 9999")
	}
	if isUTC {
		layout += "Z"
	}
	return `"` + moment.Format(layout) + `"`, nil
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
