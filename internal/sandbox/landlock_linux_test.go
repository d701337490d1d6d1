package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

func raw(number uintptr, args ...uintptr) error {
	args = append(args, 0, 0, 0)
	if _, _, errno := unix.Syscall(number, args[0], args[1], args[2]); errno != 0 {
		return errno
	}
	return nil
}

func init() {
	maps.Copy(deeds, map[string]func([]string) error{
		"flags": held(func(file *os.File) error {
			const noDump = 0x40
			flags, _ := unix.IoctlGetInt(int(file.Fd()), unix.FS_IOC_GETFLAGS)
			return unix.IoctlSetPointerInt(int(file.Fd()), unix.FS_IOC_SETFLAGS, flags|noDump)
		}),
		"trace":  func(args []string) error { return unix.PtraceSeize(number(args[0])) },
		"tgkill": func(args []string) error { return unix.Tgkill(number(args[0]), number(args[0]), unix.SIGKILL) },
		"urgent": func(args []string) error { return unix.Tgkill(number(args[0]), number(args[0]), unix.SIGURG) },
		"own":    func(args []string) error { return raw(unix.SYS_FCNTL, 1, unix.F_SETOWN, uintptr(number(args[0]))) },
		"limit":  func(args []string) error { return unix.Prlimit(number(args[0]), unix.RLIMIT_CORE, &unix.Rlimit{}, nil) },
		"pin":    func(args []string) error { return unix.SchedSetaffinity(number(args[0]), &unix.CPUSet{1}) },
		"find": func(args []string) error {
			process, err := os.FindProcess(number(args[0]))
			return errors.Join(err, process.Kill())
		},
		"attach": func(args []string) error {
			_, err := unix.SysvShmAttach(number(args[0]), 0, 0)
			return err
		},
		"ring": func([]string) error { return raw(unix.SYS_IO_URING_SETUP) },
		"keys": func([]string) error {
			_, err := unix.KeyctlGetKeyringID(unix.KEY_SPEC_THREAD_KEYRING, true)
			return err
		},
		"datagram": func(args []string) error {
			_, err := net.Dial("udp", args[0])
			return err
		},
		"fastopen": func(args []string) error {
			address, addressErr := net.ResolveTCPAddr("tcp", args[0])
			fd, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)
			return errors.Join(addressErr, err, unix.Sendto(fd, []byte{0}, unix.MSG_FASTOPEN, &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: address.Port}))
		},
		// swap changes a path back and forth while it is being used.
		"swap": func(args []string) error {
			path := make([]byte, unix.PathMax)
			go func() {
				for {
					copy(path, "file\x00")
					copy(path, args[0])
				}
			}()
			for began, here := time.Now(), unix.AT_FDCWD; time.Since(began) < 200*time.Millisecond; {
				_, _, _ = unix.Syscall(unix.SYS_FCHMODAT, uintptr(here), uintptr(unsafe.Pointer(&path[0])), 0o600)
			}
			return nil
		},
	})
}

func landlocks() []setting {
	return slices.DeleteFunc(settings(), func(s setting) bool { return s.backend != Landlock })
}

func TestSideDoors(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.ReadOnly = []string{r.write(r.TempDir()+"/granted", "granted")}
		before := state(r.ReadOnly[0])
		r.cannot("flags", r.ReadOnly[0])
		if r.do("swap", r.ReadOnly[0]); state(r.ReadOnly[0]) != before {
			r.Error("the file changed")
		}
		canary := r.canaryProcess()
		for deed := range strings.FieldsSeq("trace tgkill urgent own limit pin find") {
			r.cannot(deed, canary)
		}
		r.cannot("read", "/proc/"+canary+"/cmdline")
		r.can("read", "/proc/self/cmdline")
		segment, err := unix.SysvShmGet(unix.IPC_PRIVATE, 1, 0o600)
		must(r, err)
		defer unix.SysvShmCtl(segment, unix.IPC_RMID, nil) //nolint:errcheck // Nothing could be done about it.
		r.cannot("attach", fmt.Sprint(segment))
		r.cannot("fastopen", r.canaryServer("127.0.0.1:0"))
	})
}

func TestDenialsAreReported(t *testing.T) {
	on(t, landlocks(), func(r rig) {
		outside := r.write(r.TempDir()+"/file", "")
		taken := r.canaryServer("127.0.0.1:0")
		r.Listen = true
		for want, deed := range map[string][]string{
			"writes to " + outside + "; only --no-sandbox":   {"write", outside},
			"writes to " + r.source + "/file; that needs --": {"chmod", r.source + "/file"},
			"lists /tmp":     {"read", "/tmp"},
			"io_uring_setup": {"ring"},
			"keyctl":         {"keys"},
			"uses UDP":       {"datagram", taken},
			"in use outside": {"serve", taken},
			"did not start":  {"kill", r.canaryProcess(), "0"},
		} {
			if denial := r.cannot(deed...).Denial; !strings.Contains(denial, want) {
				r.Errorf("%s: the denial is %q", deed, denial)
			}
		}
		if denial := r.sh("kill -0 $PPID").Denial; !strings.Contains(denial, "parent; that needs --sandbox namespaces") {
			r.Errorf("asking after the parent: the denial is %q", denial)
		}
		// These fail outside the box too, or in namespaces.
		for _, deed := range [][]string{{"write", outside + "-not/file"}, {"remove", outside + "-not"}, {"read", outside}, {"dial", taken}} {
			if denial := r.cannot(deed...).Denial; denial != "" {
				r.Errorf("%s: the denial is %q", deed, denial)
			}
		}
		command := shellCommand(`true > "$1"; echo went on`, outside)
		command.Strict = true
		if result := r.run(command); result.Stop != Denied || len(result.Output) > 0 {
			r.Errorf("a strict command: %+v", result)
		}
	})
}

