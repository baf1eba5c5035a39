//go:build !linux

package atomicfile

// attributes finds none, since package syscall reads them only on Linux.
func attributes(string) map[string]string { return nil }
