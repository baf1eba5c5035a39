// Package imaginary gives files that came with no path one deep within imaginary
// folders, so that they can refer to "../" in a file system that is only in memory.
package imaginary

import "strings"

const folder = "(given)/"

// Home goes before each file's name.
var Home = strings.Repeat(folder, 16)

// Hide takes those folders out of a message.
func Hide(message string) string { return strings.ReplaceAll(message, folder, "") }
