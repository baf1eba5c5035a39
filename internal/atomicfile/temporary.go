package atomicfile

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
)

// unfinished holds the temporary files that exist. It is also locked while a
// file is partly old and partly new.
var unfinished = struct {
	sync.Mutex
	files map[*os.File]bool
}{files: map[*os.File]bool{}}

// Abandon is for a process that is about to exit. It leaves each file that is
// being written wholly old or wholly new, with no temporary one beside it.
// Writes that are under way, and later ones, may then never return.
func Abandon() {
	unfinished.Lock() // for good
	for f := range unfinished.files {
		remove(f)
	}
}

// createTemporary makes a file beside the target, for the caller to discard.
func (t target) createTemporary() (*os.File, error) {
	mode := fs.FileMode(0o666)
	if t.old != nil {
		mode = 0o600 // the old file may be private
	}
	dir, _ := filepath.Split(t.name)
	unfinished.Lock()
	defer unfinished.Unlock()
	f, err := os.OpenFile(dir+".waysight-"+strconv.FormatUint(rand.Uint64(), 36), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		unfinished.files[f] = true
	}
	return f, err
}

func discard(f *os.File) {
	unfinished.Lock()
	defer unfinished.Unlock()
	remove(f)
}

func remove(f *os.File) {
	f.Close() // Windows removes no open file
	os.Remove(f.Name())
	delete(unfinished.files, f)
}
