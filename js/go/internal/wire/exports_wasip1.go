package wire

import (
	"runtime"
	"unsafe"
)

var (
	server *Server
	// places tells JavaScript where the lists are: the address and room of the request's numbers and of its
	// bytes, and then the address and length of the reply's.
	places [8]uint32
	calls  uint8
)

// Export makes s the one that JavaScript calls.
func Export(s *Server) { server = s }

func address[T any](list []T) uint32 { return uint32(uintptr(unsafe.Pointer(unsafe.SliceData(list)))) }

//go:wasmexport reserve
func reserve(numbers, bytes uint32) unsafe.Pointer {
	server.Reserve(int(numbers), int(bytes))
	m := &server.Request
	places[0], places[1], places[2], places[3] = address(m.Numbers), uint32(cap(m.Numbers)), address(m.Bytes), uint32(cap(m.Bytes))
	return unsafe.Pointer(&places)
}

//go:wasmexport call
func call(op int32, numbers, bytes uint32) bool {
	// The collector's goroutines run only if this one yields. Otherwise a collection drags on, and slows every call.
	if calls++; calls%64 == 0 {
		runtime.Gosched()
	}
	ok := server.Call(int(op), int(numbers), int(bytes))
	m := &server.Reply
	places[4], places[5], places[6], places[7] = address(m.Numbers), uint32(len(m.Numbers)), address(m.Bytes), uint32(len(m.Bytes))
	return ok
}

// The linter does not know that JavaScript calls these.
var _, _ = reserve, call
