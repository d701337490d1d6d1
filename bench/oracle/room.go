package oracle

import (
	"context"
	"errors"
	"os"

	"github.com/onager-go/onager/internal/experiment"
	"github.com/onager-go/onager/internal/sandbox"
	"github.com/onager-go/onager/internal/subject/build"
	"github.com/onager-go/onager/internal/subject/load"
)

// Room is a sandbox in which the go command can work on a project.
type Room struct {
	Project *load.Project
	Config  *sandbox.Config
	scratch string
}

// Confine prepares a room for the project in dir, with what a run was granted.
func Confine(ctx context.Context, dir string, settings experiment.Settings) (*Room, error) {
	project, err := load.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	if project.Flags, err = load.ParseFlags("", settings.GoFlags); err != nil {
		return nil, err
	}
	if err := project.Select(ctx, nil); err != nil {
		return nil, err
	}
	if err := project.Resolve(ctx, project.Targets); err != nil {
		return nil, err
	}
	room := &Room{Project: project, Config: &sandbox.Config{Memory: settings.Memory, Connect: settings.AllowConnect, Listen: true}}
	if room.scratch, err = os.MkdirTemp("", "onager-oracle"); err != nil {
		return nil, err
	}
	for _, name := range settings.Env {
		room.Config.Env = append(room.Config.Env, name+"="+os.Getenv(name))
	}
	if err = room.Config.Choose(ctx, room.scratch); err == nil {
		err = build.Equip(room.Config, project, room.scratch)
	}
	if err != nil {
		return nil, errors.Join(err, room.Close())
	}
	return room, nil
}

// Close removes the room's files.
func (r *Room) Close() error { return os.RemoveAll(r.scratch) }
