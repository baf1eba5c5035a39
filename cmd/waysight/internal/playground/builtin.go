package playground

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/waysight/waysight/examples/maps"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/mapfile"
)

// describeServed gives a fingerprint of the map that the server was started
// with, by which a page that is reloaded can tell that it has changed.
func (s *server) describeServed(*http.Request) (message, error) {
	b := s.served.Board
	if b == nil {
		return message{head: struct{}{}}, nil
	}
	text, err := json.Marshal(b)
	sum := sha256.Sum256(slices.Concat(text, b.cells, b.walls))
	return message{head: map[string]string{"name": b.Name, "fingerprint": hex.EncodeToString(sum[:])}}, err
}

func (s *server) builtInMap(r *http.Request) (message, error) {
	name := r.PathValue("name")
	if name == "served" && s.served.Board != nil {
		return s.served.message(), nil
	}
	m, format, err := makeMap(name, r)
	if err != nil {
		return message{}, err
	}
	o, err := newOpening(m, name, format)
	return o.message(), err
}

func makeMap(name string, r *http.Request) (m *grid.Map, _ mapfile.Format, err error) {
	switch name {
	case "less":
		m, err = lessBoard()
	case "caves":
		m, err = caves()
	case "blank":
		m, err = blank(r.URL.Query())
	default:
		if _, err := fs.Stat(maps.FS, name); err != nil {
			return nil, "", fmt.Errorf("there is no built-in map %q", name)
		}
		f, err := mapfile.OpenFS(maps.FS, name, mapfile.Options{})
		return f.Map, f.Format, err
	}
	return m, mapfile.Native, err
}

func blank(form url.Values) (*grid.Map, error) {
	width, errWidth := strconv.Atoi(form.Get("width"))
	height, errHeight := strconv.Atoi(form.Get("height"))
	if errWidth != nil || errHeight != nil {
		return nil, errors.New("a map's width and height are whole numbers")
	}
	var layout grid.Layout
	if err := cmp.Or(checkSize(width, height), layout.UnmarshalText([]byte(form.Get("layout")))); err != nil {
		return nil, err
	}
	m, err := grid.New(width, height)
	if err != nil {
		return nil, err
	}
	return m.WithLayout(layout)
}

// lessBoard deals a board of the game Less: single and double walls at random,
// between the bottom left and the top right.
func lessBoard() (*grid.Map, error) {
	const side = 8
	heights := [...]int{0, 0, 0, 0, 0, 0, 1, 1, 1, 2}
	m, err := grid.New(side, side)
	if err != nil {
		return nil, err
	}
	for i := range side * side {
		at := pointAt(i, side)
		for _, dir := range [...]grid.Dir{grid.East, grid.South} {
			if height := heights[rand.N(len(heights))]; height > 0 && at.Add(dir.Step()).In(m.Bounds()) {
				err = errors.Join(err, m.SetWall(at, dir, grid.Wall{}.WithHeight(height)))
			}
		}
	}
	return m, errors.Join(err, marks{cell{0, side - 1}, []cell{{side - 1, 0}}}.applyTo(m))
}

// caves returns a large map, the same each time: rock where noise that varies
// smoothly, at three scales, is high.
func caves() (*grid.Map, error) {
	const side, border = 1024, 40
	coarse, middling, fine := smoothNoise(48), smoothNoise(17), smoothNoise(6)
	ends := marks{cell{border, side - border}, []cell{{side - border, border}}}
	cells := make([]uint8, side*side)
	for i := range cells {
		x, y := i%side, i/side
		fromEnds := min(x+side-y, side-x+y)
		fade := min(1, float64(fromEnds)/(6*border)) // keeps rock off the two corners
		if fade*(0.6*coarse(x, y)+0.3*middling(x, y)+0.1*fine(x, y)) > 0.54 {
			cells[i] = 1
		}
	}
	m, err := grid.FromPalette(side, side, []grid.Terrain{grid.Floor, grid.Rock}, cells)
	if err != nil {
		return nil, err
	}
	return m, ends.applyTo(m)
}

// smoothNoise blends random values from 0 to 1 that lie spacing cells apart.
func smoothNoise(spacing int) func(x, y int) float64 {
	const period = 256
	rng := rand.New(rand.NewPCG(1, uint64(spacing)))
	values := make([]float64, period*period)
	for i := range values {
		values[i] = rng.Float64()
	}
	blend := func(a, b float64, at int) float64 {
		t := float64(at%spacing) / float64(spacing)
		return a + (b-a)*t*t*(3-2*t)
	}
	return func(x, y int) float64 {
		at := func(dx, dy int) float64 { return values[(y/spacing+dy)%period*period+(x/spacing+dx)%period] }
		return blend(blend(at(0, 0), at(1, 0), x), blend(at(0, 1), at(1, 1), x), y)
	}
}
