package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/lattice"
	"github.com/waysight/waysight/internal/testkit/maptest"
)

func walker(path ...image.Point) Agent { return Agent{path, path[len(path)-1]} }

// passing has two agents change places in a corridor with a niche.
func passing() *Scene {
	return &Scene{Map: must(grid.FromRows([]string{"....", "#.##"})), Agents: []Agent{
		walker([]image.Point{{0, 0}, {1, 0}, {1, 1}, {1, 0}, {2, 0}, {3, 0}}...),
		walker([]image.Point{{3, 0}, {2, 0}, {1, 0}, {0, 0}}...),
	}}
}

// houseGuests has one agent that takes three links, and one that waits and turns.
func houseGuests(l grid.Layout) *Scene {
	s := house(l)
	var path []image.Point
	for _, p := range []image.Point{{0, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 1}, {3, 1}, {3, 2}} {
		path = append(path, p.Add(s.Map.Floors()[2].Bounds.Min))
	}
	return &Scene{Map: s.Map, Agents: []Agent{walker(s.Path...), walker(path...)}}
}

// marching has an agent in each row, who all walk east.
func marching(agents, ticks int) *Scene {
	s := &Scene{Map: must(grid.New(ticks+1, agents))}
	for y := range agents {
		s.Agents = append(s.Agents, walker(slices.Collect(lattice.Points(image.Rect(0, y, ticks+1, y+1)))...))
	}
	return s
}

func TestTicksHoldEveryAgentToTheEnd(t *testing.T) {
	var text strings.Builder
	must(0, Ticks(&text, passing()))
	want := "0:(0,0),(3,0),\n1:(1,0),(2,0),\n2:(1,1),(1,0),\n3:(1,0),(0,0),\n4:(2,0),(0,0),\n5:(3,0),(0,0),\n"
	if diff := cmp.Diff(want, text.String()); diff != "" {
		t.Error(diff)
	}
}

func TestTerminalShowsStartsAndGoals(t *testing.T) {
	checkDrawing(t, 0, passing(), `
aB· · bA
██· ████
a to b: starts  A to B: their goals  · floor  █ rock
`)
	if got := drawn(t, Terminal{}, marching(27, 2)); !strings.HasPrefix(got, strings.Repeat("S · G\n", 27)+"S start  G goal") {
		t.Errorf("with more agents than letters:\n%s", got)
	}
	far := &Scene{Map: must(grid.New(900, 900)), Agents: []Agent{{[]image.Point{{500, 500}}, image.Pt(502, 500)}}}
	if got := drawn(t, Terminal{}, far); !strings.Contains(got, "a · A") || !strings.Contains(got, "Cropped to 497,497 through 505,503") {
		t.Errorf("on a large map:\n%s", got)
	}
}

type smil struct {
	Type     string `xml:"type,attr"`
	Duration string `xml:"dur,attr"`
	Times    string `xml:"keyTimes,attr"`
	Values   string `xml:"values,attr"`
}

func numbers(text string) (list []float64) {
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == ' ' || r == 's' }) {
		list = append(list, must(strconv.ParseFloat(field, 64)))
	}
	return list
}

// at does what a browser does. A scale has only an x.
func (a smil) at(t *testing.T, seconds float64) vec {
	times, values := numbers(a.Times), strings.Split(a.Values, ";")
	if len(times) != len(values) || !slices.IsSorted(times) || times[0] != 0 || times[len(times)-1] != 1 {
		t.Fatalf("a browser would ignore %v", a)
	}
	value := func(i int) vec {
		v := append(numbers(values[i]), 0)
		return vec{v[0], v[1]}
	}
	now := seconds / numbers(a.Duration)[0]
	i, _ := slices.BinarySearch(times, now)
	return value(i-1).toward(value(i), (now-times[i-1])/(times[i]-times[i-1]))
}

func TestSVGMovesAgentsAsPlanned(t *testing.T) {
	for _, s := range []*Scene{passing(), houseGuests(grid.Square), houseGuests(grid.HexOddR), houseGuests(grid.HexEvenQ), marching(2, 700)} {
		var text bytes.Buffer
		must(0, SVG(&text, s))
		var svg struct {
			Groups []struct {
				Animations []smil `xml:"animateTransform"`
			} `xml:"g"`
		}
		must(0, xml.Unmarshal(text.Bytes(), &svg))
		p := must(newPicture(s, inSVG))
		for i, g := range svg.Groups[len(svg.Groups)-len(s.Agents):] {
			for time := 0.0; time < float64(s.makespan()+1); time += 0.4 {
				seconds := restAtEither + time*secondsPerTick(s.makespan())
				got, want := pose{g.Animations[0].at(t, seconds), 1}, p.poseAt(s.Agents[i], time)
				if len(g.Animations) > 1 {
					got.scale = g.Animations[1].at(t, seconds).x
				}
				if got.at.minus(want.at).length() > 0.2+p.cell/20 || max(got.scale-want.scale, want.scale-got.scale) > 0.1 {
					t.Fatalf("%v: at %v agent %d is %v, want %v", s.Map.Layout(), time, i, got, want)
				}
			}
		}
	}
}

