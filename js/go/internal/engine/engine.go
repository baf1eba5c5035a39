// Package engine is grid, route, sight and crowd as the npm package calls them. Objects stay here, and
// JavaScript holds a number for each.
package engine

import (
	"image"

	"github.com/waysight/waysight/internal/lookout"
	"github.com/waysight/waysight/js/go/internal/wire"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Callback is one of the user's functions that a call may be given.
type Callback int32

// The callbacks, as in src/engine.ts.
const (
	stepCost Callback = iota
	where
	onExpand
	onProgress
)

// Host calls one of them.
type Host func(which Callback, a, b, c, d float64) float64

type engine struct {
	server  *wire.Server
	host    Host
	objects map[int]any
	last    int // handle
	checks  int // of memory, that were spared

	// Scratch.
	query    route.Query
	path     route.Path
	points   []image.Point
	lookouts lookout.Finder
	view     sight.View
	line     sight.Line
}

// New returns an engine with no objects.
func New(host Host) *wire.Server {
	e := &engine{host: host, objects: map[int]any{}}
	e.server = wire.NewServer(map[string]wire.Op{
		"free": func(in *wire.Reader, _ *wire.Message) error { delete(e.objects, in.Int()); return nil },
		"live": live, "checkCells": func(in *wire.Reader, _ *wire.Message) error { return checkCells(in.Int(), in.Int()) },

		"fromRows": e.fromRows, "fromCells": e.fromCells, "fromFloors": e.fromFloors, "fromFile": e.fromFile, "clone": on(e, e.clone),
		"at": on(e, terrainAt), "terrains": on(e, terrains), "set": on(e, set), "fill": on(e, fill), "define": on(e, define),
		"wall": on(e, wall), "walls": on(e, walls), "setWall": on(e, e.setWall), "removeWall": on(e, removeWall),
		"links": on(e, links), "setLink": on(e, e.setLink), "removeLink": on(e, removeLink),
		"neighbors": on(e, neighbors), "distance": on(e, distance), "cellAt": on(e, cellAt), "center": on(e, center),
		"view": on(e, e.look), "sees": on(e, e.sees), "line": on(e, e.trace),

		"router": on(e, e.newRouter), "find": on(e, e.find), "connected": on(e, e.connected),
		"field": on(e, e.field), "cost": on(e, fieldCost), "next": on(e, fieldNext), "costs": on(e, e.fieldCosts),
		"reached": on(e, e.fieldCells), "fieldPath": on(e, e.fieldPath),
		"overlay": on(e, e.newOverlay), "setExtra": on(e, setExtra), "setAvoided": on(e, setAvoided), "overlaid": on(e, overlaid), "clear": on(e, clearOverlay),

		"plan": on(e, e.plan), "check": on(e, check), "crowd": on(e, e.newCrowd), "add": on(e, addMember), "tick": on(e, tick), "occupant": on(e, occupant),
		"setGoal": onMember(e, setGoal), "place": onMember(e, place), "hold": onMember(e, hold), "remove": on(e, removeMember),
	})
	return e.server
}

// on makes an op of a function on the object whose handle comes first.
func on[T any](e *engine, op func(T, *wire.Reader, *wire.Message) error) wire.Op {
	return func(in *wire.Reader, out *wire.Message) error { return op(object[T](e, in), in, out) }
}

// object reads a handle. JavaScript has checked it, but a getter may since have freed it.
func object[T any](e *engine, in *wire.Reader) T {
	found, ok := e.objects[in.Int()].(T)
	if !ok {
		panic(wire.Refusal("an object was disposed of while the arguments were being read"))
	}
	return found
}

// keep writes the handle of a new object.
func (e *engine) keep(object any, out *wire.Message) {
	e.last++
	e.objects[e.last] = object
	out.Int(e.last)
}

func (e *engine) callBack(which Callback, a, b, c, d float64) float64 {
	defer e.server.Resume()
	return e.host(which, a, b, c, d)
}
