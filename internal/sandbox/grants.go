package sandbox

import (
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
)

// CheckGrant reports whether text can stand in [Config.Connect].
func CheckGrant(text string) error {
	if strings.HasPrefix(text, "/") {
		if info, err := os.Stat(text); err != nil || info.Mode()&os.ModeSocket == 0 {
			return fmt.Errorf("%s is not a Unix socket; start the server first", text)
		}
		return nil
	}
	host, port, err := net.SplitHostPort(text)
	if number, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || number == 0 || host == "" || strings.ContainsAny(host, " \t\n") {
		return fmt.Errorf("%q is neither HOST:PORT nor the absolute path of a Unix socket", text)
	}
	return nil
}

func sockets(grants []string) []string {
	return slices.DeleteFunc(slices.Clone(grants), func(grant string) bool { return !strings.HasPrefix(grant, "/") })
}

func addresses(grants []string) []string {
	return slices.DeleteFunc(slices.Clone(grants), func(grant string) bool { return strings.HasPrefix(grant, "/") })
}
