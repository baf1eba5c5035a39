// Warehouse keeps robots on an endless stream of tasks, and reports how many they
// get done. A task is to fetch an item from a shelf and bring it to a packing station.
package main

import (
	"flag"
	"fmt"
	"image"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

const (
	lateness    = 0.02 // the chance that a robot misses a tick
	reportEvery = 200  // ticks
)

type warehouse struct {
	crowd           *crowd.Crowd
	robots          []*robot
	slots, stations []image.Point // the cells beside a shelf, and along the two ends
	rng             *rand.Rand
}

type robot struct {
	*crowd.Member
	loaded bool
}

func main() {
	robots := flag.Int("robots", 200, "how many robots there are")
	ticks := flag.Uint("ticks", 1000, "how long they work; 0 is for ever")
	flag.Parse()
	w, err := newWarehouse(*robots)
	if err == nil {
		err = w.work(os.Stdout, *ticks)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// floorplan has 10 rows of 6 shelves, with aisles two cells wide.
func floorplan() []string {
	shelves := "......" + strings.Repeat("########..", 6) + "...."
	aisle := strings.Repeat(".", len(shelves))
	return append(slices.Repeat([]string{aisle, aisle, shelves, shelves}, 10), aisle, aisle)
}

func newWarehouse(robots int) (*warehouse, error) {
	m, err := grid.FromRows(floorplan())
	if err != nil {
		return nil, err
	}
	router, err := route.New(m, route.Rules{})
	if err != nil {
		return nil, err
	}
	w := &warehouse{rng: rand.New(rand.NewPCG(1, 2))}
	if w.crowd, err = crowd.New(router); err != nil {
		return nil, err
	}
	w.survey(m)
	if robots < 1 || robots > len(w.slots) {
		return nil, fmt.Errorf("there is room for 1 to %d robots, not %d", len(w.slots), robots)
	}
	for _, i := range w.rng.Perm(len(w.slots))[:robots] {
		r := new(robot)
		if r.Member, err = w.crowd.Add(w.slots[i]); err != nil {
			return nil, err
		}
		if err := w.send(r); err != nil {
			return nil, err
		}
		w.robots = append(w.robots, r)
	}
	return w, nil
}

func (w *warehouse) survey(m *grid.Map) {
	shelf := func(x, y int) bool { return m.At(image.Pt(x, y)).Blocked }
	for y := 1; y < m.Height()-1; y++ {
		w.stations = append(w.stations, image.Pt(0, y), image.Pt(m.Width()-1, y))
		for x := range m.Width() {
			if !shelf(x, y) && (shelf(x, y-1) || shelf(x, y+1)) {
				w.slots = append(w.slots, image.Pt(x, y))
			}
		}
	}
}

// send gives a robot its next goal. Others may have the same: they take turns.
func (w *warehouse) send(r *robot) error {
	places := w.slots
	if r.loaded {
		places = w.stations
	}
	return r.SetGoal(places[w.rng.IntN(len(places))])
}

// tick moves every robot one step, and returns how many delivered an item.
func (w *warehouse) tick() (delivered int, err error) {
	for _, r := range w.robots {
		if w.rng.Float64() < lateness {
			r.Hold() // the others go round it, or wait
		}
	}
	if err := w.crowd.Tick(); err != nil {
		return 0, err
	}
	for _, r := range w.robots {
		if !r.Arrived() {
			continue
		}
		if r.loaded {
			delivered++
		}
		r.loaded = !r.loaded
		if err := w.send(r); err != nil {
			return 0, err
		}
	}
	return delivered, nil
}

func (w *warehouse) work(out io.Writer, ticks uint) error {
	done := 0
	for now := uint(1); now <= ticks || ticks == 0; now++ {
		delivered, err := w.tick()
		if err != nil {
			return err
		}
		if done += delivered; now%reportEvery == 0 || now == ticks {
			fmt.Fprintf(out, "tick %d: %d tasks done, %.2f a tick\n", now, done, float64(done)/float64(now))
		}
	}
	return nil
}
