//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

// Here a FileInfo tells of neither hard links nor an owner.

func hasOtherNames(fs.FileInfo) bool { return false }

func copyOwner(*os.File, fs.FileInfo) error { return nil }
