package puzzle_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/waysight/waysight/puzzle"
)

// atSizes times reading and solving, at sizes that differ tenfold in input.
func atSizes(b *testing.B, name string, sizes [2]int, input func(rng *rand.Rand, size int) string, solve func(input *strings.Reader)) {
	for _, size := range sizes {
		b.Run(fmt.Sprintf(name, size), func(b *testing.B) {
			text := input(rand.New(rand.NewPCG(1, 1)), size)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				solve(strings.NewReader(text))
			}
		})
	}
}

func BenchmarkLess(b *testing.B) {
	atSizes(b, "side=%d", [2]int{632, 2000}, func(rng *rand.Rand, n int) string {
		return lessJSON(n, randomWalls(rng, n, 3), randomWalls(rng, n, 3))
	}, func(input *strings.Reader) {
		must(puzzle.Less(b.Context(), must(puzzle.ReadLess(input))[0]))
	})
}

func BenchmarkRooks(b *testing.B) {
	atSizes(b, "side=%d", [2]int{1265, 4000}, func(rng *rand.Rand, n int) string {
		return strings.Join(randomRows(rng, n, n, "X"+strings.Repeat(".", 2*n)), "\n")
	}, func(input *strings.Reader) {
		must(puzzle.Rooks(b.Context(), must(puzzle.ReadRooks(input))))
	})
}

func BenchmarkHill(b *testing.B) {
	atSizes(b, "side=%d", [2]int{1265, 4000}, func(rng *rand.Rand, n int) string {
		return strings.Join(randomRows(rng, n, n, "123456789"), "\n")
	}, func(input *strings.Reader) {
		rows := must(puzzle.ReadHill(input))
		must(puzzle.Hill(b.Context(), rows, image.Point{}, image.Pt(len(rows)-1, len(rows)-1)))
	})
}

func BenchmarkLasers(b *testing.B) {
	atSizes(b, "points=%d", [2]int{100_000, 1_000_000}, func(rng *rand.Rand, n int) string {
		var text strings.Builder
		for range n {
			fmt.Fprintf(&text, "%d,%d,%d\n", rng.IntN(1024), rng.IntN(1024), rng.IntN(1024))
		}
		return text.String()
	}, func(input *strings.Reader) {
		must(puzzle.Lasers(must(puzzle.ReadLasers(input))))
	})
}

func BenchmarkSets(b *testing.B) {
	sizes := [2]int{1_000_000, 10_000_000}
	solve := func(input *strings.Reader) {
		first, second, _ := puzzle.ReadSets(input)
		must(puzzle.Sets(first, second))
	}
	atSizes(b, "deep/bytes=%d", sizes, func(_ *rand.Rand, n int) string { return nested(n/2) + "\n{}" }, solve)
	atSizes(b, "wide/bytes=%d", sizes, func(rng *rand.Rand, n int) string {
		var text strings.Builder
		for range 2 {
			text.WriteString("{")
			for end := text.Len() + n/2; text.Len() < end; {
				fmt.Fprintf(&text, "{%x,{%x,%x}},", rng.IntN(n), rng.IntN(n), rng.IntN(n))
			}
			text.WriteString("a}\n")
		}
		return text.String()
	}, solve)
}
