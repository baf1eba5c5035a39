package atomicfile

import (
	"strings"
	"syscall"
)

// attributes returns a file's extended attributes, which hold its access control list.
func attributes(name string) map[string]string {
	buffer := make([]byte, 1<<16) // the kernel's limit, for the list and for a value
	values := map[string]string{}
	n, _ := syscall.Listxattr(name, buffer)
	for key := range strings.SplitSeq(string(buffer[:max(n, 0)]), "\x00") {
		if n, err := syscall.Getxattr(name, key, buffer); err == nil {
			values[key] = string(buffer[:n])
		}
	}
	return values
}
