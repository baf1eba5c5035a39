package puzzle

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// DisplaySide is the number of points along each axis of the display of [Lasers].
const DisplaySide = 1024

// Voxel is a point of the display. Each coordinate is below [DisplaySide].
type Voxel struct{ X, Y, Z uint16 }

func (v Voxel) String() string { return fmt.Sprintf("%d,%d,%d", v.X, v.Y, v.Z) }

// rank orders voxels by X, then Y, then Z.
func (v Voxel) rank() uint32 {
	return (uint32(v.X)*DisplaySide+uint32(v.Y))*DisplaySide + uint32(v.Z)
}

// bank is the lasers parallel to one axis, by their two other coordinates.
type bank [DisplaySide][DisplaySide / 64]uint64

// turnOn returns 1 if the laser was off, and else 0.
func (b *bank) turnOn(i, j uint16) int {
	word := &b[i][j/64]
	wasOff := ^*word >> (j % 64) & 1
	*word |= 1 << (j % 64)
	return int(wasOff)
}

// LasersAnswer is what it takes to light some points.
type LasersAnswer struct {
	// Lasers is the number of lasers that are on, or -1 if they light a ghost.
	Lasers int
	// GhostCount is the number of points that light but were not asked for.
	GhostCount int

	xy, xz, yz bank
	wanted     []uint32 // ranks, ascending
}

// Lasers turns on the three axis-parallel lasers through each point, and looks
// for ghosts: other points whose three lasers are then all on. Beyond sorting
// the points it takes 16 word operations for each, however many the ghosts.
func Lasers(points []Voxel) (*LasersAnswer, error) {
	a := &LasersAnswer{wanted: make([]uint32, len(points))}
	for i, p := range points {
		if max(p.X, p.Y, p.Z) >= DisplaySide {
			return nil, fmt.Errorf("point %v is outside the display, whose coordinates go from 0 to %d", p, DisplaySide-1)
		}
		a.wanted[i] = p.rank()
		a.Lasers += a.xy.turnOn(p.X, p.Y) + a.xz.turnOn(p.X, p.Z) + a.yz.turnOn(p.Y, p.Z)
	}
	slices.Sort(a.wanted)
	a.wanted = slices.Compact(a.wanted)
	a.GhostCount = -len(a.wanted)
	for _, lit := range a.lit {
		a.GhostCount += bits.OnesCount64(lit)
	}
	if a.GhostCount > 0 {
		a.Lasers = -1
	}
	return a, nil
}

// lit yields in order all points that light, as bits for 64 values of Z from a
// first point on.
func (a *LasersAnswer) lit(yield func(Voxel, uint64) bool) {
	for x := range a.xy {
		for i, on := range &a.xy[x] {
			for ; on != 0; on &= on - 1 {
				y := 64*i + bits.TrailingZeros64(on)
				for k, word := range &a.xz[x] {
					if word &= a.yz[y][k]; word != 0 && !yield(Voxel{uint16(x), uint16(y), uint16(64 * k)}, word) {
						return
					}
				}
			}
		}
	}
}

// Ghosts yields the ghosts by X, then Y, then Z, without storing them.
func (a *LasersAnswer) Ghosts() iter.Seq[Voxel] {
	return func(yield func(Voxel) bool) {
		if a == nil {
			return
		}
		wanted := a.wanted
		for first, lit := range a.lit {
			for ; lit != 0; lit &= lit - 1 {
				p := Voxel{first.X, first.Y, first.Z + uint16(bits.TrailingZeros64(lit))}
				if len(wanted) > 0 && wanted[0] == p.rank() {
					wanted = wanted[1:]
				} else if !yield(p) {
					return
				}
			}
		}
	}
}
