package sandbox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// Landlock knows ports and not hosts, and on most kernels no Unix sockets. So
// the guard makes every socket, and keeps a copy until it has connected it or
// made it listen, at an address that no other thread can change meanwhile.
// Containers forbid the simpler way, which is to take a copy with pidfd_getfd.

var socketHandlers = map[string]handler{
	"socket": (*guard).makeSocket, "bind": (*guard).bind, "listen": (*guard).listen, "connect": (*guard).connect,
}

// socketKind masks a socket's type from its flags.
const socketKind = 0xf

// network is what the guard knows of sockets. It knows each by its inode.
type network struct {
	// endpoints and paths are the granted addresses and Unix sockets.
	endpoints []netip.AddrPort
	paths     []string
	mayListen bool

	held      map[uint64]*socket
	listeners map[uint64]listener
	// refused is [Observed.Refused].
	refused bool
}

type socket struct {
	fd, family int
	inode      uint64
	bound      netip.AddrPort
}

type listener struct {
	address netip.AddrPort
	// dual says that an IPv6 socket takes IPv4 too.
	dual bool
	// place is where in /proc it was last seen open.
	place string
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// open looks up the granted hosts, and returns the box's /etc/hosts. Each name
// gets one address there, because a resolver sorts several with the help of UDP.
func (n *network) open(config *Config) (hosts string, err error) {
	n.paths, n.mayListen = resolveAll(sockets(config.Connect)), config.Listen
	n.held, n.listeners = map[uint64]*socket{}, map[uint64]listener{}
	hosts = ownNames()
	known := map[string]netip.Addr{"localhost": loopback}
	for _, grant := range addresses(config.Connect) {
		host, port, _ := net.SplitHostPort(grant)
		if _, found := known[host]; !found {
			address, err := net.ResolveTCPAddr("tcp", grant)
			if err != nil {
				return "", fmt.Errorf("grant %s: %w", grant, err)
			}
			if known[host] = address.AddrPort().Addr(); net.ParseIP(host) == nil {
				hosts += address.IP.String() + " " + host + "\n"
			}
		}
		number, _ := strconv.ParseUint(port, 10, 16)
		n.endpoints = append(n.endpoints, destination(netip.AddrPortFrom(known[host], uint16(number))))
	}
	return hosts, nil
}

// destination returns the one spelling of where a connection to an address goes.
func destination(address netip.AddrPort) netip.AddrPort {
	host := address.Addr().Unmap()
	if host.IsUnspecified() && host.Is4() {
		host = loopback
	} else if host.IsUnspecified() {
		host = netip.IPv6Loopback()
	}
	return netip.AddrPortFrom(host, address.Port())
}

func (n *network) release(s *socket) {
	_ = unix.Close(s.fd)
	delete(n.held, s.inode)
}

func (n *network) forgetSockets() {
	for _, s := range n.held {
		n.release(s)
	}
	clear(n.listeners)
}

// openSockets returns the inodes of those that the command has open.
func (g *guard) openSockets() map[uint64]bool {
	open := map[uint64]bool{}
	for _, status := range openFiles(descendants(g.starter)) {
		if status.Mode&unix.S_IFMT == unix.S_IFSOCK {
			open[status.Ino] = true
		}
	}
	return open
}

func (g *guard) makeSocket(c *call) answer {
	family, kind, protocol := c.int(0), c.int(1)&socketKind, c.int(2)
	internet := family == unix.AF_INET || family == unix.AF_INET6
	switch {
	case internet && protocol == unix.IPPROTO_MPTCP:
		// Go tries this first, and falls back on TCP.
		return answer{errno: unix.EPROTONOSUPPORT}
	case internet && kind == unix.SOCK_STREAM && (protocol == 0 || protocol == unix.IPPROTO_TCP):
	case family == unix.AF_UNIX && (kind == unix.SOCK_STREAM || kind == unix.SOCK_SEQPACKET):
	case family == unix.AF_NETLINK:
		return g.deny("asks about the host's network", inNamespaces)
	case internet && kind == unix.SOCK_DGRAM:
		return g.deny("uses UDP, as it does to look up a host that is not granted", inNamespaces)
	default:
		return g.deny(fmt.Sprintf("makes a socket of family %d and type %d", family, kind), inNamespaces)
	}
	// Nothing tells the guard of a socket that is closed unused.
	if len(g.held)%256 == 255 {
		open := g.openSockets()
		for _, s := range g.held {
			if !open[s.inode] {
				g.release(s)
			}
		}
	}
	fd, err := unix.Socket(family, c.int(1)|unix.SOCK_CLOEXEC, protocol)
	if err != nil {
		return outcome(err)
	}
	s := &socket{fd: fd, family: family, inode: socketInode(ownDescriptor(fd))}
	g.held[s.inode] = s
	return c.give(fd, c.int(1)&unix.SOCK_CLOEXEC != 0)
}

// socketInode returns zero for what is no socket.
func socketInode(path string) uint64 {
	var status unix.Stat_t
	if unix.Stat(path, &status) != nil || status.Mode&unix.S_IFMT != unix.S_IFSOCK {
		return 0
	}
	return status.Ino
}

// address is a call's sockaddr: an endpoint, or else the path of a Unix socket, which is empty for an abstract one.
type address struct {
	endpoint netip.AddrPort
	path     string
}

// addressed returns the socket and the address of bind or connect. If the guard has let go of the socket, the error is used.
func (g *guard) addressed(c *call, used unix.Errno) (s *socket, a address, err error) {
	inode := socketInode(c.descriptor(c.int(0)))
	raw, err := c.bytes(1, min(max(c.int(2), 2), unix.SizeofSockaddrAny))
	switch s = g.held[inode]; {
	case err != nil:
	case inode == 0:
		err = unix.ENOTSOCK
	case s == nil:
		err = used
	case int(binary.NativeEndian.Uint16(raw)) != s.family:
		err = unix.EAFNOSUPPORT
	case s.family == unix.AF_UNIX:
		path, _, _ := bytes.Cut(raw[2:], []byte{0})
		a.path = string(path)
	case s.family == unix.AF_INET && len(raw) >= unix.SizeofSockaddrInet4:
		a.endpoint = netip.AddrPortFrom(netip.AddrFrom4([4]byte(raw[4:])), binary.BigEndian.Uint16(raw[2:]))
	case s.family == unix.AF_INET6 && len(raw) >= unix.SizeofSockaddrInet6:
		a.endpoint = netip.AddrPortFrom(netip.AddrFrom16([16]byte(raw[8:])), binary.BigEndian.Uint16(raw[2:]))
	default:
		err = unix.EINVAL
	}
	return s, a, err
}

func (a address) sockaddr() unix.Sockaddr {
	host, port := a.endpoint.Addr(), int(a.endpoint.Port())
	if host.Is4() {
		return &unix.SockaddrInet4{Addr: host.As4(), Port: port}
	}
	return &unix.SockaddrInet6{Addr: host.As16(), Port: port}
}

func (g *guard) bind(c *call) answer {
	s, a, err := g.addressed(c, unix.EINVAL)
	switch {
	case err != nil:
		return g.fail(c, err)
	case s.family == unix.AF_UNIX && a.path == "":
		return g.deny("binds an abstract Unix socket", inNamespaces)
	case s.family == unix.AF_UNIX:
		// The caller must bind it, for it to bear the caller's path. Landlock keeps that within the mirror.
		t, err := c.findName(unix.AT_FDCWD, a.path, false)
		if t.close(); err != nil {
			return g.unseen(err, true)
		} else if g.zone(t.path) != ownZone {
			return g.refuseChange(t, false)
		}
		g.touch(t.path, false)
		return proceed
	case s.bound.IsValid() && s.bound == a.endpoint:
		// Some kernels repeat a call whose answer came together with a signal.
		return answer{}
	case a.endpoint.Port() != 0 && !g.mayListen:
		// Port zero is left to listen, since Go binds it just to learn what the host supports.
		return g.deny("listens on "+a.endpoint.String(), listening)
	case a.endpoint.Port() != 0:
		// With this a command could share the port of one of the user's servers.
		_ = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 0)
	}
	if err = unix.Bind(s.fd, a.sockaddr()); err == nil {
		s.bound = a.endpoint
	}
	return g.contested(err, a.endpoint)
}

