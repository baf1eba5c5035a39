package route_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"io"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

func indexBytes(r *route.Router) []byte {
	var file bytes.Buffer
	must(must(r.BuildIndex(context.Background(), route.IndexOptions{})).WriteTo(&file))
	return file.Bytes()
}

// indexedRouter returns a Router whose index has been through a file.
func (w *world) indexedRouter() *route.Router {
	r := w.Router()
	check(r.UseIndex(must(route.ReadIndex(bytes.NewReader(indexBytes(w.Router()))))))
	return r
}

func labelWorld(r *rand.Rand, width, height int) *world {
	w := plainWorld(r, width, height)
	w.Rules.Moves = route.EightWay
	return w
}

func TestIndexAgreesWithTheReferenceUnderEveryRule(t *testing.T) {
	forEachSeed(t, 600, func(t *testing.T, r *rand.Rand) {
		w := anyWorld(r, 14)
		w.Rules.StepCost, w.Rules.MinStepCost = nil, 0
		router := w.indexedRouter()
		for range 3 {
			w.verify(t, router, w.query())
		}
	})
}

func TestLabelsAgreeWithTheReferenceOnEveryGoal(t *testing.T) {
	forEachSeed(t, 150, func(t *testing.T, r *rand.Rand) {
		size := pick(r, image.Pt(8, 8), image.Pt(16, 16), image.Pt(24, 20), image.Pt(150, 6), image.Pt(6, 150))
		w := labelWorld(r, size.X, size.Y)
		w.Rules.Size = pick(r, 1, 1, 1, 2)
		router, p := w.scatter().indexedRouter(), new(route.Path)
		for range 2 {
			from := w.Foothold()
			for goal, cost := range w.Unit(nil).CostsFrom(from) {
				q := route.Query{From: from, To: []image.Point{goal}, CostOnly: (goal.X+goal.Y)%3 != 0}
				v := verdict{unit: w.Unit(nil), query: q, cost: cost}
				if fault := v.fault(p, router.Search(t.Context(), q, p)); fault != nil || p.Algorithm() != route.Indexed {
					t.Fatalf("%v by %v\n%+v\n%v", fault, p.Algorithm(), q, w)
				}
			}
		}
	})
}

func TestEveryBudgetIsKeptAndGivesTheSameCosts(t *testing.T) {
	w := labelWorld(rand.New(rand.NewPCG(1, 2)), 60, 50)
	w.Rock, w.Walls = 0.004, 0.004
	plain, methods := w.scatter().Router(), []string{}
	for budget := int64(300_000); ; budget = budget * 4 / 5 {
		r := w.Router()
		ix, err := r.BuildIndex(t.Context(), route.IndexOptions{MaxBytes: budget})
		if err != nil {
			break
		}
		if ix.Size() > budget {
			t.Errorf("%s take %d bytes of %d", ix.Method(), ix.Size(), budget)
		}
		methods = append(methods, ix.Method())
		for range 200 {
			from, to := w.Foothold(), w.Foothold()
			got, want := must(r.Find(from, to)), must(plain.Find(from, to))
			if got.Cost() != want.Cost() || !near(w.Unit(nil).PathCost(got.Cells()), want.Cost()) {
				t.Fatalf("with %d bytes, %v costs %v, want %v", budget, got.Cells(), got.Cost(), want.Cost())
			}
		}
	}
	if got := slices.Compact(methods); !slices.Equal(got, []string{"hub labels", "landmarks"}) {
		t.Errorf("as the budget fell the methods were %q", got)
	}
}

// Distances here overflow the 32 bits of a label and of a landmark's level.
func TestIndexOnAVeryLongWay(t *testing.T) {
	const width, laps = 1000, 800
	m := must(grid.New(width, 2*laps+1))
	for lap := range laps {
		for x := range width - 1 {
			check(m.Set(image.Pt(x+lap%2, 2*lap+1), grid.Rock))
		}
	}
	r := must(route.New(m, route.Rules{Moves: route.EightWay}))
	must(r.BuildIndex(t.Context(), route.IndexOptions{MaxBytes: 15_000_000}))
	if got := must(r.Find(image.Pt(0, 0), image.Pt(0, 2*laps))).Cost(); got != laps*(width+1) {
		t.Errorf("the way costs %v", got)
	}
}

