package nativefile

import (
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/jsonscan"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/internal/input"
)

func (r *reader) readWalls(s *jsonscan.Scanner) {
	sides := r.layout.Sides()
	for range s.Array() {
		at := s.Offset()
		w := r.readWall(s, sides)
		if _, taken := r.m.Wall(w.At, w.Side); taken {
			s.Fail(at, "two walls on one edge: the %v side of %d,%d already has one", w.Side, w.At.X, w.At.Y)
		}
		s.Check(at, r.m.SetWall(w.At, w.Side, w.Wall))
	}
}

func (r *reader) readWall(s *jsonscan.Scanner, sides []grid.Dir) (w grid.PlacedWall) {
	start := s.Offset()
	keys := keySet{names: wallKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch at = s.Offset(); key {
		case "at":
			w.At = r.readPoint(s)
		case "side":
			w.Side = readSide(s, sides)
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

func readSide(s *jsonscan.Scanner, sides []grid.Dir) grid.Dir {
	at := s.Offset()
	name := s.Text()
	for _, side := range sides {
		if name == side.String() {
			return side
		}
	}
	s.Fail(at, "side %q is not %s", input.Clip(name), wording.OneOf(sides))
	return 0
}

func (r *reader) readLinks(s *jsonscan.Scanner) {
	for range s.Array() {
		at := s.Offset()
		s.Check(at, r.m.AddLink(r.readLink(s)))
	}
}

func (r *reader) readLink(s *jsonscan.Scanner) (l grid.Link) {
	start := s.Offset()
	keys := keySet{names: linkKeys}
	for key, at := range s.Object() {
		keys.add(s, key, at)
		switch key {
		case "from":
			l.From = r.readPoint(s)
		case "to":
			l.To = r.readPoint(s)
		case "cost":
			l.Cost = s.Float()
		case "one_way":
			l.OneWay = s.Bool()
		case "name":
			l.Name = strings.Clone(s.Text())
		}
	}
	keys.require(s, start, "a link", "from", "to")
	return l
}

func (r *reader) readFrame(s *jsonscan.Scanner) {
	start := s.Offset()
	var f grid.Frame
	keys := r.keySet(frameKeys)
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
		case "hex_side":
			f.HexSide = s.Float()
		case "unit":
			f.Unit = strings.Clone(s.Text())
		case "y_up":
			f.YUp = s.Bool()
		}
	}
	keys.require(s, start, "the frame", "cell_size")
	r.frame, r.frameAt = &f, start
}

// setFrame gives the map the frame that was read, if any was.
func (r *reader) setFrame(s *jsonscan.Scanner) {
	if r.frame != nil {
		s.Check(r.frameAt, r.m.SetFrame(*r.frame))
	}
}
