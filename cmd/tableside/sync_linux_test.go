package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// withFailingSync runs a command whose every fsync the kernel fails, and returns
// both its streams in the order written. A program that does not sync, or speaks
// before it has, can't know of the failure in time.
func withFailingSync(t *testing.T, cmd *exec.Cmd, input string) string {
	t.Helper()
	var said strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &said, &said
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the system call's number
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_FSYNC, Jt: 2},
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_FDATASYNC, Jt: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EIO)},
	}
	started := make(chan error)
	go func() {
		// The filter binds this thread and its children. Left locked, the thread ends here.
		runtime.LockOSThread()
		err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
		if err != nil {
			started <- err
			return
		}
		prog := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
		_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&prog)))
		if errno != 0 {
			started <- errno
			return
		}
		started <- cmd.Start()
	}()
	err := <-started
	if err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	return said.String()
}

func TestAMoveIsSyncedBeforeItIsAcknowledged(t *testing.T) {
	home := t.TempDir()
	runPiped(t, home, "c3\n", "play", "small-plot", "--players", "Ana,Ben")
	said := withFailingSync(t, program(t, home, "resume"), "a1\nb1\nundo\nsave\n")
	rest := said
	for _, next := range []string{"NOT SAVED: input/output", "2. Ben: card a1", "NOT SAVED", "3. Ana: card b1", "NOT SAVED", "Took back"} {
		var found bool
		_, rest, found = strings.Cut(rest, next)
		if !found {
			t.Fatalf("%q is missing or out of order in:\n%s", next, said)
		}
	}
	if strings.Contains(said, "Saved.") || strings.Contains(said, "no need to save") {
		t.Errorf("a save was claimed:\n%s", said)
	}
	kept := runPiped(t, home, "", "export").out
	if !strings.Contains(kept, "card a1") {
		t.Errorf("the sync came before the write:\n%s", kept)
	}
}

func TestANewGameIsSyncedBeforeItIsCalledSaved(t *testing.T) {
	said := withFailingSync(t, program(t, t.TempDir(), "play", "small-plot", "--players", "Ana,Ben"), "")
	if !strings.Contains(said, "NOT SAVED: input/output") || strings.Contains(said, "Saved.") {
		t.Error(said)
	}
}

func TestAFileIsReplacedOnlyByOneThatIsSynced(t *testing.T) {
	for _, args := range [][]string{{"print", "small-plot"}, {"export", "-"}} {
		dir := t.TempDir()
		path := filepath.Join(dir, "out")
		err := os.WriteFile(path, []byte("earlier"), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		said := withFailingSync(t, program(t, t.TempDir(), append(args, "--force", "-o", path)...), caseText(t, "standard-switch"))
		left, _ := os.ReadDir(dir)
		if readText(t, path) != "earlier" || len(left) != 1 || !strings.Contains(said, "input/output") {
			t.Errorf("%s left %v, and said: %s", args[0], left, said)
		}
	}
}
