package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"lightsout/internal/testkit"
)

// TestMain puts lightsout on the PATH of the scripts.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"lightsout": func() { os.Exit(Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

func TestCommands(t *testing.T) {
	stored := testkit.Must(filepath.Abs("../../testdata"))
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			for _, folder := range testkit.Must(filepath.Glob(filepath.Join(stored, "v*"))) {
				testkit.Check(os.CopyFS(filepath.Join(env.WorkDir, filepath.Base(folder)), os.DirFS(folder)))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits CODE ARGS... runs lightsout and checks its exact exit code.
func exits(script *testscript.TestScript, _ bool, args []string) {
	code := 0
	if exit, ok := errors.AsType[*exec.ExitError](script.Exec("lightsout", args[1:]...)); ok {
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("exit code %d, want %s", code, args[0])
	}
}
