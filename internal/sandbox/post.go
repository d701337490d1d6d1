//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// post holds the keeper's paths of the two files that it shares with commands.
type post struct {
	board, log string
	// logName is the log's path for a command.
	logName string
}

func postIn(dir string) post { return post{dir + "/board", dir + "/log", dir + "/log"} }

func (p post) create() error {
	return errors.Join(os.WriteFile(p.board, nil, 0o600), os.WriteFile(p.log, nil, 0o600))
}

// variable tells a program of a board that is not in the usual place.
func (p post) variable() string { return "ONAGER_BOARD=" + p.board }

// sharedFile is the descriptor of the board or the log. The keeper does not
// map it, because a command could shorten it.
type sharedFile int

func openShared(path string, content []byte) (sharedFile, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CREAT|unix.O_CLOEXEC, 0o600)
	if err != nil {
		return -1, fmt.Errorf("open %s: %w", path, err)
	}
	if _, err = unix.Pwrite(fd, content, 0); err == nil {
		err = unix.Ftruncate(fd, int64(len(content)))
	}
	return sharedFile(fd), err
}

func (f sharedFile) size() int {
	var status unix.Stat_t
	_ = unix.Fstat(int(f), &status)
	return int(status.Size)
}

func (f sharedFile) read(size int) []byte {
	content := make([]byte, size)
	n, _ := unix.Pread(int(f), content, 0)
	return content[:max(n, 0)]
}

func (f sharedFile) close() { _ = unix.Close(int(f)) }
