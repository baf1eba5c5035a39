// This program uses the API of the first release. It prints only what is promised to stay.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/waysight/waysight/examples/maps"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/inflate"
	"github.com/waysight/waysight/mapfile/ldtk"
	"github.com/waysight/waysight/mapfile/maze"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/mapfile/native"
	"github.com/waysight/waysight/mapfile/picture"
	"github.com/waysight/waysight/mapfile/ros"
	"github.com/waysight/waysight/mapfile/table"
	"github.com/waysight/waysight/mapfile/text"
	"github.com/waysight/waysight/mapfile/tiled"
	"github.com/waysight/waysight/puzzle"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

var (
	ctx  = context.Background()
	here = os.DirFS(".")
	pt   = image.Pt
	say  = fmt.Println
)

func main() {
	for _, part := range []func(){grids, walls, paths, failures, fields, indexes, views, files, formats, puzzles} {
		part()
		say()
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func cost(c float64) string { return fmt.Sprintf("%.4f", c) }

func cells(points ...image.Point) []image.Point { return points }

func terrain(t grid.Terrain) string {
	return fmt.Sprintf("%s/%c/%v/%v/%v", t.Name, t.Char, t.Cost, t.Blocked, t.Opaque)
}

func wall(w grid.PlacedWall) string {
	return fmt.Sprint(w.At, w.Side, w.Wall.Height(), w.Wall.Solid(), w.Wall.Opaque(), w.Wall.OneWay())
}

// sketch gives each cell's cost, or # if it is blocked.
func sketch(m *grid.Map) (s string) {
	for y := range m.Height() {
		for x := range m.Width() {
			if t := m.At(pt(x, y)); t.Blocked {
				s += "# "
			} else {
				s += fmt.Sprint(t.Cost, " ")
			}
		}
		s += "/ "
	}
	return s + fmt.Sprint(m.WallCount(), " walls")
}

func grids() {
	mud := grid.Terrain{Name: "mud", Char: ',', Cost: 3}
	m := must(grid.FromRows([]string{"S,#", "2.G"}, mud))
	say(m.Width(), m.Height(), m.Bounds(), m.Goals(), m.Count("floor"), sketch(m))
	say(m.Start())
	say(terrain(m.At(pt(1, 0))), terrain(m.At(pt(-1, 0))), terrain(m.Terrains()[m.TerrainIndex(pt(0, 1))]))
	twin := m.Clone()
	say(m.Equal(twin))
	mud.Cost = 4
	check(errors.Join(m.Define(mud), m.Set(pt(2, 0), grid.Terrain{Name: "ice", Char: 'i', Opaque: true}), m.SetStart(pt(1, 1)), m.SetGoals(pt(0, 0), pt(2, 0))))
	m.SetMeta([]byte(`{"a": 1}`))
	found, ok := m.Terrain(",")
	say(terrain(found), ok, m.Equal(twin), string(m.Meta()), m.Goals(), sketch(m))
	m.RemoveStart()
	_, ok = m.Start()
	seven, known := grid.Builtin('7')
	say(ok, terrain(seven), known, terrain(grid.Floor), terrain(grid.Rock))

	check(m.SetFrame(grid.Frame{OriginX: 1, OriginY: 2, CellWidth: 4, CellHeight: 8, Unit: "px", YUp: true}))
	f, ok := m.Frame()
	say(f.OriginX, f.OriginY, f.CellWidth, f.CellHeight, f.Unit, f.YUp, ok, m.CellAt(6, 3))
	say(m.Center(pt(2, 0)))
	m.RemoveFrame()
	say(m.Center(pt(2, 0)))

	say(sketch(must(grid.FromPalette(2, 1, []grid.Terrain{grid.Floor, grid.Rock}, []uint8{1, 0}))))
	say(grid.CheckSize(grid.MaxSide, grid.MaxCells/grid.MaxSide), errors.Is(grid.CheckSize(1<<30, 1<<30), grid.ErrTooLarge))
	say(grid.MinCost, grid.MaxCost, grid.MaxTerrains, grid.MaxWallHeight)
	_, err := grid.FromRows([]string{"..", ".?"})
	if bad, ok := errors.AsType[*grid.RowError](err); ok {
		say(bad.Row, bad.Column, string(bad.Char))
	}
}

func walls() {
	m := must(grid.New(3, 2))
	for i, w := range []grid.Wall{grid.Fence, grid.Ledge, grid.Curtain, grid.Wall{}.WithHeight(3).WithSolid(true).WithOpaque(false).WithOneWay(false)} {
		side := []grid.Dir{grid.North, grid.East, grid.South, grid.West}[i]
		var again grid.Dir
		check(again.UnmarshalText(must(side.MarshalText())))
		check(m.SetWall(pt(1, 0), side, w))
		placed, ok := m.Wall(pt(1, 0), side)
		say(int(side), again, side.Step(), side.Opposite(), wall(placed), ok)
	}
	check(m.RemoveWall(pt(1, 1), grid.North))
	for w := range m.Walls() {
		say(wall(w))
	}
}

// In corridor there is one cheapest path between any two cells.
func corridor() *grid.Map {
	m := must(grid.FromRows([]string{"..3.#.", "#.#.#.", "#...#."}))
	check(m.SetWall(pt(1, 0), grid.East, grid.Fence))
	return m
}

func paths() {
	m := corridor()
	r := must(route.New(m, route.Rules{}))
	p := must(r.Find(pt(0, 0), pt(3, 0)))
	say(cost(p.Cost()), p.Start(), p.End(), p.Reached(), p.Len(), p.Jumps(), p.Cells(), p.AppendCells(cells(pt(9, 9))), slices.Collect(p.Turns()))
	jumper := must(route.New(m, route.Rules{JumpCost: new(0.5)}))
	for step := range must(jumper.Find(pt(0, 0), pt(3, 0))).Steps() {
		say(step.From, step.To, step.Kind, step.Kind == route.Walk, step.Kind == route.Jump)
	}
	for _, rules := range []route.Rules{
		{Moves: route.FourWay, TurnCost: 2},
		{Moves: route.EightWay, Corners: route.Strict},
		{Moves: route.EightWay, Corners: route.Cut},
		{Moves: route.EightWay, Corners: route.Squeeze},
		{Terrain: map[string]float64{"rock": 1.5, "3": route.Blocked}},
		{StepCost: func(from, to image.Point) float64 { return float64(2 + to.Y - from.Y + to.X) }, MinStepCost: 1},
	} {
		say(rules.Moves, rules.Corners, cost(must(must(route.New(m, rules)).Find(pt(0, 0), pt(3, 0))).Cost()))
	}
	say(cost(must(must(route.New(must(grid.New(4, 3)), route.Rules{Size: 2})).Find(pt(0, 0), pt(2, 1))).Cost()))

	check(r.Search(ctx, route.Query{From: pt(0, 0), To: cells(pt(5, 1)), Nearest: true}, p))
	say(p.End(), p.Reached())
	check(r.Search(ctx, route.Query{From: pt(1, 2), To: cells(pt(1, 0), pt(3, 0)), Avoid: cells(pt(1, 1)), CostOnly: true}, p))
	say(p.End(), cost(p.Cost()))
	check(r.Search(ctx, route.Query{From: pt(1, 2), To: cells(pt(3, 2)), Smooth: true}, p))
	say(slices.Collect(p.Waypoints()), cost(p.WaypointLength()))

	open := must(route.New(must(grid.New(5, 5)), route.Rules{}))
	for _, algorithm := range []route.Algorithm{route.BFS, route.Dijkstra, route.AStar, route.JPS} {
		told := 0
		var again route.Algorithm
		check(again.UnmarshalText(must(algorithm.MarshalText())))
		check(open.Search(ctx, route.Query{From: pt(0, 0), To: cells(pt(4, 3)), Algorithm: again, OnExpand: func(image.Point) { told++ }}, p))
		say(p.Algorithm(), cost(p.Cost()), told == p.Expanded())
	}
	var moves route.Moves
	var corners route.Corners
	check(errors.Join(moves.UnmarshalText([]byte("8")), corners.UnmarshalText([]byte("cut"))))
	say(string(must(moves.MarshalText())), string(must(corners.MarshalText())), route.Auto, route.Indexed)

	check(m.Set(pt(4, 2), grid.Floor))
	say(cost(must(r.Find(pt(0, 0), pt(5, 0))).Cost()))
}

func failures() {
	r, p := must(route.New(corridor(), route.Rules{})), new(route.Path)
	for _, to := range cells(pt(5, 0), pt(4, 0), pt(6, 0)) {
		_, err := r.Find(pt(0, 0), to)
		say(errors.Is(err, route.ErrNoPath), errors.Is(err, grid.ErrBlocked), errors.Is(err, grid.ErrOffMap))
		if bad, ok := errors.AsType[*grid.PointError](err); ok {
			say(bad.Role, bad.Point, bad.Err != nil, bad.Detail != "")
		}
	}
	say(errors.Is(corridor().CheckPoint("door", pt(0, 3)), grid.ErrOffMap))
	q := route.Query{From: pt(0, 0), To: cells(pt(3, 0))}
	ended, end := context.WithCancel(ctx)
	end()
	say(errors.Is(r.Search(ended, q, p), context.Canceled))
	q.MaxExpanded = new(1)
	say(errors.Is(r.Search(ctx, q, p), route.ErrGaveUp))
	q.MaxExpanded, q.Algorithm = nil, route.BFS
	say(errors.Is(r.Search(ctx, q, p), route.ErrNotExact))
}

func fields() {
	r, f := must(route.New(corridor(), route.Rules{})), new(route.Field)
	check(r.Field(ctx, route.FieldQuery{To: cells(pt(2, 0))}, f))
	say(f.Len())
	say(f.Cost(pt(0, 0)))
	say(f.Next(pt(1, 0)))
	check(r.Field(ctx, route.FieldQuery{From: cells(pt(1, 2)), Avoid: cells(pt(1, 0)), MaxCost: new(2.0)}, f))
	var all []string
	for p, c := range f.All() {
		all = append(all, fmt.Sprint(p, c))
	}
	slices.Sort(all)
	say(all)
}

// total adds up the costs of the paths between all cells.
func total(m *grid.Map, r *route.Router) string {
	sum, n := 0.0, m.Width()*m.Height()
	for i := range n * n {
		if p, err := r.Find(pt(i/n%m.Width(), i/n/m.Width()), pt(i%n%m.Width(), i%n/m.Width())); err == nil {
			sum += p.Cost()
		}
	}
	return fmt.Sprintf("%.1f", sum)
}

func indexes() {
	rooms, keep := must(mapfile.Load("stored/rooms.json")), must(mapfile.Load("stored/keep.json"))
	for _, c := range []struct {
		name  string
		m     *grid.Map
		rules route.Rules
	}{
		{"labels", rooms, route.Rules{Moves: route.EightWay}},
		{"no-lists", must(mapfile.Load("stored/yard.json")), route.Rules{Moves: route.EightWay}},
		{"four-ways", rooms, route.Rules{}},
		{"jumps", keep, route.Rules{Moves: route.EightWay, Corners: route.Cut, JumpCost: new(0.5), TurnCost: 0.25}},
		{"large", keep, route.Rules{Size: 2, Terrain: map[string]float64{"deep water": 2}}},
	} {
		r, ix := must(route.New(c.m, c.rules)), must(route.LoadIndex("stored/"+c.name+".index"))
		check(r.UseIndex(ix))
		say(c.name, ix.Method(), r.Indexed(), total(c.m, r))
	}
	r, done := must(route.New(rooms, route.Rules{Moves: route.EightWay})), 0.0
	ix := must(r.BuildIndex(ctx, route.IndexOptions{MaxBytes: 1 << 20, Progress: func(fraction float64) { done = fraction }}))
	var file bytes.Buffer
	say(done, must(ix.WriteTo(&file)) == ix.Size(), ix.Save("new.index"))
	_, err := route.ReadIndex(bytes.NewReader(file.Bytes()[:file.Len()-1]))
	say(errors.Is(err, route.ErrIndexDamaged), errors.Is(must(route.New(keep, route.Rules{})).UseIndex(must(route.ReadIndex(&file))), route.ErrIndexMismatch))
	check(rooms.Set(pt(2, 0), grid.Floor))
	say(total(rooms, r), r.Indexed())
}

func views() {
	scene := must(sight.New(must(mapfile.Load("stored/keep.json"))))
	var v, explored sight.View
	for _, q := range []sight.Query{{From: pt(0, 0), Radius: new(2.0)}, {From: pt(5, 2), Cone: &sight.Cone{Facing: 90, Angle: 100}}} {
		check(errors.Join(scene.Look(q, &v), explored.Merge(&v)))
		say(v.Len(), slices.Collect(v.All()), v.Has(pt(2, 0)), must(scene.Sees(q, pt(5, 0))))
		for w := range v.Walls() {
			say(wall(w))
		}
	}
	v.Clear()
	say(v.Len(), explored.Len(), errors.Is(scene.Look(sight.Query{Radius: new(-1.0)}, &v), sight.ErrBadQuery))
	for _, piece := range []sight.Piece{sight.Rook, sight.Bishop, sight.Queen, sight.Eye} {
		var again sight.Piece
		check(again.UnmarshalText(must(piece.MarshalText())))
		g := must(scene.PlaceGuards(ctx, sight.GuardQuery{Piece: again, Radius: new(3.0), At: cells(pt(0, 0)), Count: 2}))
		say(piece, g.Placed, g.Safe, g.Covered.Len())
	}
	_, err := scene.PlaceGuards(ctx, sight.GuardQuery{At: cells(pt(3, 2))})
	say(errors.Is(err, sight.ErrOpaque))
}

func files() {
	for _, c := range []struct {
		name    string
		options mapfile.Options
	}{
		{"legend.txt", mapfile.Options{Format: mapfile.Text, Legend: []grid.Terrain{{Char: '~', Cost: 2}, {Char: 'W', Blocked: true}, must(text.ParseLegend("X=rock"))}}},
		{"values.csv", mapfile.Options{Solid: []string{"2", "3"}}},
		{"costs.csv", mapfile.Options{Costs: true}},
		{"robot.pgm", mapfile.Options{Threshold: new(160), Invert: true}},
		{"robot.yaml", mapfile.Options{FreeThresh: new(0.196), Inflate: 0.25, Clearance: 0.75, World: true}},
		{"level.tmx", mapfile.Options{SolidLayers: []string{"trees"}, SolidProperties: []string{"deep"}}},
		{"world.ldtk", mapfile.Options{Level: "Yard", Layer: "Water", SolidEntities: []string{"Door"}}},
	} {
		f := must(mapfile.Open(c.name, c.options))
		say(f.Format, sketch(f.Map), f.Properties, f.Map.Equal(must(mapfile.OpenFS(here, c.name, c.options)).Map))
	}
	f := must(mapfile.Open("world.ldtk", mapfile.Options{}))
	level, layer, value, entity := f.Levels[1], f.Layers[1], f.Values[1], f.Entities[0]
	say(level.Name, level.Chosen, layer.Name, layer.Kind, layer.Chosen, value.Value, value.Name, value.Cells, value.Solid, entity.Name, entity.Count, entity.Solid)
	say(len(f.Notes) > 0, len(must(mapfile.Open("robot.yaml", mapfile.Options{})).Warnings) > 0)
	for _, format := range []mapfile.Format{mapfile.Native, mapfile.Text, mapfile.CSV, mapfile.PNG, mapfile.BMP, mapfile.PGM, mapfile.MovingAI, mapfile.Maze, mapfile.Tiled, mapfile.LDtk, mapfile.ROS} {
		fmt.Print(must(mapfile.ParseFormat(string(format))), "=", slices.Contains(mapfile.Formats(), format), " ")
	}
	say(must(mapfile.OpenFS(maps.FS, "farm.json", mapfile.Options{})).Format)

	_, err := mapfile.Read(strings.NewReader("..\n.?\n"), "bad.txt", mapfile.Options{})
	if bad, ok := errors.AsType[*diag.Error](err); ok {
		say(bad.File, bad.Line, bad.Column, bad.Err != nil)
	}
	_, missing := mapfile.Load("missing.json")
	_, unclear := mapfile.Load("values.csv")
	_, newer := mapfile.Read(strings.NewReader(`{"waysight": 999, "rows": ["."]}`), "new.json", mapfile.Options{})
	say(errors.Is(missing, fs.ErrNotExist), errors.Is(unclear, diag.ErrNeedsOption), errors.Is(newer, diag.ErrUnsupported))

	keep := must(mapfile.Load("stored/keep.json"))
	check(mapfile.Save("keep.json", keep, mapfile.SaveOptions{}))
	say(keep.Equal(must(mapfile.Load("keep.json"))), string(keep.Meta()))
	if loss, ok := errors.AsType[*mapfile.LossError](mapfile.Save("keep.txt", keep, mapfile.SaveOptions{})); ok {
		say(loss.Format, len(loss.Lost) > 0)
	}
	check(mapfile.Write(os.Stdout, keep, mapfile.SaveOptions{Format: mapfile.Text, Force: true}))
}

func formats() {
	show := func(m *grid.Map, _ diag.Report, err error) *grid.Map {
		say(sketch(must(m, err)))
		return m
	}
	show(table.Load(here, "costs.csv", table.Options{Solid: []float64{3}, Costs: true}))
	show(ros.Load(here, "robot.yaml", ros.Options{FreeThresh: new(0.1)}))
	show(tiled.Load(here, "level.tmx", tiled.Options{SolidLayers: []string{"trees"}, SolidProperties: []string{"collides"}}))
	show(ldtk.Load(here, "world.ldtk", ldtk.Options{Level: "Yard", Layer: "Collisions", Solid: []string{"ladder"}, SolidEntities: []string{"Door"}}))
	check(maze.Write(os.Stdout, show(maze.Load(here, "mouse.maze"))))
	robot := show(picture.Load(here, "robot.pgm", picture.Options{Threshold: new(100), Invert: false}))
	var png, saved bytes.Buffer
	check(errors.Join(picture.Write(&png, robot), native.Write(&saved, robot), text.Write(os.Stdout, robot)))
	say(sketch(must(mapfile.Read(&png, "a", mapfile.Options{})).Map) == sketch(robot), must(mapfile.Read(&saved, "b", mapfile.Options{})).Map.Equal(robot))
	check(inflate.Apply(robot, inflate.Options{Radius: 0.5, Clearance: 1.5, World: false}))
	say(sketch(robot))
	say(native.Version, sketch(must(native.Load(here, "stored/keep.json"))))
	say(sketch(must(text.Load(here, "legend.txt", text.Options{Legend: []grid.Terrain{{Char: '~'}, {Char: 'W'}, {Char: 'X', Blocked: true}}}))))

	scenario := must(movingai.LoadScenario(here, "tiny.scen"))
	q := scenario.Queries[0]
	say(q.Line, q.Bucket, q.Map, q.Width, q.Height, q.From, q.To, q.Length, q.Reachable(), q.Matches(5.001, true), q.Matches(5, false))
	check(movingai.Write(os.Stdout, must(movingai.Load(here, must(scenario.MapPath(q))))))
	say(len(must(mapfile.LoadScenario("tiny.scen")).Queries), len(must(mapfile.ReadScenario(must(here.Open("wrong.scen")), "wrong.scen")).Queries))
}

func puzzles() {
	in := strings.NewReader
	board := must(puzzle.ReadLess(in("1 3 0 0 1 1 0 1 0 0")))[0]
	less := must(puzzle.Less(ctx, puzzle.LessBoard{N: board.N, LeftWall: board.LeftWall, BottomWall: board.BottomWall}))
	say(less.Simple == nil, less.WithJumps.Cost(), less.Map.WallCount())
	rooks := must(puzzle.Rooks(ctx, must(puzzle.ReadRooks(in("X..\n...\n")))))
	say(rooks.Safe, rooks.Move, rooks.Rooks, rooks.Attacked.Len(), rooks.Map.Bounds())
	hill := must(puzzle.Hill(ctx, must(puzzle.ReadHill(in("191\n111\n"))), pt(0, 0), pt(2, 0)))
	say(hill.Count, hill.Path.Cost(), hill.Expanded(pt(2, 1)), hill.Map.Bounds())
	lasers := must(puzzle.Lasers(append(must(puzzle.ReadLasers(in("1,0,0\n0,2,0\n"))), puzzle.Voxel{X: 0, Y: 0, Z: puzzle.DisplaySide - 1})))
	say(lasers.Lasers, lasers.GhostCount, slices.Collect(lasers.Ghosts()))
	a, b, err := puzzle.ReadSets(in("{a}\n{a, {a}}\n"))
	check(err)
	sets := must(puzzle.Sets(a, b))
	say(sets.Relations, sets.SizeA, sets.SizeB)
	say([]puzzle.Relation{puzzle.Equipotent, puzzle.Equivalent, puzzle.Member, puzzle.PowerSet, puzzle.ProperSubset, puzzle.Subset})
	_, err = puzzle.ReadLasers(in("1,2,3\n4,5\n"))
	if bad, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		say(bad.Line, bad.Column, bad.Err != nil)
	}
}
