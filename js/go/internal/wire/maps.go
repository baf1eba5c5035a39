package wire

import (
	"errors"
	"image"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/store"
)

// Terrain writes one.
func (m *Message) Terrain(t grid.Terrain) {
	m.Text(t.Name)
	m.Floats(float64(t.Char), t.Cost)
	m.Bool(t.Blocked)
	m.Bool(t.Opaque)
}

// Terrain reads one.
func (r *Reader) Terrain() grid.Terrain {
	return grid.Terrain{Name: r.Text(), Char: rune(r.Int()), Cost: r.Float(), Blocked: r.Bool(), Opaque: r.Bool()}
}

// Wall writes one, and its place.
func (m *Message) Wall(w grid.PlacedWall) {
	m.Point(w.At)
	m.Floats(float64(w.Side), float64(w.Wall.Height()))
	m.Bool(w.Wall.Solid())
	m.Bool(w.Wall.Opaque())
	m.Bool(w.Wall.OneWay())
}

// Wall reads one, and its place.
func (r *Reader) Wall() grid.PlacedWall {
	return grid.PlacedWall{At: r.Point(), Side: grid.Dir(r.Int()), Wall: grid.Wall{}.WithHeight(r.Int()).WithSolid(r.Bool()).WithOpaque(r.Bool()).WithOneWay(r.Bool())}
}

// Link writes one.
func (m *Message) Link(l grid.Link) {
	m.Point(l.From)
	m.Point(l.To)
	m.Floats(l.Cost)
	m.Bool(l.OneWay)
	m.Text(l.Name)
}

// Link reads one.
func (r *Reader) Link() grid.Link {
	return grid.Link{From: r.Point(), To: r.Point(), Cost: r.Float(), OneWay: r.Bool(), Name: r.Text()}
}

// Frame writes a truth and, if that holds, a frame.
func (m *Message) Frame(f grid.Frame, ok bool) {
	if m.Bool(ok) {
		m.Floats(f.OriginX, f.OriginY, f.CellWidth, f.CellHeight, f.HexSide)
		m.Bool(f.YUp)
		m.Text(f.Unit)
	}
}

// FrameInto reads the same, and gives a map the frame.
func (r *Reader) FrameInto(m *grid.Map) error {
	if !r.Bool() {
		return nil
	}
	return m.SetFrame(grid.Frame{OriginX: r.Float(), OriginY: r.Float(), CellWidth: r.Float(), CellHeight: r.Float(), HexSide: r.Float(), YUp: r.Bool(), Unit: r.Text()})
}

// Map writes a whole one, so that it can pass from one instance to another.
func (m *Message) Map(whole *grid.Map) {
	m.Int(int(whole.Layout()))
	floors := whole.Floors()
	if m.Int(len(floors)); len(floors) == 0 {
		m.cells(whole, whole.Bounds())
		m.Frame(whole.Frame())
	}
	for _, floor := range floors {
		m.Text(floor.Name)
		m.cells(whole, floor.Bounds)
		m.Frame(floor.Frame())
	}
	List(m, whole.Walls(), m.Wall)
	List(m, whole.Links(), m.Link)
	m.MaybePoint(whole.Start())
	m.Points(whole.Goals())
}

// cells writes those of a rectangle, with all terrains but that between floors.
func (m *Message) cells(whole *grid.Map, r image.Rectangle) {
	world, numbers, palette := store.Of(whole), [grid.MaxTerrains]byte{}, []grid.Terrain(nil)
	for i, t := range whole.Terrains() {
		if !world.IsGap(uint8(i)) {
			numbers[i], palette = byte(len(palette)), append(palette, t)
		}
	}
	m.Point(r.Size())
	List(m, slices.Values(palette), m.Terrain)
	m.Int(r.Dx() * r.Dy())
	for p := range lattice.Points(r) {
		m.Bytes = append(m.Bytes, numbers[whole.TerrainIndex(p)])
	}
}

// Map reads a whole one.
func (r *Reader) Map() (m *grid.Map, err error) {
	layout, floors := grid.Layout(r.Int()), make([]grid.Floorplan, r.Int())
	if len(floors) == 0 {
		m, err = r.floor(layout)
	} else {
		for i := 0; i < len(floors) && err == nil; i++ {
			floors[i].Name = r.Text()
			floors[i].Map, err = r.floor(layout)
		}
		if err == nil {
			m, err = grid.JoinFloors(floors...)
		}
	}
	if err != nil {
		return nil, err
	}
	for range r.Int() {
		w := r.Wall()
		err = errors.Join(err, m.SetWall(w.At, w.Side, w.Wall))
	}
	for range r.Int() {
		err = errors.Join(err, m.AddLink(r.Link()))
	}
	if r.Bool() {
		err = errors.Join(err, m.SetStart(r.Point()))
	}
	return m, errors.Join(err, m.SetGoals(r.Points(nil)...))
}

func (r *Reader) floor(layout grid.Layout) (*grid.Map, error) {
	size, palette := r.Point(), make([]grid.Terrain, r.Int())
	for i := range palette {
		palette[i] = r.Terrain()
	}
	m, err := grid.FromPalette(size.X, size.Y, palette, r.Blob())
	if err == nil && layout != grid.Square {
		m, err = m.WithLayout(layout)
	}
	if err != nil {
		return nil, err
	}
	return m, r.FrameInto(m)
}
