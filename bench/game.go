package main

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// game is a map, a unit and its queries.
type game struct {
	m       *grid.Map
	rules   route.Rules
	queries []route.Query
	random  *rand.Rand
	router  *route.Router // made for the first contender
}

func newGame(l level, moves route.Moves) *game {
	g := &game{m: l.m.Clone(), rules: route.Rules{Moves: moves}, random: rand.New(rand.NewPCG(3, 3))}
	for _, q := range l.queries {
		g.queries = append(g.queries, route.Query{From: q.From, To: []image.Point{q.To}})
	}
	return g
}

var (
	mud  = grid.Terrain{Name: "mud", Cost: 3}
	road = grid.Terrain{Name: "road", Cost: 0.5}
)

func (g *game) each(change func(q *route.Query)) {
	for i := range g.queries {
		change(&g.queries[i])
	}
}

func square(centre image.Point, side int) image.Rectangle {
	return image.Rect(0, 0, side, side).Add(centre).Sub(image.Pt(side/2, side/2))
}

// floor returns a random cell that is not blocked.
func (g *game) floor() image.Point {
	for {
		if p := image.Pt(g.random.IntN(g.m.Width()), g.random.IntN(g.m.Height())); !g.m.At(p).Blocked {
			return p
		}
	}
}

func (g *game) floorIn(r image.Rectangle) (cells []image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if p := image.Pt(x, y); !g.m.At(p).Blocked {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

func (g *game) floorInDisc(centre image.Point, radius int) []image.Point {
	return slices.DeleteFunc(g.floorIn(square(centre, 2*radius+1)), func(p image.Point) bool {
		v := p.Sub(centre)
		return v.X*v.X+v.Y*v.Y > radius*radius
	})
}

func (g *game) paint(r image.Rectangle, t grid.Terrain) {
	for _, p := range g.floorIn(r) {
		check(g.m.Set(p, t))
	}
}

// drop turns n random cells of floor to rock.
func (g *game) drop(n int) {
	for range n {
		g.paint(square(g.floor(), 1), grid.Rock)
	}
}

// build puts up n straight walls, each along up to 8 cells of floor.
func (g *game) build(n int, wall grid.Wall) {
	for range n {
		p, side := g.floor(), grid.Dir(g.random.IntN(4))
		for i := 0; i < 8 && !g.m.At(p).Blocked; i, p = i+1, p.Add((side + 1).Step()) {
			check(g.m.SetWall(p, side, wall))
		}
	}
}

// contender puts all of g's queries to an algorithm.
func (g *game) contender(name string, algorithm route.Algorithm) contender {
	if g.router == nil {
		g.router = must(route.New(g.m, g.rules))
	}
	r, p, all := g.router, new(route.Path), g.queries
	ask := func(queries []route.Query) (sum float64) {
		for _, q := range queries {
			q.Algorithm = algorithm
			sum += costOf(r, q, p)
		}
		return sum
	}
	ask(all[:min(len(all), 10)]) // so that it has its memory
	return timed(name, func() float64 { return ask(all) })
}

// costOf returns what a query's path costs, or 0 if it has none.
func costOf(r *route.Router, q route.Query, p *route.Path) float64 {
	if err := r.Search(context.Background(), q, p); !errors.Is(err, route.ErrNoPath) {
		check(err)
	}
	return p.Cost()
}
