package sandbox

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// harmless lists the system calls that touch only the caller and its
// descriptors, or that only look. All others go to the guard, which denies
// those that it does not know, so a call that a later kernel adds opens no door.
const harmless = `
	read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range
	dup dup2 dup3 pipe pipe2 sendfile splice tee vmsplice copy_file_range ftruncate flock readahead fadvise64
	fsync fdatasync sync syncfs sync_file_range getdents getdents64 memfd_create umask
	fstat statfs fstatfs readlink readlinkat fgetxattr flistxattr getcwd fchdir
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
	eventfd eventfd2 signalfd signalfd4 timerfd_create timerfd_settime timerfd_gettime
	inotify_init inotify_init1 inotify_rm_watch io_setup io_destroy io_submit io_cancel io_getevents
	accept accept4 recvfrom recvmsg recvmmsg shutdown getsockname getpeername getsockopt setsockopt
	brk mmap munmap mremap mprotect madvise msync mincore mlock mlock2 munlock mlockall munlockall mseal
	mbind get_mempolicy set_mempolicy membarrier pkey_alloc pkey_free pkey_mprotect map_shadow_stack
	futex futex_waitv futex_wait futex_wake futex_requeue set_robust_list set_tid_address rseq
	fork vfork exit exit_group wait4 waitid restart_syscall arch_prctl prctl personality
	rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause
	alarm getitimer setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete
	nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
	getpid getppid gettid getpgid getpgrp getsid getpriority ioprio_get getrusage getrlimit setrlimit getcpu
	sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_getattr
	sched_get_priority_max sched_get_priority_min sched_rr_get_interval
	getuid geteuid getgid getegid getresuid getresgid getgroups capget capset
	setuid setgid setreuid setregid setresuid setresgid setfsuid setfsgid setgroups
	uname sysinfo getrandom seccomp landlock_create_ruleset landlock_add_rule landlock_restrict_self`

// A sieve lets a call through, or else sends it to the guard, by some bits in the low word of one argument.
type sieve struct {
	argument int
	mask     uint32
	values   []uint32
	// suspect says that the values are those that go to the guard.
	suspect bool
}

const wholeWord = ^uint32(0)

func sieves(abi int) map[string]sieve {
	const newSpaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
		unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP
	lacks := func(argument int, bits uint32) sieve {
		return sieve{argument: argument, mask: bits, values: []uint32{0}}
	}
	all := map[string]sieve{
		"clone": lacks(0, newSpaces),
		// TCP Fast Open connects by sending.
		"sendto": lacks(3, unix.MSG_FASTOPEN), "sendmsg": lacks(2, unix.MSG_FASTOPEN), "sendmmsg": lacks(3, unix.MSG_FASTOPEN),
		// A datagram socket can send to any address.
		"socketpair": {argument: 1, mask: socketKind, values: []uint32{unix.SOCK_STREAM, unix.SOCK_SEQPACKET}},
		// A descriptor's owner is sent signals.
		"fcntl": {argument: 1, mask: wholeWord, values: []uint32{unix.F_SETOWN, unix.F_SETOWN_EX}, suspect: true},
		// Space past the end of a file would escape the cap on its size.
		"fallocate": {argument: 1, mask: unix.FALLOC_FL_KEEP_SIZE | unix.FALLOC_FL_PUNCH_HOLE, values: []uint32{unix.FALLOC_FL_KEEP_SIZE}, suspect: true},
		// Other requests can change a file that is open only for reading.
		"ioctl": {argument: 1, mask: wholeWord, values: harmlessRequests},
	}
	// With this flag they stand for fstat.
	for name, flags := range map[string]int{"newfstatat": 3, "fstatat": 3, "statx": 2} {
		all[name] = sieve{argument: flags, mask: unix.AT_EMPTY_PATH, values: []uint32{unix.AT_EMPTY_PATH}}
	}
	for _, name := range schedulingCalls {
		all[name] = lacks(0, wholeWord)
	}
	if abi >= scopeABI {
		// Go preempts with this signal, often, and Landlock keeps it within the box.
		all["tgkill"] = sieve{argument: 2, mask: wholeWord, values: []uint32{uint32(unix.SIGURG)}}
	}
	return all
}

// harmlessRequests are those of terminals, which a box never has, and those that look or work on a descriptor.
var harmlessRequests = []uint32{
	unix.TCGETS, unix.TCSETS, unix.TCSETSW, unix.TCSETSF, unix.TIOCGWINSZ, unix.TIOCSWINSZ, unix.TIOCGPGRP, unix.TIOCSPGRP,
	unix.TIOCINQ, unix.TIOCOUTQ, unix.FICLONE, unix.FICLONERANGE, unix.FS_IOC_GETFLAGS,
	0x802c542a,                     // TCGETS2
	0x5421, 0x5450, 0x5451, 0x5452, // FIONBIO, FIONCLEX, FIOCLEX, FIOASYNC
}

// machine returns the names of the system calls. The guard knows their arguments only on these two.
func machine() (*arch.Info, error) {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return nil, fmt.Errorf("there is no seccomp filter for %s", runtime.GOARCH)
	}
	return arch.GetInfo("")
}

func filter(calls *arch.Info, abi int) []bpf.Instruction {
	// The offsets in the kernel's seccomp_data.
	const number, architecture, arguments = 0, 4, 16
	allow, hold := bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}, bpf.RetConstant{Val: unix.SECCOMP_RET_USER_NOTIF}
	program := []bpf.Instruction{
		bpf.LoadAbsolute{Off: architecture, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(calls.ID), SkipTrue: 1}, hold,
		bpf.LoadAbsolute{Off: number, Size: 4},
	}
	on := func(name string, body ...bpf.Instruction) {
		if call, exists := calls.SyscallNames[name]; exists {
			program = append(append(program, bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(call), SkipFalse: uint8(len(body))}), body...)
		}
	}
	all := sieves(abi)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		s, match, other := all[name], allow, hold
		if s.suspect {
			match, other = hold, allow
		}
		body := []bpf.Instruction{bpf.LoadAbsolute{Off: uint32(arguments + 8*s.argument), Size: 4}, bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: s.mask}}
		for _, value := range s.values {
			body = append(body, bpf.JumpIf{Cond: bpf.JumpEqual, Val: value, SkipFalse: 1}, match)
		}
		on(name, append(body, other)...)
	}
	// Its flags are out of a filter's sight, and the C library falls back on clone.
	on("clone3", bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)})
	for name := range strings.FieldsSeq(harmless) {
		on(name, allow)
	}
	return append(program, hold)
}

// installFilter filters this thread and all that it starts, and returns the descriptor on which calls arrive for the guard.
func installFilter(abi int) (int, error) {
	calls, err := machine()
	if err != nil {
		return -1, err
	}
	raw, err := bpf.Assemble(filter(calls, abi))
	if err != nil {
		return -1, err
	}
	program := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	// Once the guard has a call, no signal may make the caller repeat it.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return -1, errno
	}
	return int(listener), nil
}
