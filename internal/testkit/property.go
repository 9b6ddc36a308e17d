package testkit

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// Property checks a property on so many drawn cases. They are the same in every run, unless -rapid.seed is given.
func Property(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{
		"rapid.seed": "1", "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true",
	} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			Check(setting.Value.Set(value))
			defer func() { Check(setting.Value.Set(setting.DefValue)) }()
		}
	}
	rapid.Check(t, property)
}