// contested answers with an error of bind or listen, unless another box or program is to blame for it.
func (g *guard) contested(err error, endpoint netip.AddrPort) answer {
	if errors.Is(err, unix.EADDRINUSE) && !g.serves(destination(endpoint)) {
		return g.deny(fmt.Sprintf("listens on port %d, which is in use outside its box", endpoint.Port()), func() string {
			return "pass -j 1 --fresh, or use --sandbox namespaces. " + allowNamespaces()
		})
	}
	return outcome(err)
}

func (g *guard) listen(c *call) answer {
	place := c.descriptor(c.int(0))
	inode := socketInode(place)
	s := g.held[inode]
	if _, already := g.listeners[inode]; already {
		return answer{}
	} else if s == nil {
		return answer{errno: unix.EINVAL}
	}
	if s.family != unix.AF_UNIX {
		if !g.mayListen {
			return g.deny("listens on a TCP port", listening)
		}
		// Whatever address it has, only this host can then reach it.
		if err := unix.BindToDevice(s.fd, "lo"); err != nil {
			return g.deny("listens on a network device", inNamespaces)
		}
	}
	if err := unix.Listen(s.fd, c.int(1)); err != nil {
		return g.contested(err, s.bound)
	}
	l := listener{place: place}
	switch name, _ := unix.Getsockname(s.fd); name := name.(type) {
	case *unix.SockaddrInet4:
		l.address = netip.AddrPortFrom(netip.AddrFrom4(name.Addr), uint16(name.Port))
	case *unix.SockaddrInet6:
		only, _ := unix.GetsockoptInt(s.fd, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY)
		l.address, l.dual = netip.AddrPortFrom(netip.AddrFrom16(name.Addr).Unmap(), uint16(name.Port)), only == 0
	}
	g.listeners[inode] = l
	g.release(s)
	return answer{}
}

