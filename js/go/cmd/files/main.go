//go:build wasip1

// Files is built as files.wasm.
package main

import (
	"github.com/waysight/waysight/js/go/internal/files"
	"github.com/waysight/waysight/js/go/internal/wire"
)

func init() { wire.Export(files.New()) }

func main() {}
