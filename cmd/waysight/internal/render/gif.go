package render

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"math"

	"github.com/waysight/waysight/internal/lattice"
)

// The encoder needs all frames at once, at a byte a pixel, so these bound the
// memory as well as the file.
const (
	mostFrames      = 1000
	mostFramePixels = 1 << 27 // of all together
	framesPerTick   = 6       // at most
)

// GIF writes the scene as a GIF picture, in which any agents move. A long plan
// has fewer frames a tick, and then frames that are several ticks apart.
func GIF(w io.Writer, s *Scene) error {
	p, err := newPicture(s, inGIF)
	if err != nil {
		return err
	}
	f := newFilm(p)
	movie := gif.GIF{Config: image.Config{ColorModel: f.palette.colors, Width: p.size.X, Height: p.size.Y}}
	add := func(frame *image.Paletted, seconds float64) {
		if frame != nil {
			movie.Image, movie.Delay = append(movie.Image, frame), append(movie.Delay, 0)
			movie.Disposal = append(movie.Disposal, gif.DisposalNone)
		}
		movie.Delay[len(movie.Delay)-1] += int(math.Round(100 * seconds))
	}
	add(f.shoot(0), restAtEither)
	makespan := p.makespan()
	frames, ticks := frameRate(makespan, min(mostFrames, mostFramePixels/(p.size.X*p.size.Y)))
	for i := range ceilDiv(makespan*frames, ticks) {
		add(f.shoot(float64((i+1)*ticks)/float64(frames)), secondsPerTick(makespan)*float64(ticks)/float64(frames))
	}
	add(nil, restAtEither)
	return gif.EncodeAll(w, &movie)
}

// frameRate returns how many frames go to how many ticks. One of the two is 1.
func frameRate(makespan, room int) (frames, ticks int) {
	room = max(room, 1)
	if makespan > room {
		return 1, ceilDiv(makespan, room)
	}
	return min(framesPerTick, room/max(makespan, 1)), 1
}

// A film paints the agents on the still picture, frame by frame.
type film struct {
	*picture
	palette *gifPalette
	sprites map[look]*image.RGBA

	still, frame, before *image.Paletted // before is what the frames so far add up to
}

func newFilm(p *picture) *film {
	still := p.raster()
	f := &film{picture: p, palette: newGIFPalette(still, agentColors[:min(len(p.Agents), len(agentColors))]), sprites: map[look]*image.RGBA{}}
	f.still, f.frame, f.before = f.palette.convert(still), f.palette.blank(still.Rect), f.palette.blank(still.Rect)
	return f
}

// shoot returns what has changed by a time in ticks, or nil if nothing has.
func (f *film) shoot(time float64) *image.Paletted {
	f.frame, f.before = f.before, f.frame
	copy(f.frame.Pix, f.still.Pix)
	for i, a := range f.Agents {
		l, pose := f.lookOf(i), f.poseAt(a, time)
		if pose.scale < 1 {
			l.size, l.letter = math.Round(l.size*pose.scale), ""
		}
		if l.size > 0 {
			f.stamp(f.sprite(l), pose.at)
		}
	}
	return f.changes()
}

// sprite returns an agent in the middle of a clear square.
func (f *film) sprite(l look) *image.RGBA {
	if f.sprites[l] == nil {
		side := int(math.Ceil(l.size))
		c := &rasterCanvas{img: image.NewRGBA(image.Rect(0, 0, side, side)), face: f.face}
		f.paintAgent(c, vecOf(c.img.Rect.Max).times(0.5), l)
		f.sprites[l] = c.img
	}
	return f.sprites[l]
}

func (f *film) stamp(sprite *image.RGBA, centre vec) {
	v := centre.minus(vecOf(sprite.Rect.Max).times(0.5))
	corner := image.Pt(int(math.Round(v.x)), int(math.Round(v.y)))
	for at := range lattice.Points(sprite.Rect.Add(corner).Intersect(f.frame.Rect)) {
		if paint := sprite.RGBAAt(at.X-corner.X, at.Y-corner.Y); paint.A > 0 {
			pixel := &f.frame.Pix[f.frame.PixOffset(at.X, at.Y)]
			*pixel = f.palette.over(paint, *pixel)
		}
	}
}

// changes returns the least rectangle of the frame that holds all that differs from
// the one before. The rest of it is clear, which takes almost no room in the file.
func (f *film) changes() *image.Paletted {
	var area image.Rectangle
	for y := range f.frame.Rect.Dy() {
		now, before := f.frame.Pix[y*f.frame.Stride:][:f.frame.Stride], f.before.Pix[y*f.frame.Stride:][:f.frame.Stride]
		if bytes.Equal(now, before) {
			continue
		}
		left, right := 0, len(now)
		for now[left] == before[left] {
			left++
		}
		for now[right-1] == before[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return nil
	}
	changed := f.palette.blank(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, first := changed.Pix[changed.PixOffset(area.Min.X, y):], f.frame.PixOffset(area.Min.X, y)
		for x, now := range f.frame.Pix[first:][:area.Dx()] {
			if now != f.before.Pix[first+x] {
				row[x] = now
			}
		}
	}
	return changed
}
