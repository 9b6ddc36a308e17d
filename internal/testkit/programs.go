package testkit

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Need skips a test whose outside program is missing, or fails it in CI.
// With modules, the program is a Python that must be able to import them.
func Need(t testing.TB, program string, modules ...string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err == nil && len(modules) > 0 {
		err = exec.Command(program, "-c", "import "+strings.Join(modules, ", ")).Run()
	}
	if err == nil {
		return
	}
	report := t.Skipf
	if os.Getenv("CI") != "" {
		report = t.Fatalf
	}
	report("needs %s", strings.Join(append([]string{program}, modules...), " + "))
}

// Output runs a program in a folder, and returns its stdout without the last line break.
func Output(t testing.TB, folder, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = folder, &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%s %.200q: %v\n%s", program, args, err, &stderr)
	}
	return strings.TrimSuffix(string(stdout), "\n")
}
