//go:build !unix

package load

import "os"

// stampOf makes do with the time of the last write.
func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}
	}
	return stamp{changed: info.ModTime().UnixNano()}
}
