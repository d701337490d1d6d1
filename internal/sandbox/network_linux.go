package sandbox

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A granted HOST:PORT is reached through a listener that the keeper opens at
// that address inside the box and hands out. The box's owner accepts on it and
// dials the real address, so nothing else outside can be named.

// openNetwork brings up the loopback, hands out a listener for each granted
// address, and returns the box's /etc/hosts.
func openNetwork(grants []string) (hosts string, err error) {
	if err := configure("lo", unix.SIOCSIFFLAGS, func(r *unix.Ifreq) { r.SetUint16(unix.IFF_UP) }); err != nil {
		return "", err
	}
	hosts = ownNames() + "::1 localhost\n"
	inside := map[string]netip.Addr{"localhost": netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	listeners := map[string]*os.File{}
	for _, grant := range addresses(grants) {
		host, port, _ := net.SplitHostPort(grant)
		address, known := inside[host]
		if !known {
			if address, err = netip.ParseAddr(host); err != nil {
				address = netip.AddrFrom4([4]byte{127, 1, 0, byte(len(inside))})
				hosts += address.String() + " " + host + "\n"
			} else if err := addAddress(address, len(inside)); err != nil {
				return "", err
			}
			inside[host] = address
		}
		at := net.JoinHostPort(address.String(), port)
		if listeners[at] == nil {
			if listeners[at], err = listen(at); err != nil {
				return "", err
			}
		}
		if err := sendDescriptor(parcelFD, int(listeners[at].Fd())); err != nil {
			return "", err
		}
	}
	return hosts, nil
}

// ownNames returns the first line of a box's /etc/hosts.
func ownNames() string {
	name, _ := os.Hostname()
	return "127.0.0.1 localhost " + name + "\n"
}

func listen(address string) (*os.File, error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(netip.MustParseAddrPort(address)))
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	return listener.File()
}

func configure(device string, call uint, fill func(*unix.Ifreq)) error {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	request, err := unix.NewIfreq(device)
	if err != nil {
		return err
	}
	fill(request)
	return unix.IoctlIfreq(fd, call, request)
}

// addAddress gives the box's loopback device one more address.
func addAddress(address netip.Addr, number int) error {
	if address.IsLoopback() || address.IsUnspecified() {
		return nil
	}
	if address.Is4() {
		return configure("lo:"+strconv.Itoa(number), unix.SIOCSIFADDR, func(r *unix.Ifreq) { _ = r.SetInet4Addr(address.AsSlice()) })
	}
	fd, err := unix.Socket(unix.AF_INET6, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	request := struct { // The kernel's in6_ifreq; the loopback is device 1.
		address        [16]byte
		prefix, device uint32
	}{address.As16(), 128, 1}
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), unix.SIOCSIFADDR, uintptr(unsafe.Pointer(&request))); errno != 0 {
		return errno
	}
	return nil
}

// relayGrants receives the keeper's listeners and serves them until they are closed.
func relayGrants(config *Config, fd int) (listeners []net.Listener, err error) {
	if config.Backend != Namespaces {
		return nil, nil
	}
	for _, grant := range addresses(config.Connect) {
		listener, err := receiveListener(fd)
		if err != nil {
			return listeners, fmt.Errorf("grant %s: %w", grant, err)
		}
		listeners = append(listeners, listener)
		go func() {
			for {
				inside, err := listener.Accept()
				if err != nil {
					return
				}
				go relay(inside.(*net.TCPConn), grant)
			}
		}()
	}
	return listeners, nil
}

func receiveListener(fd int) (net.Listener, error) {
	received, err := receiveDescriptor(fd)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(received), "grant")
	defer file.Close()
	return net.FileListener(file)
}

func relay(inside *net.TCPConn, address string) {
	defer inside.Close()
	dialed, err := net.Dial("tcp", address)
	if err != nil {
		_ = inside.SetLinger(0)
		return
	}
	outside := dialed.(*net.TCPConn)
	defer outside.Close()
	done := make(chan struct{})
	pour := func(to, from *net.TCPConn) {
		if _, err := io.Copy(to, from); err != nil {
			_ = to.Close()
		}
		_ = to.CloseWrite()
		done <- struct{}{}
	}
	go pour(outside, inside)
	go pour(inside, outside)
	<-done
	<-done
}

// refusals returns the network namespace's counts of traffic that went nowhere.
func refusals() string {
	counts := "counts"
	text, _ := os.ReadFile("/proc/net/snmp")
	// Lines come in pairs: the names of a protocol's counters, then their values.
	for pair := range slices.Chunk(strings.Split(string(text), "\n"), 2) {
		values := strings.Fields(pair[len(pair)-1])
		for i, name := range strings.Fields(pair[0]) {
			if i < len(values) && (name == "OutNoRoutes" || name == "AttemptFails" || name == "NoPorts") {
				counts += " " + values[i]
			}
		}
	}
	return counts
}
