package parquetfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/format"
)

// appendScalar appends a value as JSON. Dates and times become text, in the form of RFC 3339.
func appendScalar(to []byte, v parquet.Value, of parquet.Type) []byte {
	var value any
	isUnsigned := false
	switch logical := cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(type) {
	case *format.DateType:
		value = time.Unix(0, 0).UTC().AddDate(0, 0, int(v.Int32())).Format(time.DateOnly)
	case *format.TimestampType:
		value = timeOf(v.Int64(), logical)
	case *format.UUIDType:
		b := v.ByteArray()
		value = fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
	case *format.DecimalType:
		scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(logical.Scale)), nil)
		return append(to, new(big.Rat).SetFrac(integerOf(v), scale).FloatString(int(logical.Scale))...)
	case *format.IntType:
		isUnsigned = !logical.IsSigned
	}
	switch kind := v.Kind(); {
	case value != nil:
	case kind == parquet.Boolean:
		return strconv.AppendBool(to, v.Boolean())
	case kind == parquet.Int64 && isUnsigned:
		return strconv.AppendUint(to, v.Uint64(), 10)
	case kind == parquet.Int32 && isUnsigned:
		return strconv.AppendUint(to, uint64(v.Uint32()), 10)
	case kind == parquet.Int32:
		return strconv.AppendInt(to, int64(v.Int32()), 10)
	case kind == parquet.Int64:
		return strconv.AppendInt(to, v.Int64(), 10)
	case kind == parquet.Float:
		value = v.Float()
	case kind == parquet.Double:
		value = v.Double()
	default:
		value = v.String()
	}
	text, err := json.Marshal(value)
	if err != nil { // It is NaN, which pandas writes for a missing number.
		return append(to, "null"...)
	}
	return append(to, text...)
}

func timeOf(ticks int64, of *format.TimestampType) string {
	moment := time.Unix(0, ticks)
	switch of.Unit.Value.(type) {
	case *format.MilliSeconds:
		moment = time.UnixMilli(ticks)
	case *format.MicroSeconds:
		moment = time.UnixMicro(ticks)
	}
	if of.IsAdjustedToUTC {
		return moment.UTC().Format(time.RFC3339Nano)
	}
	return strings.TrimSuffix(moment.UTC().Format(time.RFC3339Nano), "Z")
}

// integerOf returns a decimal's digits, which long ones store as bytes in two's complement.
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
