package sandbox

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// link is the near end of a running helper, which answers each request with a reply.
type link struct {
	process  *exec.Cmd
	requests io.WriteCloser
	encoder  *gob.Encoder
	decoder  *gob.Decoder
	stderr   bytes.Buffer
	// parcels is a socket through which descriptors pass, either way.
	parcels *os.File
}

// reply is a helper's answer to its configuration or to a request.
type reply struct {
	Result Result
	Error  string
	// Spent says that the keeper cannot undo what was written, and must be replaced.
	Spent bool
	// PID is the process that a starter has started.
	PID int
}

func ask[Request *Config | *Command | *launch](ctx context.Context, l *link, request Request) (reply, error) {
	defer context.AfterFunc(ctx, func() { _ = l.requests.Close() })()
	var answer reply
	err := l.encoder.Encode(request)
	if err == nil {
		err = l.decoder.Decode(&answer)
	}
	switch {
	case ctx.Err() != nil:
		return reply{}, ctx.Err()
	case err != nil:
		_ = l.requests.Close()
		return reply{}, fmt.Errorf("the sandbox ended: %w\n%s", errors.Join(err, l.process.Wait()), l.stderr.String())
	case answer.Error != "":
		return reply{}, errors.New(answer.Error)
	}
	return answer, nil
}

// launch is a process to start.
type launch struct {
	Args, Env []string
	Dir       string
}
