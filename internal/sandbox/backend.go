package sandbox

// Backend is a way to confine commands.
type Backend string

// The back ends.
const (
	// Namespaces are Linux's user, mount, PID, IPC and network namespaces.
	Namespaces Backend = "namespaces"
	// Unconfined commands run in the one copy of the sources that
	// [Config.Mirror] makes, so there can be only one box.
	Unconfined Backend = "none"
)

// Describe tells a user about a back end that is in use.
func (b Backend) Describe() string {
	if b == Unconfined {
		return "none: tests run unconfined, in a private copy"
	}
	return "Linux namespaces; the self-test passed"
}