func TestIndexIsTheSameWhateverTheCoresAndPastEdits(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 3))
		w := pick(r, labelWorld(r, 60, 50).scatter(), anyWorld(r, 40))
		w.Rules.StepCost, w.Rules.MinStepCost = nil, 0
		edited := w.Router()
		for range 50 {
			w.Edit()
		}
		runtime.GOMAXPROCS(1)
		one := indexBytes(w.Router())
		runtime.GOMAXPROCS(5)
		if !bytes.Equal(one, indexBytes(edited)) {
			t.Fatalf("the files differ for\n%v", w)
		}
	}
}

func TestEditEndsTheUseOfAnIndex(t *testing.T) {
	m := must(grid.FromRows([]string{".#.", ".#.", "..."}))
	r := must(route.New(m, route.Rules{Moves: route.EightWay}))
	ix := must(r.BuildIndex(t.Context(), route.IndexOptions{}))
	if !r.Indexed() {
		t.Fatal("the Router does not use the index that it built")
	}
	check(m.Set(image.Pt(1, 0), grid.Floor))
	if cost := must(r.Find(image.Pt(0, 0), image.Pt(2, 0))).Cost(); r.Indexed() || cost != 2 {
		t.Errorf("after an edit, Indexed is %v and the cost is %v", r.Indexed(), cost)
	}
	if err := r.UseIndex(ix); !errors.Is(err, route.ErrIndexMismatch) {
		t.Errorf("a stale index gives %v", err)
	}
	check(m.Set(image.Pt(1, 0), grid.Rock))
	if err := r.UseIndex(ix); err != nil || !r.Indexed() {
		t.Errorf("with the edit undone, the index gives %v", err)
	}
}

func TestIndexForOtherRulesIsRefused(t *testing.T) {
	m := must(grid.FromRows([]string{".#.", ".2.", "..."}))
	ix := must(must(route.New(m, route.Rules{})).BuildIndex(t.Context(), route.IndexOptions{}))
	for _, rules := range []route.Rules{
		{Moves: route.EightWay}, {Corners: route.Cut}, {JumpCost: new(0.0)}, {TurnCost: 1}, {Size: 2},
		{Terrain: map[string]float64{"2": 3}}, {Terrain: map[string]float64{"2": route.Blocked}},
	} {
		if err := must(route.New(m, rules)).UseIndex(ix); !errors.Is(err, route.ErrIndexMismatch) {
			t.Errorf("%+v gives %v", rules, err)
		}
	}
	sloped := must(route.New(m, route.Rules{MinStepCost: 1, StepCost: func(_, _ image.Point) float64 { return 1 }}))
	_, err := sloped.BuildIndex(t.Context(), route.IndexOptions{})
	wantError(t, err, "step-cost function cannot be indexed")
	wantError(t, sloped.UseIndex(ix), "step-cost function cannot be indexed")
}

func TestBuildShowsProgressAndCanBeCancelled(t *testing.T) {
	for _, moves := range []route.Moves{route.FourWay, route.EightWay} {
		w := labelWorld(rand.New(rand.NewPCG(4, 4)), 60, 60)
		w.Rock, w.Rules.Moves = 0.1, moves
		var seen []float64
		must(w.scatter().Router().BuildIndex(t.Context(), route.IndexOptions{Progress: func(f float64) { seen = append(seen, f) }}))
		if len(seen) < 2 || !slices.IsSorted(seen) || seen[0] < 0 || seen[len(seen)-1] != 1 {
			t.Errorf("progress went %v", seen)
		}
		ctx, cancel := context.WithCancel(t.Context())
		r := w.Router()
		if _, err := r.BuildIndex(ctx, route.IndexOptions{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) || r.Indexed() {
			t.Errorf("a cancelled build gives %v", err)
		}
		cancel()
	}
}

var fuzzRules = []route.Rules{{Moves: route.EightWay}, {}, {Moves: route.EightWay, Corners: route.Cut}, {TurnCost: 1}}

func fuzzMap() *grid.Map {
	return must(grid.FromRows([]string{"....#.", ".#....", "..#.#.", "#....."}))
}

func TestAnyDamageIsNoticed(t *testing.T) {
	for _, rules := range fuzzRules[:2] {
		file := indexBytes(must(route.New(fuzzMap(), rules)))
		for i := range file {
			flipped := slices.Clone(file)
			flipped[i] ^= 1 << (i % 8)
			for _, damaged := range [][]byte{flipped, file[:i], append(slices.Clone(file), 0)} {
				for _, r := range []io.Reader{bytes.NewReader(damaged), bufio.NewReader(bytes.NewReader(damaged))} {
					if _, err := route.ReadIndex(r); !errors.Is(err, route.ErrIndexDamaged) {
						t.Fatalf("damage at byte %d of a %T gives %v", i, r, err)
					}
				}
			}
		}
	}
}

func TestIndexFromAStream(t *testing.T) {
	file, endless := indexBytes(must(route.New(fuzzMap(), fuzzRules[0]))), rand.NewChaCha8([32]byte{})
	if ix, err := route.ReadIndex(iotest.OneByteReader(bytes.NewReader(file))); err != nil || ix.Size() != int64(len(file)) {
		t.Errorf("got %d bytes and %v", ix.Size(), err)
	}
	if _, err := route.ReadIndex(io.MultiReader(bytes.NewReader(file), endless)); !errors.Is(err, route.ErrIndexDamaged) {
		t.Errorf("an endless stream gives %v", err)
	}
	const sizeAt = 20
	binary.LittleEndian.PutUint64(file[sizeAt:], 4<<30)
	if _, err := route.ReadIndex(io.MultiReader(bytes.NewReader(file), endless)); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("an endless stream that claims 4 GiB gives %v", err)
	}
}