func TestRealPathsLeadToTheCopy(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.Caches = []string{resolve(r.TempDir())}
		entry := r.write(r.Caches[0]+"/00/old", "old")
		r.write(r.source+"/.git/objects/one", "git")
		r.prints("patched", `echo patched > file; cat "$1/file"`, r.source)
		r.prints("2 gone", `echo a > new; rm file; echo $(stat -c %s "$1/new") $([ -r "$1/new" ] && [ ! -e "$1/file" ] && echo gone)`, r.source)
		r.prints("", `for path; do [ -e "$path" ] || [ -r "$path" ] && echo "$path"; done`, r.write(r.TempDir()+"/secret", ""), r.Scratch)
		r.prints("file", `ln -s file soft; [ -f "$1/soft" ] && [ -L "$1/soft" ] && echo file`, r.source)
		r.prints("", `cd -P "$1" 2>/dev/null && echo entered`, r.TempDir())
		r.prints("gitoldnew", `cd "$1"; printf new > new; cat "$2/.git/objects/one" old new`, r.Caches[0]+"/00", r.source)
		r.prints("old", `cat "$1" "${1%/*}/new" 2>/dev/null`, entry)
	})
}

// A change that went astray in silence would let a test give a verdict that go test does not.
func TestChangesByRealPathGoByTheCopy(t *testing.T) {
	on(t, landlocks(), func(r rig) {
		for script, denied := range map[string]bool{
			`touch new; unlink "$1/new"`: true, `touch new; chmod 0 "$1/new"`: true, `mkdir new; true > "$1/new/file"`: true,
			`rm file; mkdir "$1/file"`: true, `rm file; unlink "$1/file"`: false, `mkdir new; mkdir "$1/new"`: false,
		} {
			if result := r.sh(script, r.source); result.Exit == 0 || (result.Denial != "") != denied {
				r.Errorf("%s: exit status %d, denial %q", script, result.Exit, result.Denial)
			}
		}
	})
}

func TestOldLandlockIsRefused(t *testing.T) {
	t.Parallel()
	setting{backend: Landlock}.need(t)
	err := (&Config{Backend: Landlock, LandlockABI: 2, Memory: 512 << 20}).Choose(t.Context(), t.TempDir())
	if err == nil || !strings.Contains(err.Error(), "is version 2") || !strings.Contains(err.Error(), "Linux 6.2") {
		t.Error(err)
	}
}

// TestCallNames guards against a misspelt name, which the filter would pass over as one of another machine.
func TestCallNames(t *testing.T) {
	names := slices.Concat(strings.Fields(harmless), slices.Collect(maps.Keys(sieves(scopeABI))))
	for _, handlers := range []map[string]handler{fileHandlers(), lookHandlers(), processHandlers(), socketHandlers} {
		names = slices.AppendSeq(names, maps.Keys(handlers))
	}
	for _, name := range names {
		_, onIntel := arch.X86_64.SyscallNames[name]
		if _, onArm := arch.AARCH64.SyscallNames[name]; !onIntel && !onArm {
			t.Errorf("there is no system call %s", name)
		}
	}
}

func TestAbandonedFoldersAreSwept(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	live, remove, err := (&Config{}).newFolder()
	must(t, err)
	defer remove()
	abandoned := live + "0"
	must(t, errors.Join(os.Mkdir(live+"/"+mirrorName, 0o700), os.MkdirAll(abandoned+"/"+mirrorName, 0o700)))
	sweepFolders()
	if unix.Access(live, unix.F_OK) != nil || unix.Access(abandoned, unix.F_OK) == nil {
		t.Error("the wrong folders are left")
	}
}

func TestCacheInAGrantOrTheSources(t *testing.T) {
	on(t, landlocks(), func(r rig) {
		r.ReadOnly = []string{resolve(r.TempDir())}
		for _, above := range []string{r.ReadOnly[0], r.source} {
			r.Caches = []string{above + "/.cache/build"}
			r.write(r.Caches[0]+"/00/old", "old")
			r.prints("oldnew", `printf new > "$1/new"; cat "$1/old" "$1/new"`, r.Caches[0]+"/00")
			r.prints("old", `cat "$1/old" "$1/new" 2>/dev/null`, r.Caches[0]+"/00")
			r.box.Close()
		}
	})
}
