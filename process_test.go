//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"lightsout/internal/cli"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/testkit"
)

func shell(t *testing.T, folder, flags, script string) string {
	t.Helper()
	testkit.Need(t, "sh")
	return testkit.Output(t, folder, "sh", flags, script)
}

func namesIn(folder string) (names []string) {
	for _, entry := range testkit.Must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	return names
}

// startLongRun returns once a run of many seconds has written part of boards.parquet's replacement.
func startLongRun(t *testing.T, folder string) *exec.Cmd {
	t.Helper()
	command := exec.Command("lightsout", "enumerate", "--size", "7x4", "--workers", "1", "--force")
	command.Dir = folder
	testkit.Check(command.Start())
	t.Cleanup(func() { _ = command.Process.Kill() })
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		for _, path := range testkit.Must(filepath.Glob(filepath.Join(folder, ".*.tmp"))) {
			if info, err := os.Stat(path); err == nil && info.Size() > 0 {
				return command
			}
		}
	}
	t.Fatal("the run wrote nothing")
	return nil
}

func folderWithTable(t *testing.T) (folder string, intact func()) {
	t.Helper()
	folder = t.TempDir()
	testkit.Output(t, folder, "lightsout", "enumerate", "--size", "3")
	path := filepath.Join(folder, "boards.parquet")
	before := testkit.Must(os.ReadFile(path))
	return folder, func() {
		t.Helper()
		if !bytes.Equal(testkit.Must(os.ReadFile(path)), before) {
			t.Error("the table that was there has changed")
		}
	}
}

func TestSignalsLeaveTheOldTableAndNoTemporaryFile(t *testing.T) {
	for signal, code := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143, syscall.SIGQUIT: 131} {
		folder, intact := folderWithTable(t)
		run := startLongRun(t, folder)
		testkit.Check(run.Process.Signal(signal))
		_ = run.Wait()
		if run.ProcessState.ExitCode() != code || len(namesIn(folder)) != 1 {
			t.Errorf("%v gave %v and left %v", signal, run.ProcessState, namesIn(folder))
		}
		intact()
	}
}

func TestALaterRunClearsADeadRunsFileButNotALiveOnes(t *testing.T) {
	folder, intact := folderWithTable(t)
	run := startLongRun(t, folder)
	testkit.Check(run.Process.Signal(syscall.SIGSTOP))
	testkit.Output(t, folder, "lightsout", "enumerate", "--size", "3", "-o", "other.parquet")
	testkit.Check(errors.Join(run.Process.Kill(), os.Remove(filepath.Join(folder, "other.parquet"))))
	_ = run.Wait()
	if len(namesIn(folder)) != 3 {
		t.Errorf("got %v, want the table, and the killed run's file and guard", namesIn(folder))
	}
	intact()
	testkit.Output(t, folder, "lightsout", "enumerate", "--size", "3")
	if len(namesIn(folder)) != 1 {
		t.Errorf("the next run left %v", namesIn(folder))
	}
}

func TestTwoRunsShareADestination(t *testing.T) {
	folder := t.TempDir()
	shell(t, folder, "-ec",
		"umask 022; lightsout enumerate --size 4x6 & lightsout enumerate --size 4x6; wait $!; lightsout verify")
	mode := testkit.Must(os.Stat(filepath.Join(folder, "boards.parquet"))).Mode()
	if mode != 0o644 || len(namesIn(folder)) != 1 {
		t.Errorf("got mode %v and files %v", mode, namesIn(folder))
	}
}

func TestOfTwoRivalsExactlyOneWrites(t *testing.T) {
	for _, c := range []struct{ first, second, check string }{
		{"enumerate --size 4x5 -o c", "enumerate --size 5x4 -o c", "lightsout verify c"},
		{"enumerate --size 4x5 --shards 8 -o c", "enumerate --size 5x4 --shards 8 -o c", "lightsout verify c"},
	} {
		for range 5 {
			script := fmt.Sprintf("lightsout %s >&2 & lightsout %s >&2; a=$?; wait $!; echo $((a + $?)); %s >&2",
				c.first, c.second, c.check)
			if got := shell(t, t.TempDir(), "-c", script); got != "2" {
				t.Errorf("%s: the exit codes add up to %s", script, got)
			}
		}
	}
}

