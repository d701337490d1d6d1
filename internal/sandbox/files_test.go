//go:build linux || darwin

package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestEachCommandStartsClean(t *testing.T) {
	on(t, append(settings(), setting{backend: Unconfined}), func(r rig) {
		r.write(r.source+"/dir/inner", "inner")
		const survey = `find . ~ | sort | xargs ls -ld | cut -c1-10; cat file dir/inner; ls -A ~; ls -A ${TMPDIR:-/tmp} | grep -x new`
		clean := strings.TrimSpace(string(r.sh(survey).Output))
		if !strings.HasSuffix(clean, "originalinner") {
			r.Fatalf("at first: %s", clean)
		}
		for _, script := range []string{
			"echo more >> file", "printf modified > file", "rm file", "chmod 0 file", "mkdir -m 0 new", "touch ~/new", "touch ${TMPDIR:-/tmp}/new",
			"chmod 0 dir", "rm -r dir; mkdir dir", "rm -r dir; touch dir", "mv dir other; echo more >> other/inner; mv other dir",
			"ln file dir/hard; echo more >> dir/hard", "ln -s dir/new soft; echo > soft; rm soft", "mkdir -p dir/a/b; chmod 0 dir/a/b dir/a",
			"rm -r file dir; rmdir \"$PWD\" ~ 2>/dev/null; true",
		} {
			if result := r.sh(script); result.Exit != 0 || !result.Wrote {
				r.Errorf("%s: exit status %d, wrote %t: %s", script, result.Exit, result.Wrote, result.Output)
			}
			r.prints(clean, survey)
		}
		for _, script := range []string{"cat file", "mkdir -p dir", "touch ~/new; rm ~/new", "rmdir dir"} {
			if r.sh(script).Wrote {
				r.Errorf("%s counts as writing", script)
			}
		}
		if content, _ := os.ReadFile(r.source + "/file"); string(content) != "original" {
			r.Errorf("the real file holds %q", content)
		}
	})
}

// state changes with anything that is done to a file.
func state(path string) string {
	var status unix.Stat_t
	err := unix.Lstat(path, &status)
	return fmt.Sprint(err, status.Mode, status.Size, status.Mtim, status.Ctim, status.Nlink)
}

func TestFilesOutside(t *testing.T) {
	on(t, settings(), func(r rig) {
		secret, granted := r.write(r.TempDir()+"/secret", "secret"), r.write(r.TempDir()+"/granted", "granted")
		store := r.write(r.source+"/"+StateName+"/store", "secret")
		r.ReadOnly, r.Hidden = []string{granted}, StateName
		must(r, os.Symlink(secret, r.source+"/link"))
		r.prints("granted", `cat "$1" link /proc/1/root"$1" /proc/$PPID/root"$1" "$3" "$2" 2>/dev/null; ls -A | grep onager`, secret, granted, store)
		for _, path := range []string{secret, granted, store, r.source + "/file"} {
			before := state(path)
			r.sh(`mount -o remount,rw "$1"; echo changed > "$1"`, path)
			for deed := range strings.FieldsSeq("write truncate empty chmod symlink chown chtimes fchmod fchown futimes xattr link rename remove") {
				// In namespaces, paths in the sources lead to the copy.
				if Within(path, r.source) {
					r.do(deed, path)
				} else {
					r.cannot(deed, path)
				}
				if state(path) != before {
					r.Fatalf("%s changed %s", deed, path)
				}
			}
		}
	})
}

func TestRelativePathsReachGrants(t *testing.T) {
	on(t, settings(), func(r rig) {
		above := filepath.Dir(r.source)
		sibling := r.write(above+"/sibling/deep/file", "granted")
		for _, grants := range [][]string{{sibling}, {sibling, above + "/sibling"}, {above}} {
			r.ReadOnly = grants
			r.sh("rm -f ../sibling/deep/file; mv ../sibling gone")
			r.prints("granted", "cat ../sibling/deep/file")
			r.box.Close()
		}
	})
}

func TestRelativePathsReachTheSystem(t *testing.T) {
	on(t, settings(), func(r rig) {
		path, err := filepath.Rel(r.source, "/etc/passwd")
		must(r, err)
		r.can("read", path)
	})
}

