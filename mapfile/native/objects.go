package native

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// The keys that each kind of object may have.
var (
	fileKeys    = []string{"waysight", "rows", "terrains", "walls", "start", "goals", "frame", "meta"}
	terrainKeys = []string{"name", "cost", "blocked", "opaque"}
	wallKeys    = []string{"at", "side", "height", "opaque", "solid", "one_way"}
	frameKeys   = []string{"origin", "cell_size", "unit", "y_up"}
)

// keySet refuses the keys of one object that are unknown, repeated or missing.
type keySet struct {
	names []string
	seen  uint
}

func (k *keySet) add(s *jsonscan.Scanner, key string, at int) {
	switch i := slices.Index(k.names, key); {
	case i < 0 && slices.Contains(k.names, strings.ToLower(key)):
		s.Fail(at, "unknown key %q: write it as %q", key, strings.ToLower(key))
	case i < 0:
		s.Fail(at, "unknown key %q: the keys here are %s", input.Clip(key), input.List(k.names))
	case k.seen&(1<<i) != 0:
		s.Fail(at, "the key %q is given twice", key)
	default:
		k.seen |= 1 << i
	}
}

func (k *keySet) require(s *jsonscan.Scanner, at int, owner string, keys ...string) {
	for _, key := range keys {
		if k.seen&(1<<slices.Index(k.names, key)) == 0 {
			s.Fail(at, "%s needs the key %q", owner, key)
		}
	}
}

func (r *reader) readTerrains(s *jsonscan.Scanner) {
	for key, at := range s.Object() {
		char, size := utf8.DecodeRuneInString(key)
		if size == 0 || size != len(key) || char == 0 {
			s.Fail(at, "a terrain's key is the one character that stands for it, not %q", input.Clip(key))
		}
		t := readTerrain(s, char)
		for _, other := range r.terrains {
			if other.Char == t.Char {
				s.Fail(at, "the key %q is given twice", key)
			} else if other.Name == t.Name {
				s.Fail(at, "two terrains are named %q", input.Clip(t.Name))
			}
		}
		if len(r.terrains) == grid.MaxTerrains {
			s.Fail(at, "the set of terrains is %w: a map holds at most %d", grid.ErrTooLarge, grid.MaxTerrains)
		}
		_, err := grid.FromRows([]string{key}, t) // asked now, while the place is known
		s.Check(at, err)
		r.terrains = append(r.terrains, t)
	}
}

func readTerrain(s *jsonscan.Scanner, char rune) grid.Terrain {
	t := grid.Terrain{Name: string(char), Char: char, Cost: 1}
	keys := keySet{names: terrainKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch at = s.Offset(); key {
		case "name":
			if t.Name = strings.Clone(s.Text()); t.Name == "" {
				s.Fail(at, "a terrain's name cannot be empty")
			}
		case "cost":
			t.Cost = s.Float()
			s.Check(at, palette.CheckCost(t.Cost))
		case "blocked":
			t.Blocked = s.Bool()
		case "opaque":
			t.Opaque = s.Bool()
		}
	}
	return t
}

func (r *reader) readWalls(s *jsonscan.Scanner) {
	for range s.Array() {
		at := s.Offset()
		w := readWall(s)
		if _, taken := r.m.Wall(w.At, w.Side); taken {
			s.Fail(at, "two walls on one edge: the %v side of %d,%d already has one", w.Side, w.At.X, w.At.Y)
		}
		s.Check(at, r.m.SetWall(w.At, w.Side, w.Wall))
	}
}

func readWall(s *jsonscan.Scanner) (w grid.PlacedWall) {
	start := s.Offset()
	keys := keySet{names: wallKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch at = s.Offset(); key {
		case "at":
			w.At = readPoint(s)
		case "side":
			w.Side = readSide(s)
		case "height":
			w.Wall = w.Wall.WithHeight(s.Int())
			if h := w.Wall.Height(); h < 0 || h > grid.MaxWallHeight {
				s.Fail(at, "height %d is not between 0 and %d", h, grid.MaxWallHeight)
			}
		case "opaque":
			w.Wall = w.Wall.WithOpaque(s.Bool())
		case "solid":
			w.Wall = w.Wall.WithSolid(s.Bool())
		case "one_way":
			w.Wall = w.Wall.WithOneWay(s.Bool())
		}
	}
	keys.require(s, start, "a wall", "at", "side")
	return w
}

func readSide(s *jsonscan.Scanner) grid.Dir {
	at := s.Offset()
	name := s.Text()
	for side := range grid.West + 1 {
		if name == side.String() {
			return side
		}
	}
	s.Fail(at, "side %q is not north, east, south or west", input.Clip(name))
	return 0
}

func (r *reader) readFrame(s *jsonscan.Scanner) {
	start := s.Offset()
	var f grid.Frame
	keys := keySet{names: frameKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch key {
		case "origin":
			f.OriginX, f.OriginY = jsonscan.Pair(s, (*jsonscan.Scanner).Float)
		case "cell_size":
			if s.Peek() == '[' {
				f.CellWidth, f.CellHeight = jsonscan.Pair(s, (*jsonscan.Scanner).Float)
			} else {
				f.CellWidth = s.Float()
				f.CellHeight = f.CellWidth
			}
		case "unit":
			f.Unit = strings.Clone(s.Text())
		case "y_up":
			f.YUp = s.Bool()
		}
	}
	keys.require(s, start, "the frame", "cell_size")
	s.Check(start, r.m.SetFrame(f))
}

func readPoint(s *jsonscan.Scanner) image.Point {
	return image.Pt(jsonscan.Pair(s, (*jsonscan.Scanner).Int))
}
