package suite

import (
	"maps"
	"slices"
	"strings"

	"github.com/onager-go/onager/internal/subject/outline"
)

// stateless lists what code can use without leaving, outside its own
// variables, anything that a later test could see. A line names a package, and
// after it either the only members that qualify or, behind !, those that do not.
var stateless = func() map[string][]string {
	table := map[string][]string{}
	for line := range strings.Lines(`bufio
bytes
cmp
compress/flate
compress/gzip
compress/zlib
container/heap
container/list
container/ring
context
crypto/hmac
crypto/md5
crypto/rand Read Int Text
crypto/sha1
crypto/sha256
crypto/sha512
database/sql Scanner NullBool NullFloat64 NullInt32 NullInt64 NullString NullTime
database/sql/driver
embed
encoding
encoding/base32
encoding/base64
encoding/binary
encoding/csv
encoding/gob ! Register RegisterName
encoding/hex
encoding/json
encoding/xml
errors
flag Bool Duration Float64 Int Int64 Parse String Uint Uint64
fmt ! Scan Scanf Scanln
hash
hash/crc32
hash/fnv
io
iter
log Fatal Fatalf Fatalln Panic Panicf Print Printf Println New Logger
maps
math
math/big
math/bits
math/cmplx
math/rand ! Seed
math/rand/v2
net/netip
net/url
os Environ Exit Getenv LookupEnv Open ReadDir ReadFile Setenv Stat Stderr Stdout Unsetenv
path
path/filepath
reflect
regexp
runtime Caller Callers GC GOARCH GOOS Gosched KeepAlive NumCPU Version Error
slices
sort
strconv
strings
sync
sync/atomic
testing
testing/iotest
testing/quick
text/tabwriter
time ! AfterFunc Local
unicode
unicode/utf16
unicode/utf8
github.com/google/go-cmp/cmp
github.com/google/go-cmp/cmp/cmpopts
github.com/stretchr/testify/assert
github.com/stretchr/testify/require`) {
		words := strings.Fields(line)
		table[words[0]] = words[1:]
	}
	return table
}()

// isStateless reports whether all that some code uses is stateless, or in a watched package.
func isStateless(o *outline.Outline, watched map[string]bool) bool {
	return !slices.ContainsFunc(slices.Collect(maps.Keys(o.Members)), func(member string) bool {
		// Seeded from the clock, the generator is as arbitrary as if it were not seeded.
		if member == "math/rand.Seed" && o.AlwaysWith(member, "time.Now") {
			return false
		}
		dot := strings.LastIndex(member, ".")
		pkg, name := member[:dot], member[dot+1:]
		names, listed := stateless[pkg]
		switch {
		case watched[pkg] || listed && len(names) == 0:
			return false
		case !listed || name == "*":
			return true
		}
		return slices.Contains(names, name) == (names[0] == "!")
	})
}
