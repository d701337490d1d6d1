//go:build unix

package fault

import "syscall"

// mapFile returns a file's bytes, shared with all who map it, or nil.
func mapFile(path string) []byte {
	fd, err := syscall.Open(path, syscall.O_RDWR|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	size, _ := syscall.Seek(fd, 0, 2)
	memory, _ := syscall.Mmap(fd, 0, int(size), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	_ = syscall.Close(fd)
	return memory
}

// ProcessorTime returns the nanoseconds that the process has computed for.
//
//go:norace
func ProcessorTime() int64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return usage.Utime.Nano() + usage.Stime.Nano()
}

// Append adds to the end of the board's file. It holds no descriptor between calls, since the subject may count its own.
func Append(entry []byte) {
	if fd, err := syscall.Open(path, syscall.O_WRONLY|syscall.O_APPEND|syscall.O_CLOEXEC, 0); err == nil {
		_, _ = syscall.Write(fd, entry)
		_ = syscall.Close(fd)
	}
}