func TestSaveAndLoad(t *testing.T) {
	r, name := must(route.New(fuzzMap(), fuzzRules[0])), filepath.Join(t.TempDir(), "index")
	ix := must(r.BuildIndex(t.Context(), route.IndexOptions{}))
	check(ix.Save(name))
	loaded := must(route.LoadIndex(name))
	if err := r.UseIndex(loaded); err != nil || loaded.Size() != ix.Size() {
		t.Errorf("got %v and %d bytes, want %d", err, loaded.Size(), ix.Size())
	}
}

// The checksum is mended, or the fuzzer would never get past it. A file forged
// like that may give wrong answers, but must not crash or hang.
func FuzzReadIndex(f *testing.F) {
	for _, rules := range fuzzRules {
		f.Add(indexBytes(must(route.New(fuzzMap(), rules))))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if n := len(file) - 4; n > 0 {
			file = binary.LittleEndian.AppendUint32(file[:n:n], crc32.Checksum(file[:n], crc32.MakeTable(crc32.Castagnoli)))
		}
		ix, err := route.ReadIndex(bytes.NewReader(file))
		if err != nil {
			if !errors.Is(err, route.ErrIndexDamaged) {
				t.Fatal(err)
			}
			return
		}
		for _, rules := range fuzzRules {
			r := must(route.New(fuzzMap(), rules))
			for i := 0; i < 24*24 && (r.Indexed() || r.UseIndex(ix) == nil); i += 5 {
				from, to := image.Pt(i%6, i/6%4), image.Pt(i/24%6, i/144)
				if p, err := r.Find(from, to); err == nil && p.Cells()[p.Len()-1] != to {
					t.Fatalf("the path to %v is %v", to, p.Cells())
				}
			}
		}
	})
}

func TestWideOpenMapIsNotScannedCellByCell(t *testing.T) {
	r := must(route.New(must(grid.New(1500, 1500)), route.Rules{Moves: route.EightWay}))
	if method := must(r.BuildIndex(t.Context(), route.IndexOptions{MaxBytes: 10_000_000})).Method(); method != "landmarks" {
		t.Errorf("the index uses %s", method)
	}
}

// So long a map has its landmarks measured in coarser units than a step's.
func TestCoarseLandmarksNeverOvershoot(t *testing.T) {
	const width, height = 400_000, 6
	w := plainWorld(rand.New(rand.NewPCG(1, 1)), 1, 1)
	w.Map = must(grid.FromPalette(width, height, []grid.Terrain{{Name: "dear", Cost: 100}}, make([]uint8, width*height)))
	for range 250 {
		check(w.Map.Set(image.Pt(w.IntN(200), 1+w.IntN(height-1)), grid.Rock))
	}
	w.Rules = route.Rules{TurnCost: 0.01}
	r := w.Router()
	must(r.BuildIndex(t.Context(), route.IndexOptions{MaxBytes: 30e6}))
	var got, want route.Path
	for range 1000 {
		x := w.IntN(180)
		q := route.Query{From: image.Pt(x, w.IntN(height)), To: pts(x+w.IntN(10), w.IntN(height))}
		err := r.Search(t.Context(), q, &got)
		q.Algorithm = route.Dijkstra
		if wantErr := r.Search(t.Context(), q, &want); (err == nil) != (wantErr == nil) || got.Cost() != want.Cost() {
			t.Fatalf("got %v (%v), want %v (%v) for %+v", got.Cost(), err, want.Cost(), wantErr, q)
		}
	}
}