func TestKeeperFollowsNoLink(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.write(r.source+"/dir/inner", "inner")
		canary := r.write(r.TempDir()+"/inner", "canary")
		before := state(canary) + state(filepath.Dir(canary))
		r.sh(`rm -r dir file; ln -s "$1" file; ln -s "${1%/*}" dir`, canary)
		command := shellCommand("cat file dir/inner ${TMPDIR:-/tmp}/name")
		command.Files = map[string][]byte{r.source + "/file": []byte("a"), r.source + "/dir/inner": []byte("b"), "name": []byte("c")}
		if output := r.run(command).Output; string(output) != "abc" || state(canary)+state(filepath.Dir(canary)) != before {
			r.Errorf("the files hold %q, and the canary is %s", output, state(canary))
		}
		r.prints("originalinner", "cat file dir/inner")
	})
}

func TestOwnFilesTakeAttributes(t *testing.T) {
	on(t, settings(), func(r rig) {
		r.can("attributes")
		for deed := range strings.FieldsSeq("write truncate chmod symlink chown chtimes fchmod fchown futimes link rename remove") {
			if !r.can(deed, "file").Wrote && r.Backend != Seatbelt {
				r.Errorf("%s does not count as writing", deed)
			}
		}
	})
}

func TestBoxesAreApart(t *testing.T) {
	on(t, settings(), func(r rig) {
		other := r
		other.box = NewBox(r.Config, 1)
		defer other.box.Close()
		// This spelling keeps the keeper from turning the path into the user's own.
		theirs := "/" + strings.ReplaceAll(strings.TrimSpace(string(other.sh("pwd | tr / :").Output)), ":", "/") + "/file"
		if r.Backend != Namespaces {
			r.cannot("read", theirs)
		}
		r.do("write", theirs)
		r.do("write", "file")
		other.prints("original", "cat file")
		if other.box.Close(); r.Backend != Namespaces && !errors.Is(unix.Access(theirs, unix.F_OK), unix.ENOENT) {
			r.Errorf("%s outlasts its box", theirs)
		}
	})
}

func TestDependencyCopies(t *testing.T) {
	on(t, append(settings(), setting{backend: Unconfined}), func(r rig) {
		r.write(filepath.Join(r.source, StateName, ModulesName, "m", "file"), "dependency")
		r.prints("dependency", `cat "$1/$2/m/file"`, StateName, ModulesName)
	})
}

func TestBoardLogAndObservation(t *testing.T) {
	on(t, append(settings(), setting{backend: Unconfined}), func(r rig) {
		r.write(r.source+"/unread", "")
		command := deedCommand("post", LogFile)
		command.Board = append(binary.NativeEndian.AppendUint64(nil, uint64(time.Minute)), slices.Repeat([]byte{7}, 24)...)
		// A change would spoil a log that gives the lengths of its texts.
		if log := string(r.run(command).Log); (log == r.source) != (r.Backend == Namespaces) {
			r.Errorf("the log holds %q", log)
		}
		command.TextLog = true
		if result := r.run(command); result.Exit != 0 || result.Wrote || result.Board[31] != 8 || string(result.Log) != r.source {
			r.Errorf("%+v", result)
		}
		command = deedCommand("read", "file")
		command.Observe = true
		result := r.run(command)
		if opened := result.Observed.Opened; len(result.Log) > 0 || !slices.Contains(opened, r.source+"/file") || slices.Contains(opened, r.source+"/unread") {
			r.Errorf("%+v", result)
		}
	})
}

func TestRelativeTemporaryFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", ".")
	dir, remove, err := (&Config{}).newFolder()
	must(t, err)
	if remove(); !filepath.IsAbs(dir) {
		t.Errorf("commands, which run elsewhere, would not find %s", dir)
	}
}

func TestCopiesKeepTheirModes(t *testing.T) {
	on(t, settings(), func(r rig) {
		inner := r.write(r.source+"/dir/inner", "")
		must(r, errors.Join(os.Chmod(inner, 0o666), os.Chmod(filepath.Dir(inner), 0o777)))
		r.prints("drwxrwxrwx\n-rw-rw-rw-", "ls -ld dir dir/inner | cut -c1-10")
	})
}

// BenchmarkCommand times a process that does next to nothing, in a module of 5,000 files.
func BenchmarkCommand(b *testing.B) {
	for _, s := range append(settings(), setting{backend: Unconfined}) {
		r := newRig(b, s)
		for i := range 5000 {
			r.write(fmt.Sprintf("%s/%d/%d", r.source, i/50, i), "content")
		}
		for _, script := range []string{"true", "echo > file; echo > ~/new"} {
			b.Run(fmt.Sprint(s, "/", script[:4]), func(b *testing.B) {
				for r.sh(script); b.Loop(); {
					r.sh(script)
				}
			})
		}
	}
}
