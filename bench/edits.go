package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

func edits() {
	raceEdits("an edit and a short query", false)
	raceEdits("the same at any angle", true)
}

func raceEdits(title string, anyAngle bool) {
	const ops = 20000
	var t table
	for _, rock := range []int{0, 20} {
		for _, area := range []int{256, 4096} {
			column := fmt.Sprintf("%d%% rock, in one district", rock)
			if area > 256 {
				column = fmt.Sprintf("%d%% rock, anywhere", rock)
			}
			t.add(column, race(ops, editor(256, 256, rock, ops, anyAngle), editor(4096, area, rock, ops, anyAngle)))
		}
	}
	t.printRatios(title)
}

// editor drops a rock, asks for a path past it, and puts back what was there,
// at random places in the middle area×area cells of a map.
func editor(side, area, rockPercent, ops int, anyAngle bool) contender {
	random := rand.New(rand.NewPCG(2, 0))
	m := scattered(random, side, rockPercent)
	r, p := must(route.New(m, route.Rules{Moves: route.EightWay})), new(route.Path)
	offset := func(n int) image.Point { return image.Pt(random.IntN(n), random.IntN(n)) }
	type trial struct{ rock, from, to image.Point }
	var trials []trial
	for len(trials) < ops {
		at, half := offset(area-32).Add(image.Pt(1, 1).Mul((side-area)/2+16)), offset(21).Sub(image.Pt(10, 10))
		was := m.At(at)
		check(m.Set(at, grid.Rock))
		// The budget keeps out the queries that are not short, or have no answer.
		q := route.Query{From: at.Sub(half), To: []image.Point{at.Add(half)}, MaxExpanded: new(200), AnyAngle: anyAngle}
		if err := r.Search(context.Background(), q, p); err == nil {
			trials = append(trials, trial{at, q.From, q.To[0]})
		} else if !errors.Is(err, grid.ErrBlocked) && !errors.Is(err, route.ErrGaveUp) && !errors.Is(err, route.ErrNoPath) {
			check(err)
		}
		check(m.Set(at, was))
	}
	return timed(fmt.Sprintf("%d×%d", side, side), func() float64 {
		for _, t := range trials {
			was := m.At(t.rock)
			check(m.Set(t.rock, grid.Rock))
			check(r.Search(context.Background(), route.Query{From: t.from, To: []image.Point{t.to}, AnyAngle: anyAngle}, p))
			check(m.Set(t.rock, was))
		}
		return unchecked
	})
}
