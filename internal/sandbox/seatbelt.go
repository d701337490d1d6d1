//go:build linux || darwin

package sandbox

import (
	"fmt"
	"net"
	"slices"
	"strings"
)

// The profile of sandbox-exec is a program in which the last rule that matches
// wins. Every path and port reaches it as a parameter, and so stays text.
const profileStart = `(version 1)
(deny default)
(allow process-fork)
(allow signal (target same-sandbox))
; The default leaves these allowed, and they show other processes' variables.
(deny process-info*)
(allow process-info* (target self) (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read-data (literal "/"))
(allow file-read* (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
(allow system-socket (socket-domain AF_UNIX))
`

// seatbelt returns the words that go before a command to confine it on macOS.
func seatbelt(config *Config, m *mirror, shared post) ([]string, error) {
	profile, words := profileStart, []string{"/usr/bin/sandbox-exec"}
	add := func(rule string, values ...string) {
		for _, value := range values {
			name := fmt.Sprint("P", len(words)/2)
			words = append(words, "-D", name+"="+value)
			profile += strings.ReplaceAll(rule, "%", `(param "`+name+`")`) + "\n"
		}
	}
	const use = "file-read* file-map-executable process-exec (subpath %))"
	add("(allow "+use, resolveAll(system, config.ReadOnly)...)
	// A test that read the real sources would not see a patch.
	add("(deny file-read* process-exec (subpath %))", resolveAll(config.Sources)...)
	add("(allow "+use, resolveAll(config.Caches, m.linked, []string{config.Programs})...)
	add("(allow file-write* "+use, m.top)
	// The keeper trusts this folder not to become a link.
	add("(deny file-write* (literal %))", m.top)
	add("(allow file-read* file-write-data (literal %))", resolveAll([]string{shared.board, shared.log})...)
	add("(allow network-bind network-inbound network-outbound (subpath %))", m.top)
	add("(allow network-outbound (literal %))", resolveAll(sockets(config.Connect))...)
	for _, grant := range addresses(config.Connect) {
		host, port, _ := net.SplitHostPort(grant)
		if !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, host) {
			return nil, fmt.Errorf("--allow-connect %s: macOS can grant a port only on localhost; forward one there, as with ssh -L", grant)
		}
		add("(allow network-outbound (remote tcp %))", "localhost:"+port)
	}
	if config.Listen {
		add("(allow network-bind network-inbound (local ip %))\n(allow network-outbound (remote ip %))", "localhost:*")
	}
	// Every path is looked up through folders that are otherwise out of reach.
	return append(words, "-p", profile+"(allow file-read-metadata)\n", "--"), nil
}
