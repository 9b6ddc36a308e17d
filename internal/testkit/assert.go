package testkit

import (
	"fmt"
	"strings"
	"testing"
)

// Must returns a value, and panics on the error that a test does not expect.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check panics on an error that a test does not expect.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// WantError fails unless the error's message holds the text.
func WantError(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Error(readable("got error %v, want one with %q", err, text))
	}
}

// Want fails unless a value, which the name describes, is the wanted one.
func Want[T comparable](t testing.TB, name string, got, want T) {
	t.Helper()
	if got != want {
		t.Error(readable("%s: got %v, want %v", name, got, want))
	}
}

// WantPanic fails unless the function panics with a message that holds the text.
func WantPanic(t testing.TB, text string, run func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if cause := recover(); cause == nil || !strings.Contains(fmt.Sprint(cause), text) {
			t.Errorf("got the panic %v, want one with %q", cause, text)
		}
	}()
	run()
}

// readable keeps the bytes of a wrong value from garbling the log.
func readable(format string, args ...any) string {
	return strings.ToValidUTF8(fmt.Sprintf(format, args...), "?")
}