func TestAFolderOrPackHasOneWriter(t *testing.T) {
	folder := t.TempDir()
	defer testkit.Must(atomicfile.ReserveFolder(folder, atomicfile.Alone, false)).Release()
	defer testkit.Must(atomicfile.ReserveFile(filepath.Join(folder, "pack"), atomicfile.Alone, false)).Release()
	got := shell(t, folder, "-c",
		"lightsout publish --size 3 -o . 2>&1; lightsout generate --presses 1 --append pack 2>&1; ls")
	if strings.Count(got, "another run is writing") != 2 || strings.Count(got, "\n") != 1 {
		t.Errorf("got %q", got)
	}
}

func TestManyJobsShareAFolderOfManyShards(t *testing.T) {
	shell(t, t.TempDir(), "-ec", `ulimit -n 64
		for i in 1 2 3 4; do lightsout enumerate --size 3 --shard $i/256 -o d & jobs="$jobs $!"; done
		for job in $jobs; do wait $job; done
		lightsout enumerate --size 3 --shards 256 -o d; lightsout publish d -o site; lightsout verify site`)
}

func TestAReplacedTableKeepsItsMode(t *testing.T) {
	folder, _ := folderWithTable(t)
	path := filepath.Join(folder, "boards.parquet")
	for _, mode := range []os.FileMode{0o600, 0o666} {
		testkit.Check(os.Chmod(path, mode))
		testkit.Output(t, folder, "lightsout", "enumerate", "--size", "3")
		if got := testkit.Must(os.Stat(path)).Mode(); got != mode {
			t.Errorf("%v became %v", mode, got)
		}
	}
}

func TestAClosedPipeLeavesNoTemporaryFile(t *testing.T) {
	got := shell(t, t.TempDir(), "-c",
		`mkdir d; { lightsout enumerate --size 9x3 -o d/t.parquet 2>&1; echo $? > code; } | true; cat code; ls -A d`)
	if got != "141" { // It got as far as saying how large the table would be, and then left nothing.
		t.Errorf("its exit code and files are %q", got)
	}
}

func TestClusterReportsALostScheduler(t *testing.T) {
	testkit.Need(t, "python3", "distributed")
	const script = `import subprocess, sys, time, distributed
with distributed.LocalCluster(n_workers=0, dashboard_address=None, host="127.0.0.1", protocol="tcp") as cluster:
    run = subprocess.Popen([sys.executable, sys.argv[1], "--shards", "4", "-o", "d",
                            "--scheduler", cluster.scheduler_address], stderr=sys.stdout)
    while not cluster.scheduler.tasks and run.poll() is None:
        time.sleep(0.05)
print(run.wait())`
	got := testkit.Output(t, t.TempDir(), "python3", "-c", script, testkit.Must(filepath.Abs("scripts/cluster.py")))
	if !regexp.MustCompile(`\Acluster.py: .*scheduler.*\n2\z`).MatchString(got) {
		t.Errorf("got %s", got)
	}
}

func TestBytesDoNotDependOnVectorInstructions(t *testing.T) {
	shell(t, t.TempDir(), "-ec", `for game in 5x5 "4x4 x wrap" "2x10 111"; do
		lightsout enumerate --game "$game" --shard 5/256 -o "a $game"
		GODEBUG=cpu.avx2=off lightsout enumerate --game "$game" --shard 5/256 -o "b $game"
		diff -r "a $game" "b $game" >&2
	done`)
}

