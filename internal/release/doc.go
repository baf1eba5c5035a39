// Package release has only tests: that what worked with each release still does, and that the
// packages lie as docs/architecture.md says.
//
// Each release has a folder in testdata, which never changes once the release is out:
//
//	program/       a Go program that was written against it, and in output.txt what that printed
//	commands.txt   command lines and batch lines, with the answers that it gave
//	stored/        native maps and index files that its command wrote
//
// For a new release, add the next folder with what is new, write stored/ with the command, and have
// the answers filled in:
//
//	go test ./internal/release -record 3
package release
