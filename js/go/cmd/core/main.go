//go:build wasip1

// Core is built as waysight.wasm.
package main

import (
	"github.com/waysight/waysight/js/go/internal/engine"
	"github.com/waysight/waysight/js/go/internal/wire"
)

//go:wasmimport waysight callBack
func callBack(which engine.Callback, a, b, c, d float64) float64

func init() { wire.Export(engine.New(callBack)) }

func main() {}
