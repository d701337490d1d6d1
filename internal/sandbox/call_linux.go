package sandbox

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// notification is the kernel's seccomp_notif.
type notification struct {
	id           uint64
	thread, _    uint32
	number       int32
	architecture uint32
	_            uint64
	args         [6]uint64
}

// call is a system call that waits for the guard's answer.
type call struct {
	notification
	listener int
	name     string
}

// answer ends a call with a value or an error, unless it has one of the flags.
type answer struct {
	value int
	errno unix.Errno
	// proceed leaves the call to the kernel. A second thread can change what its pointers
	// and descriptors stand for meanwhile, so Landlock must still stand behind this answer.
	proceed bool
	// later says that the answer is given elsewhere.
	later bool
}

var proceed = answer{proceed: true}

// outcome answers with the result of the guard's own call.
func outcome(err error) answer {
	errno := unix.EINVAL
	if err == nil {
		return answer{}
	}
	errors.As(err, &errno)
	return answer{errno: errno}
}

func request[Argument comparable](fd int, code uintptr, argument *Argument) (int, error) {
	for {
		value, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), code, uintptr(unsafe.Pointer(argument)))
		if errno == 0 {
			return int(value), nil
		} else if errno != unix.EINTR {
			return -1, errno
		}
	}
}

func (c *call) respond(a answer) {
	response := struct { // The kernel's seccomp_notif_resp.
		id    uint64
		value int64
		errno int32
		flags uint32
	}{id: c.id, value: int64(a.value), errno: -int32(a.errno)}
	if a.proceed {
		response.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	// This fails only if the caller has died.
	_, _ = request(c.listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &response)
}

// waiting reports whether the caller is alive, and so whether what was read under its number is its own.
func (c *call) waiting() bool {
	_, err := request(c.listener, unix.SECCOMP_IOCTL_NOTIF_ID_VALID, &c.id)
	return err == nil
}

// give answers with a copy of one of the guard's descriptors.
func (c *call) give(fd int, closeOnExec bool) answer {
	gift := struct { // The kernel's seccomp_notif_addfd.
		id                    uint64
		_, source, _, options uint32
	}{id: c.id, source: uint32(fd)}
	if closeOnExec {
		gift.options = unix.O_CLOEXEC
	}
	given, err := request(c.listener, unix.SECCOMP_IOCTL_NOTIF_ADDFD, &gift)
	if err != nil {
		return outcome(err)
	}
	return answer{value: given}
}

// int returns an argument as the kernel reads a C int.
func (c *call) int(argument int) int { return int(int32(c.args[argument])) }

// proc returns a path in the caller's folder in /proc.
func (c *call) proc(name string) string { return "/proc/" + strconv.Itoa(int(c.thread)) + "/" + name }

func (c *call) descriptor(fd int) string { return c.proc("fd/" + strconv.Itoa(fd)) }

func ownDescriptor(fd int) string { return "/proc/self/fd/" + strconv.Itoa(fd) }

// errUnreadable means that the caller keeps the guard out of its memory.
var errUnreadable = errors.New("the caller's memory cannot be read")

// peek returns up to size bytes at an argument. It goes through /proc, since containers may forbid process_vm_readv.
func (c *call) peek(argument, size int) ([]byte, error) {
	fd, err := unix.Open(c.proc("mem"), unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, errUnreadable
	}
	defer unix.Close(fd)
	content := make([]byte, size)
	n, err := unix.Pread(fd, content, int64(c.args[argument]))
	if err != nil || !c.waiting() {
		return nil, unix.EFAULT
	}
	return content[:n], nil
}

// poke answers with a result that goes to the address in an argument.
func poke[Value unix.Stat_t | unix.Statx_t](c *call, argument int, value *Value) answer {
	fd, err := unix.Open(c.proc("mem"), unix.O_WRONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return outcome(err)
	}
	defer unix.Close(fd)
	if !c.waiting() {
		return answer{errno: unix.ESRCH}
	}
	if _, err := unix.Pwrite(fd, unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value)), int64(c.args[argument])); err != nil {
		return answer{errno: unix.EFAULT}
	}
	return answer{}
}

func (c *call) bytes(argument, size int) ([]byte, error) {
	content, err := c.peek(argument, size)
	if err == nil && len(content) < size {
		return nil, unix.EFAULT
	}
	return content, err
}

func (c *call) text(argument int) (string, error) {
	for _, size := range []int{256, unix.PathMax} {
		content, err := c.peek(argument, size)
		if text, _, ended := bytes.Cut(content, []byte{0}); ended || err != nil {
			return string(text), err
		}
	}
	return "", unix.ENAMETOOLONG
}

// field returns a number that a file in /proc gives after a label, or -1.
func field(path, label string) int {
	text, _ := os.ReadFile(path)
	_, rest, _ := bytes.Cut(text, []byte("\n"+label+":\t"))
	digits, _, _ := bytes.Cut(rest, []byte("\n"))
	number, err := strconv.Atoi(string(digits))
	if err != nil {
		return -1
	}
	return number
}
