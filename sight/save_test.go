package sight_test

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"hash/crc32"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/sight"
)

// The sample stands for users' saved games, so it is never written anew.
func sample() []byte { return must(os.ReadFile("testdata/version1.view")) }

var sampleCells = []image.Point{{9, 1}, {10, 1}, {16, 2}, {19, 3}}

func load(data []byte) *sight.View {
	v := new(sight.View)
	check(v.UnmarshalBinary(data))
	return v
}

// sealed returns data with a checksum that fits it.
func sealed(data []byte) []byte {
	body := slices.Clone(data[:max(len(data)-4, 0)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestVersion1Opens(t *testing.T) {
	v := load(sample())
	check(v.Attach(must(grid.New(20, 5))))
	if got := slices.Collect(v.All()); !slices.Equal(got, sampleCells) || !bytes.Equal(must(v.MarshalBinary()), sample()) {
		t.Errorf("got %v, saved as %q", got, must(v.MarshalBinary()))
	}
}

func TestExploredMapMatchesASet(t *testing.T) {
	t.Parallel()
	onBothShapes(t, func(t *testing.T, layouts []grid.Layout) {
		rng := rand.New(rand.NewPCG(12, 12))
		var explored, v sight.View // shared, so that leftovers would show
		for range 150 {
			m := randomMap(rng, layouts, 1+rng.IntN(pick(rng, 20, 150, 700)), 1+rng.IntN(8), 0.3)
			s, want := must(sight.New(m)), map[image.Point]bool{}
			explored.Clear()
			for range 8 {
				check(s.Look(randomQuery(rng, m), &v))
				added := slices.Collect(v.All())
				switch rng.IntN(5) {
				case 0:
					check(explored.Merge(&v))
				case 1:
					check(explored.Merge(load(must(v.MarshalBinary()))))
				case 2:
					clear(want)
					check(explored.UnmarshalText(must(v.MarshalText())))
				case 3:
					added = nil
					check(explored.UnmarshalBinary(must(explored.MarshalBinary())))
				default:
					added = []image.Point{randomPoint(rng, m), randomPoint(rng, m)}
					check(errors.Join(explored.Attach(m), explored.Add(added...)))
				}
				for _, p := range added {
					want[p] = true
				}
				if got, set := draw(m, explored.Has), draw(m, func(p image.Point) bool { return want[p] }); got != set || explored.Len() != len(want) {
					t.Fatalf("got%s\nwant%s", got, set)
				}
			}
			var copied sight.View
			check(errors.Join(copied.Attach(m), copied.Add(slices.Collect(explored.All())...)))
			if !bytes.Equal(must(copied.MarshalBinary()), must(explored.MarshalBinary())) {
				t.Fatal("the same cells are saved differently")
			}
			check(explored.Merge(&v)) // which gives it the map
			checkWalls(t, m, &explored)
		}
	})
}

func TestViewsAreSavedInsideStructs(t *testing.T) {
	type game struct {
		Fog, Empty   sight.View
		Team, Absent *sight.View
	}
	saved := game{Fog: *load(sample()), Team: load(sample())}
	var fromJSON, fromGob game
	var stream bytes.Buffer
	check(json.Unmarshal(must(json.Marshal(saved)), &fromJSON))
	check(errors.Join(gob.NewEncoder(&stream).Encode(saved), gob.NewDecoder(&stream).Decode(&fromGob)))
	for name, g := range map[string]*game{"JSON": &fromJSON, "gob": &fromGob} {
		if !slices.Equal(slices.Collect(g.Fog.All()), sampleCells) || g.Team.Len() != len(sampleCells) || g.Empty.Len() > 0 || g.Absent != nil {
			t.Errorf("%s changes the views", name)
		}
	}
}

func TestDamagedViewsAreRefused(t *testing.T) {
	const version, width, left, right, bottom, rows = 15, 19, 27, 35, 39, 43
	with := func(at int, numbers ...uint32) []byte {
		data := sample()
		must(binary.Encode(data[at:], binary.LittleEndian, numbers))
		return sealed(data)
	}
	v := load(sample())
	refuse := func(data []byte, want string) {
		t.Helper()
		if err := v.UnmarshalBinary(data); !errors.Is(err, sight.ErrViewDamaged) || !strings.Contains(err.Error(), want) || v.Len() != len(sampleCells) {
			t.Errorf("%q: got %v and %d cells, want %q", data, err, v.Len(), want)
		}
	}
	refuse([]byte("{}"), "is no view")
	refuse(nil, "cut short")
	refuse(append(sample(), 0), "it has 54 bytes, and should have 53")
	refuse(with(version, 2), "its version is 2")
	refuse(with(width, 1<<20, 1<<20), "too large")
	refuse(with(width, 16384, 8192, 0, 0, 16384, 8192), "should have 16777263")
	refuse(with(left, 9), "rectangle")
	refuse(with(right, 21), "rectangle")
	refuse(with(bottom, 0), "rectangle")
	refuse(with(rows, 1<<12), "row 1 has a cell outside")
	for i := range sample() {
		changed := sample()
		changed[i] ^= 1
		refuse(changed, "")
		refuse(sample()[:i], "bytes")
	}
	if err := v.UnmarshalText([]byte("?")); !errors.Is(err, sight.ErrViewDamaged) {
		t.Errorf("bad base64: got %v", err)
	}
}

func TestExploredMapRefusesBadInput(t *testing.T) {
	m, s := twoRooms()
	var seen sight.View
	var none *sight.View
	check(s.Look(sight.Query{Radius: new(0.0)}, &seen))
	for _, c := range []struct {
		err  error
		want string
	}{
		{load(sample()).Attach(m), "the view is of a map of 20×5, and this one is 8×3"},
		{load(sample()).Merge(&seen), "one is 20×5, and the other 8×3"},
		{seen.Merge(load(sample())), "one is 8×3, and the other 20×5"},
		{load(sample()).Add(image.Pt(0, 0)), "call Attach"},
		{seen.Add(image.Pt(1, 1), image.Pt(8, 0)), "cell 8,0 is outside the map"},
		{seen.Attach(nil), "needs a map"},
		{seen.Attach(new(grid.Map)), "needs a map"},
		{none.Attach(m), "nil"},
		{none.Add(), "nil"},
		{none.UnmarshalBinary(sample()), "nil"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("got %v, want %q", c.err, c.want)
		}
	}
	if seen.Len() != 1 {
		t.Error("a call that failed changed the view")
	}
}

func FuzzUnmarshalView(f *testing.F) {
	f.Add(sample())
	f.Add(must(sight.View{}.MarshalBinary()))
	f.Fuzz(func(t *testing.T, data []byte) {
		var v sight.View
		// Without a checksum that fits, little would get past the header.
		if err := v.UnmarshalBinary(sealed(data)); err != nil {
			if !errors.Is(err, sight.ErrViewDamaged) {
				t.Fatal(err)
			}
			return
		}
		got, again := slices.Collect(v.All()), load(must(v.MarshalBinary()))
		if slices.ContainsFunc(got, func(p image.Point) bool { return !v.Has(p) }) || !slices.Equal(got, slices.Collect(again.All())) {
			t.Fatalf("%v does not survive saving", got)
		}
	})
}