func TestAFailedWriteLeavesTheOldTable(t *testing.T) {
	folder, intact := folderWithTable(t)
	// A limit on file size fails a write part-way, as a full disk does.
	got := shell(t, folder, "-c", "ulimit -f 1000; lightsout enumerate --force 2>&1; echo $?")
	if got != "lightsout: cannot write boards.parquet: file too large\n2" || len(namesIn(folder)) != 1 {
		t.Errorf("got %q and files %v", got, namesIn(folder))
	}
	intact()
}

func TestAPipeIsNeverReplaced(t *testing.T) {
	folder := t.TempDir()
	testkit.Check(syscall.Mkfifo(filepath.Join(folder, "pipe"), 0o600))
	got := shell(t, folder, "-c",
		"lightsout enumerate -o pipe --force 2>&1; lightsout verify pipe 2>&1; test -p pipe")
	if strings.Count(got, "not a regular file") != 2 {
		t.Errorf("got %q", got)
	}
}

func TestOutputThatCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	got := shell(t, folder, "-c",
		"(lightsout generate --presses 9 --count 90000 --seed 1 | head -n 1 > first) 2>&1")
	if got != "" {
		t.Errorf("a closed pipe printed %q", got)
	}
	for _, command := range []string{
		"report --size 3", "generate --presses 9 --count 90000 --seed 1", "solve --id 1", "explain --id 0",
	} {
		got := shell(t, folder, "-c", "ulimit -f 0; lightsout "+command+" 2>&1 > out; echo $?")
		if !strings.HasSuffix(got, "file too large\n2") {
			t.Errorf("%s printed %q", command, got)
		}
	}
}

func TestATypedBoardIsAnsweredAtOnce(t *testing.T) {
	command := exec.CommandContext(t.Context(), "lightsout", "solve", "--format", "matlab")
	typed, shown := testkit.Must(command.StdinPipe()), testkit.Must(command.StdoutPipe())
	testkit.Check(command.Start())
	giveUp := time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() })
	defer giveUp.Stop()
	testkit.Must(io.WriteString(typed, "11/10\n"))
	answer := make([]byte, 4)
	if _, err := io.ReadFull(shown, answer); err != nil || string(answer) != "[1]\n" {
		t.Errorf("got %q, %v before the input ended", answer, err)
	}
	testkit.Check(typed.Close())
	testkit.Check(command.Wait())
}

func TestClusterSurvivesAKilledWorker(t *testing.T) {
	testkit.Need(t, "python3", "distributed")
	folder := t.TempDir()
	// The first attempt at shard 5 kills the Dask worker that started it, and the first at shard 2 fails.
	const saboteur = `#!/bin/sh
case "$*" in
*" 5/8 "*) mkdir killed 2>/dev/null && kill -9 $PPID ;;
*" 2/8 "*) mkdir failed 2>/dev/null && exit 2 ;;
esac
exec lightsout "$@"
`
	testkit.Check(os.WriteFile(filepath.Join(folder, "saboteur"), []byte(saboteur), 0o700))
	game := []string{"--size", "4x4", "--rule", "x", "--wrap", "--lit-only", "--shards", "8"}
	testkit.Output(t, folder, "python3", slices.Concat(
		[]string{
			testkit.Must(filepath.Abs("scripts/cluster.py")),
			"-o",
			"cluster",
			"--processes",
			"2",
			"--lightsout",
			"./saboteur",
		},
		game,
	)...)
	testkit.Output(t, folder, "lightsout", slices.Concat([]string{"enumerate", "-o", "local"}, game)...)
	shell(t, folder, "-c", "test -d killed && test -d failed && diff -r cluster local >&2")
}

func TestAnOutputThatIsStdoutIsPrinted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	testkit.Check(os.WriteFile(path, []byte("earlier\n"), 0o600))
	log := testkit.Must(os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0))
	defer log.Close()
	args := []string{"solve", "110/100/000", "--format", "matlab", "-o", path}
	testkit.Want(t, "the exit code", cli.Run(args, nil, log, io.Discard), 0)
	testkit.Want(t, "the log", string(testkit.Must(os.ReadFile(path))), "earlier\n[1]\n")
}
