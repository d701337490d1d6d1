//go:build unix

package load

import "golang.org/x/sys/unix"

func stampOf(path string) stamp {
	var status unix.Stat_t
	if unix.Stat(path, &status) != nil || status.Mode&unix.S_IFMT != unix.S_IFREG {
		return stamp{}
	}
	return stamp{status.Ino, status.Ctim.Nano()}
}
