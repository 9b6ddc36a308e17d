package parquetfile

import (
	"bytes"
	"cmp"
	"errors"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go/encoding/thrift"
)

type lenientReader = thrift.Reader

// strictReader refuses what the library would let pass, but other readers do not.
type strictReader struct{ lenientReader }

func (r strictReader) ReadString() (string, error) {
	text, err := r.lenientReader.ReadString()
	if err == nil && !utf8.ValidString(text) {
		err = errors.New("a text is not UTF-8")
	}
	return text, err
}

// ReadField refuses the types that Parquet never uses, even in a field that is unknown.
func (r strictReader) ReadField() (thrift.Field, error) {
	field, err := r.lenientReader.ReadField()
	return field, cmp.Or(err, checkType(field.Type))
}

func (r strictReader) ReadList() (thrift.List, error) {
	list, err := r.lenientReader.ReadList()
	return list, cmp.Or(err, checkType(list.Type))
}

func checkType(kind thrift.Type) error {
	if kind == thrift.SET || kind == thrift.MAP || kind > thrift.STRUCT {
		return errors.New("a field has a type that Parquet does not use")
	}
	return nil
}

// decodeStrictly decodes one struct, whose fields must all have their right types, and returns its length.
func decodeStrictly(data []byte, into any) (length int, err error) {
	rest := bytes.NewReader(data)
	decoder := thrift.NewDecoder(strictReader{new(thrift.CompactProtocol).NewReader(rest)})
	decoder.SetStrict(true)
	err = decoder.Decode(into)
	return len(data) - rest.Len(), err
}
