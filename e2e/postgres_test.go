//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
)

const nobody = 65534

// asOrdinaryUser keeps a command from running as root, and gives it a folder.
func asOrdinaryUser(t *testing.T, command *exec.Cmd, dir string) *exec.Cmd {
	t.Helper()
	command.Dir, command.SysProcAttr = dir, &syscall.SysProcAttr{}
	if os.Geteuid() == 0 {
		command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		must(t, os.Chmod(filepath.Dir(dir), 0o755))
		must(t, exec.CommandContext(t.Context(), "chown", "-R", fmt.Sprint(nobody), dir).Run())
	}
	return command
}

// postgres is a server that lasts as long as its test.
type postgres struct{ bin, dir, port string }

func startPostgres(t *testing.T) postgres {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/postgres")
	server := append(found, "postgres")[0]
	need(t, server)
	server, _ = exec.LookPath(server)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	p := postgres{filepath.Dir(server), t.TempDir(), fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)}
	must(t, listener.Close())

	initdb := exec.CommandContext(t.Context(), p.bin+"/initdb", "--no-sync", "--auth=trust", "--username=ledger", "data")
	if done := execute(t, asOrdinaryUser(t, initdb, p.dir)); done.exit != 0 {
		t.Fatal(done.stderr)
	}
	running := asOrdinaryUser(t, exec.CommandContext(t.Context(), server, "-D", "data", "-F", "-h", "127.0.0.1", "-p", p.port, "-k", p.dir), p.dir)
	running.Cancel = func() error { return running.Process.Signal(syscall.SIGQUIT) }
	must(t, running.Start())
	t.Cleanup(func() { _ = running.Wait() })
	for began := time.Now(); exec.CommandContext(t.Context(), "sh", "-c", p.psql("postgres", "SELECT 1")).Run() != nil; time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("PostgreSQL did not start")
		}
	}
	return p
}

func (p postgres) psql(database, sql string) string {
	return fmt.Sprintf(`%s/psql -Xq -h 127.0.0.1 -p %s -U ledger -d "%s" -c "%s"`, p.bin, p.port, database, sql)
}

func (p postgres) address(host, database string) string {
	return fmt.Sprintf("LEDGER_DATABASE=host=%s port=%s user=ledger dbname=%s sslmode=disable", host, p.port, database)
}

func TestDatabase(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	dir := t.TempDir()
	must(t, sandbox.CopyTree("testdata/ledger", dir))
	run := func(host string, args ...string) experiment.Run {
		command := mutateCommand(t, dir, args...)
		command.Env = append(os.Environ(), server.address(host, "postgres"))
		return execute(t, command).run(t)
	}
	tcp := "127.0.0.1:" + server.port

	for flag, args := range map[string][]string{"--env LEDGER_DATABASE": nil, "--allow-connect " + tcp: {"--env", "LEDGER_DATABASE"}} {
		confined := run("127.0.0.1", args...)
		if !strings.Contains(fmt.Sprint(confined.Notices), "pass "+flag) {
			t.Errorf("no notice names %s: %v", flag, confined.Notices)
		}
		for _, e := range confined.Experiments {
			if inDatabase := strings.Contains(e.File, "accounts"); inDatabase != (e.Verdict == "unknown") {
				t.Errorf("without %s, %s is %s", flag, e.Place(), e.Verdict)
			}
		}
	}

	// Every run starts clean here, so these verdicts are the truth.
	clean := run("127.0.0.1", "--allow-connect", tcp,
		"--worker-setup", server.psql("postgres", "CREATE DATABASE worker$ONAGER_WORKER")+" && echo "+server.address("127.0.0.1", "worker$ONAGER_WORKER"),
		"--worker-reset", server.psql("worker$ONAGER_WORKER", "DROP TABLE IF EXISTS accounts"))
	checkPins(t, directives{"want": {
		"internal/accounts/accounts.go:28 survived", "internal/accounts/accounts.go:28 killed", "internal/accounts/accounts.go:31 killed",
		"internal/accounts/accounts.go:26 uncovered", "internal/billing/billing.go:9 killed", "internal/billing/billing.go:9 survived",
	}}, clean)
	if !slices.ContainsFunc(clean.Findings, func(e experiment.Experiment) bool { return e.Function == "Book.Close" && e.Kind == "MVAE" }) {
		t.Error("the tests do not check Close, but leaving out its DELETE is no finding")
	}

	socket := server.dir + "/.s.PGSQL." + server.port
	shared := run(server.dir, "--env", "LEDGER_DATABASE", "--allow-connect", socket)
	if diff := cmp.Diff(verdicts(clean), verdicts(shared)); diff != "" {
		t.Errorf("what mutants left in a shared database changed verdicts:\n%s%v", diff, shared.Notices)
	}
}
