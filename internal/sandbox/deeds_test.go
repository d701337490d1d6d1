//go:build linux || darwin

package sandbox

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// held does something to a file that is open only for reading.
func held(do func(*os.File) error) func([]string) error {
	return func(args []string) error {
		file, err := os.Open(args[0])
		if err != nil {
			return err
		}
		return do(file)
	}
}

var someTime = time.Unix(1e9, 5000)

// deeds are what the test binary can do in a box. Tests aim them only at canaries of their own.
var deeds = map[string]func(args []string) error{
	"read": held(func(file *os.File) error {
		_, err := io.Copy(os.Stdout, file)
		return err
	}),
	"write":    func(args []string) error { return os.WriteFile(args[0], []byte("changed"), 0o644) },
	"truncate": func(args []string) error { return os.Truncate(args[0], 1) },
	"empty": func(args []string) error {
		_, err := os.OpenFile(args[0], os.O_RDONLY|os.O_TRUNC, 0)
		return err
	},
	"remove":  func(args []string) error { return errors.Join(os.Remove(args[0]), os.RemoveAll(args[0])) },
	"rename":  func(args []string) error { return os.Rename(args[0], "moved") },
	"link":    func(args []string) error { return errors.Join(os.Link(args[0], "hard"), os.Chmod("hard", 0o600)) },
	"chmod":   func(args []string) error { return os.Chmod(args[0], 0o600) },
	"symlink": func(args []string) error { return errors.Join(os.Symlink(args[0], "soft"), os.Chmod("soft", 0o600)) },
	"chown":   func(args []string) error { return os.Chown(args[0], os.Getuid(), os.Getgid()) },
	"chtimes": func(args []string) error { return os.Chtimes(args[0], someTime, someTime) },
	"fchmod":  held(func(file *os.File) error { return file.Chmod(0o600) }),
	"fchown":  held(func(file *os.File) error { return file.Chown(os.Getuid(), os.Getgid()) }),
	"futimes": held(func(file *os.File) error { return unix.Futimes(int(file.Fd()), make([]unix.Timeval, 2)) }),
	"xattr":   func(args []string) error { return unix.Setxattr(args[0], "user.canary", []byte("changed"), 0) },

	"attributes": func([]string) error {
		path := os.TempDir() + "/own"
		err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink("own", path+"-link"), os.Chmod(path+"-link", 0o451),
			os.Chtimes(path, someTime, someTime), os.Lchown(path+"-link", os.Getuid(), -1))
		if info, _ := os.Stat(path); err != nil || info.Mode() != 0o451 || !info.ModTime().Equal(someTime) {
			return errors.Join(err, fmt.Errorf("the file is %v", info))
		}
		return nil
	},
	"dial": func(args []string) error { return dial(args[0]) },
	"serve": func(args []string) error {
		listener, err := serveCanary(args[0])
		if err != nil {
			return err
		}
		address := strings.Replace(listener.Addr().String(), "[::]", "localhost", 1)
		if err := errors.Join(dial(address), listener.Close()); err != nil || dial(address) != nil {
			return err
		}
		return errors.New("a closed listener answered")
	},
	"kill":   func(args []string) error { return unix.Kill(number(args[0]), unix.Signal(number(args[1]))) },
	"renice": func(args []string) error { return unix.Setpriority(unix.PRIO_PROCESS, number(args[0]), 19) },
	"eat": func([]string) error {
		var eaten [][]byte
		for range 64 {
			eaten = append(eaten, []byte(strings.Repeat("x", 16<<20)))
		}
		time.Sleep(time.Second)
		fmt.Println("ate", len(eaten))
		return nil
	},
	"wait": func(args []string) error {
		time.AfterFunc(time.Hour, func() {})
		pause, err := time.ParseDuration(args[0])
		<-time.After(pause)
		return err
	},
	// detach leaves a process, in a session of its own, that locks a file for a minute. Then it waits for a time.
	"detach": func(args []string) error {
		daemon := exec.Command(os.Args[0], "lock", args[0])
		daemon.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		ready, err := daemon.StdoutPipe()
		if err := errors.Join(err, daemon.Start()); err != nil {
			return err
		}
		_, err = ready.Read(make([]byte, 1))
		time.Sleep(time.Duration(number(args[1])) * time.Second)
		return err
	},
	"lock": held(func(file *os.File) error {
		fmt.Println(unix.Flock(int(file.Fd()), unix.LOCK_EX))
		time.Sleep(time.Minute)
		return file.Close()
	}),
	"post": func(args []string) error {
		path, moved := os.LookupEnv("ONAGER_BOARD")
		if !moved {
			path = "/.onager/board"
		}
		board, err := os.OpenFile(path, os.O_RDWR, 0)
		if err != nil {
			return err
		}
		memory, err := unix.Mmap(int(board.Fd()), 0, 32, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
		if err != nil {
			return err
		}
		memory[31]++
		dir, err := os.Getwd()
		return errors.Join(err, os.WriteFile(args[0], []byte(dir), 0o600))
	},
}

func networkOf(address string) string {
	if strings.ContainsAny(address, "/@") {
		return "unix"
	}
	return "tcp"
}

// serveCanary answers every connection with a word.
func serveCanary(address string) (net.Listener, error) {
	listener, err := net.Listen(networkOf(address), address)
	if err != nil {
		return nil, err
	}
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			_, _ = connection.Write([]byte("canary"))
			_ = connection.Close()
		}
	}()
	return listener, nil
}

func dial(address string) error {
	connection, err := net.Dial(networkOf(address), address)
	if err != nil {
		return err
	}
	defer connection.Close()
	if word, err := io.ReadAll(connection); string(word) != "canary" {
		return errors.Join(err, errors.New("no canary answered"))
	}
	return nil
}
