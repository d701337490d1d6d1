package strike

import (
	"runtime"
	"strconv"
	"strings"
)

// visits holds, for the test that is running in a trace, the number of each fault and the digest of the path to it.
var visits []string

// Visit notes, in a trace that charts, by what path the running test first comes to a fault's call.
//
//go:norace
func Visit(fault int32) {
	if !board.Charting || board.Marks[fault].Hits > 0 {
		return
	}
	var callers [64]uintptr
	digest := uint64(0)
	for frames, more := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])]), true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasSuffix(frame.File, "_test.go") {
			break
		}
		for _, part := range [...]int{frame.Line, len(frame.File)} {
			digest = (digest ^ digest>>29 ^ uint64(part)) * 0x9e3779b97f4a7c15
		}
	}
	mutex.Lock()
	defer mutex.Unlock()
	visits = append(visits, strconv.Itoa(int(fault))+" "+strconv.FormatUint(digest, 36))
}

// logVisits files the visits so far under a test.
func logVisits(test int) {
	mutex.Lock()
	defer mutex.Unlock()
	if len(visits) > 0 {
		log(Event{Kind: Visited, Test: test, Names: visits})
		visits = nil
	}
}
