// Command waysight finds paths and lines of sight on grid maps.
//
// Run "waysight help" for its commands, or see docs/commands.md.
package main

import (
	"os"

	"github.com/waysight/waysight/cmd/waysight/internal/cli"
)

// version is set in a release, by -ldflags "-X main.version=v1.2.3".
var version string

func main() { os.Exit(cli.Main(version)) }
