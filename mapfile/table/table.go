// Package table reads a grid of numbers: separated by commas, semicolons, tabs
// or spaces, or as a JSON array of arrays.
package table

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/option"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
	"github.com/waysight/waysight/mapfile/internal/palette"
)

// Options say what the numbers mean. With neither, 0 is floor, 1 is rock, and
// any other is an error.
type Options struct {
	// Solid lists the values that are rock. Others are floor.
	Solid []float64
	// Costs makes each value the cost of its cell, and 0 or less rock.
	Costs bool
}

// maxReported is the most different values that a report lists.
const maxReported = 1 << 12

// Load reads a table. The report has its values. Errors are of type [*diag.Error].
func Load(fsys fs.FS, name string, opts Options) (*grid.Map, diag.Report, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, diag.Report{}, err
	}
	b := newBuilder(f, opts)
	if first, _ := f.Body().Word(); strings.HasPrefix(first.Text, "[") {
		err = b.readJSON()
	} else {
		err = b.readSeparated()
	}
	if err != nil {
		return nil, diag.Report{}, err
	}
	if b.refusal != nil {
		return nil, diag.Report{Values: b.values()}, b.refusal
	}
	m, err := grid.FromPalette(b.width, b.height, b.terrains, b.cells)
	report := b.report()
	if err == nil && palette.NearlyAllRock(m) {
		report.Warnings = append(report.Warnings, f.Say("nearly all of the map is rock: %v lists the values that are", option.Solid))
	}
	return m, report, f.Wrap(err)
}

// builder takes a table's numbers, whatever its syntax.
type builder struct {
	file          *input.File
	opts          Options
	width, height int
	cells         []uint8
	terrains      palette.Palette
	tallies       map[float64]*tally
	small         [1024]*tally // those of the whole numbers from -1 up, for speed
	refusal       error        // for the first value with no meaning; the rest are still counted
	marks         marks
}

type tally struct {
	diag.Value
	terrain uint8
}

func newBuilder(f *input.File, opts Options) *builder {
	return &builder{
		file: f, opts: opts, tallies: map[float64]*tally{},
		cells: make([]uint8, 0, min(len(f.Data)/2+1, grid.MaxCells)),
	}
}

func (b *builder) add(v float64, at int) {
	var t *tally
	if i := int(v) + 1; i >= 0 && i < len(b.small) && float64(i-1) == v {
		if b.small[i] == nil {
			b.small[i] = b.tally(v, at)
		}
		t = b.small[i]
	} else {
		t = b.tally(v, at)
	}
	t.Cells++
	b.cells = append(b.cells, t.terrain)
}

func (b *builder) tally(v float64, at int) *tally {
	if t := b.tallies[v]; t != nil {
		return t
	}
	t := &tally{Value: diag.Value{Value: v}}
	if b.refusal == nil {
		terrain, err := b.opts.terrain(v)
		if err == nil {
			t.terrain, err = b.terrains.Index(terrain)
		}
		b.refusal = b.file.WrapAt(at, err)
	}
	if t.Solid = b.opts.isSolid(v); len(b.tallies) < maxReported {
		b.tallies[v] = t
	}
	return t
}

func (o Options) isDefault() bool { return len(o.Solid) == 0 && !o.Costs }

func (o Options) isSolid(v float64) bool {
	return slices.Contains(o.Solid, v) || o.Costs && v <= 0 || o.isDefault() && v == 1
}

func (o Options) terrain(v float64) (grid.Terrain, error) {
	switch {
	case o.isSolid(v):
		return grid.Rock, nil
	case o.Costs:
		return palette.OfCost(v), palette.CheckCost(v)
	case v == 0 || !o.isDefault():
		return grid.Floor, nil
	}
	hint := ""
	if v == -1 {
		hint = " (Tiled writes -1 for an empty cell, and 0 for its first tile)"
	}
	return grid.Terrain{}, wording.Because(diag.ErrNeedsOption,
		"the value %v is neither 0, floor, nor 1, rock%s: list the rock values with %v, or read costs with %v",
		v, hint, option.Solid, wording.Either(option.Costs.Error(), wording.ForCommand(option.Costs)+" cost"))
}

// checkRoom refuses a cell past the limits before it is added.
func (b *builder) checkRoom(x, at int) error {
	if x < grid.MaxSide && len(b.cells) < grid.MaxCells {
		return nil
	}
	return b.file.WrapAt(at, grid.CheckSize(max(x+1, b.width), b.height+1))
}

func (b *builder) endRow(at int) error {
	n := len(b.cells) - b.width*b.height
	if b.height == 0 {
		b.width = n
	}
	if b.height++; n != b.width {
		return b.file.ErrorAt(at, "the row has %d values, but the first has %d", n, b.width)
	}
	return b.file.WrapAt(at, grid.CheckSize(b.width, b.height))
}

func (b *builder) values() (values []diag.Value) {
	for _, t := range b.tallies {
		values = append(values, t.Value)
	}
	slices.SortFunc(values, func(a, b diag.Value) int { return cmp.Compare(a.Value, b.Value) })
	return values
}

func (b *builder) report() diag.Report {
	r := diag.Report{Values: b.values(), Warnings: b.marks.warnings(b.file)}
	if b.opts.isDefault() {
		r.Notes = []string{b.file.Say("0 is read as floor and 1 as rock; for the opposite, use %v 0", option.Solid)}
	}
	for _, v := range b.opts.Solid {
		if b.tallies[v] == nil && len(b.tallies) < maxReported {
			r.Warnings = append(r.Warnings, b.file.Say("no cell has the value %v that %v lists", v, option.Solid))
		}
	}
	return r
}
