package subjects

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

const (
	rootModule = "github.com/onager-go/onager"
	pinsDir    = "bench/subjects/pins"
)

// BuildOnager builds the working tree's onager into dir and returns its path.
func BuildOnager(ctx context.Context, dir string) (string, error) {
	return build(ctx, ".", "./cmd/onager", dir)
}

// BuildGremlins builds the pinned gremlins into dir and returns its path.
func BuildGremlins(ctx context.Context, dir string) (string, error) {
	return build(ctx, pinsDir, "github.com/go-gremlins/gremlins/cmd/gremlins", dir)
}

func build(ctx context.Context, moduleDir, pkg, dir string) (string, error) {
	binary, err := filepath.Abs(filepath.Join(dir, path.Base(pkg)))
	if err != nil {
		return "", err
	}
	if _, err := goIn(ctx, moduleDir, "build", "-o", binary, pkg); err != nil {
		return "", err
	}
	return binary, nil
}

// goIn runs go in a folder named relative to the repository's root.
func goIn(ctx context.Context, dir string, args ...string) ([]byte, error) {
	root, err := runGo(ctx, "", "list", "-m", "-f", "{{.Dir}}", rootModule)
	if err != nil {
		return nil, err
	}
	return runGo(ctx, filepath.Join(string(bytes.TrimSpace(root)), dir), args...)
}

func runGo(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), "GOWORK=off") // a workspace would override the pins
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return out, nil
}