func TestAStraightRunHasTwoKeyframes(t *testing.T) {
	s := marching(1, 50)
	if frames := must(newPicture(s, inSVG)).appendKeyframes(nil, s.Agents[0]); len(frames) != 2 {
		t.Errorf("got %v", frames)
	}
}

func TestALinkIsAHop(t *testing.T) {
	s := houseGuests(grid.Square)
	p, a := must(newPicture(s, inSVG)), s.Agents[0]
	for time, want := range map[float64]pose{
		0.5:  {p.centre(a.Path[0]).toward(p.centre(a.Path[1]), 0.5), 1},
		1.25: {p.centre(a.Path[1]), 0.5},
		1.75: {p.centre(a.Path[2]), 0.5},
		9:    {p.centre(a.Goal), 1},
	} {
		if got := p.poseAt(a, time); got != want {
			t.Errorf("at %v: got %v, want %v", time, got, want)
		}
	}
}

func filmed(s *Scene) *gif.GIF {
	var file bytes.Buffer
	must(0, GIF(&file, s))
	return must(gif.DecodeAll(&file))
}

func TestGIFShowsEachTickAndLeavesNoTrail(t *testing.T) {
	for _, s := range []*Scene{passing(), houseGuests(grid.Square), houseGuests(grid.HexOddQ)} {
		p, movie := must(newPicture(s, inGIF)), filmed(s)
		if len(movie.Image) != 1+framesPerTick*s.makespan() || movie.LoopCount != 0 {
			t.Fatalf("%d frames, and a loop count of %d", len(movie.Image), movie.LoopCount)
		}
		screen := image.NewRGBA(movie.Image[0].Rect)
		for i, frame := range movie.Image {
			if draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over); i > 0 && frame.Rect == screen.Rect {
				t.Errorf("frame %d is the whole picture", i)
			}
			if i%framesPerTick != 0 {
				continue
			}
			for agent, a := range s.Agents {
				for _, cell := range a.Path {
					v := p.centre(cell).plus(vec{p.cell * 0.2, p.cell * 0.15}) // clear of letters and links
					if shown := rgbOf(screen.RGBAAt(int(v.x), int(v.y))) == agentColor(agent); shown != (cell == a.at(i/framesPerTick)) {
						t.Errorf("%v, frame %d: agent %d is shown on %v: %v", s.Map.Layout(), i, agent, cell, shown)
					}
				}
			}
		}
	}
}

func TestGIFOfAgentsThatStayIsOneFrame(t *testing.T) {
	s := &Scene{Map: maptest.Rows(grid.Square, "..."), Agents: []Agent{{[]image.Point{{0, 0}}, image.Pt(2, 0)}}}
	if movie := filmed(s); len(movie.Image) != 1 {
		t.Errorf("%d frames", len(movie.Image))
	}
}

func TestGIFOfALongPlanIsBounded(t *testing.T) {
	s := marching(1, 5000)
	movie := filmed(s)
	hundredths := 0
	for _, delay := range movie.Delay {
		hundredths += delay
	}
	if len(movie.Image) > 1+mostFrames || movie.Config.Width > inGIF.longestSide+2*margin || hundredths > 110*(longestPlay+2*restAtEither) {
		t.Errorf("%d frames, %d pixels wide, last %d hundredths of a second", len(movie.Image), movie.Config.Width, hundredths)
	}
	for _, c := range [][4]int{{0, 100, 6, 1}, {10, 100, 6, 1}, {40, 100, 2, 1}, {100, 100, 1, 1}, {101, 100, 1, 2}, {7, 0, 1, 7}} {
		if frames, ticks := frameRate(c[0], c[1]); frames != c[2] || ticks != c[3] {
			t.Errorf("%d ticks in room for %d frames: %d frames to %d ticks", c[0], c[1], frames, ticks)
		}
	}
}