// serves reports whether the command listens at a destination. A listener that has closed does not count, since its port is anyone's.
func (g *guard) serves(to netip.AddrPort) bool {
	for inode, l := range maps.Clone(g.listeners) {
		own := l.address.Addr()
		if l.address.Port() != to.Port() || !to.Addr().IsLoopback() || own != to.Addr() && (!own.IsUnspecified() || !l.dual && own.Is4() != to.Addr().Is4()) {
			continue
		}
		if socketInode(l.place) == inode || g.openSockets()[inode] {
			return true
		}
		delete(g.listeners, inode)
	}
	return false
}

func (g *guard) connect(c *call) answer {
	s, a, err := g.addressed(c, unix.EISCONN)
	if err != nil {
		return g.fail(c, err)
	}
	to, file := a.sockaddr(), noTarget
	switch end := destination(a.endpoint); {
	case s.family != unix.AF_UNIX && !slices.Contains(g.endpoints, end) && !g.serves(end):
		// The answers are those of a network that has nothing else on it.
		if g.refused = true; end.Addr().IsLoopback() {
			return answer{errno: unix.ECONNREFUSED}
		}
		return answer{errno: unix.ENETUNREACH}
	case s.family == unix.AF_UNIX && a.path == "":
		return answer{errno: unix.ECONNREFUSED}
	case s.family == unix.AF_UNIX:
		if file, err = c.findName(unix.AT_FDCWD, a.path, true); err != nil {
			return g.fail(c, err)
		}
		if !file.exists() || g.zone(file.path) != ownZone && !slices.Contains(g.paths, file.path) {
			file.close()
			return answer{errno: unix.ENOENT}
		}
		to = &unix.SockaddrUnix{Name: ownDescriptor(file.fd)}
	}
	// This may take long, and other calls must not wait for it.
	delete(g.held, s.inode)
	go func() {
		err := unix.Connect(s.fd, to)
		file.close()
		g.mutex.Lock()
		defer g.mutex.Unlock()
		// After a failure the caller may try again.
		if g.held[s.inode] = s; err == nil || errors.Is(err, unix.EINPROGRESS) {
			g.release(s)
		}
		c.respond(outcome(err))
	}()
	return answer{later: true}
}
