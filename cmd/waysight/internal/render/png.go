package render

import (
	"image"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// PNG writes the scene as a PNG picture.
func PNG(w io.Writer, s *Scene) error {
	p, err := newPicture(s, inPNG)
	if err != nil {
		return err
	}
	return png.Encode(w, p.raster())
}

func (p *picture) raster() *image.RGBA {
	c := &rasterCanvas{img: image.NewRGBA(image.Rectangle{Max: p.size}), face: p.face}
	draw.Draw(c.img, c.img.Rect, image.NewUniform(white.rgba()), image.Point{}, draw.Src)
	p.paint(c)
	return c.img
}

func newFace() (font.Face, error) {
	f, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(f, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

type rasterCanvas struct {
	img    *image.RGBA
	face   font.Face
	shapes vector.Rasterizer
}

func (c *rasterCanvas) cells(img *image.RGBA, origin vec, pixelSize int) {
	area := image.Rectangle{Max: img.Rect.Max.Mul(pixelSize)}.Add(image.Pt(int(origin.x), int(origin.y)))
	draw.NearestNeighbor.Scale(c.img, area, img, img.Rect, draw.Src, nil)
}

func (c *rasterCanvas) lines(lines [][]vec, width float64, color rgb) {
	c.fill(lines, width, color, func(line []vec, outline func([]vec)) {
		var corners []vec
		for i := min(1, len(line)-1); i < len(line); i++ {
			corners = appendCapsule(corners[:0], line[max(i-1, 0)], line[i], width/2)
			outline(corners)
		}
	})
}

func (c *rasterCanvas) polygons(polygons [][]vec, color rgb) {
	c.fill(polygons, 0, color, func(polygon []vec, outline func([]vec)) { outline(polygon) })
}

// fill paints, in one pass, the outlines that trace gives for each shape. They
// lie within margin of the shape's points.
func (c *rasterCanvas) fill(shapes [][]vec, margin float64, color rgb, trace func(shape []vec, outline func([]vec))) {
	var area image.Rectangle
	for _, shape := range shapes {
		for _, v := range shape {
			area = area.Union(image.Rect(int(v.x-margin)-1, int(v.y-margin)-1, int(v.x+margin)+2, int(v.y+margin)+2))
		}
	}
	if area = area.Intersect(c.img.Rect); area.Empty() {
		return
	}
	c.shapes.Reset(area.Dx(), area.Dy())
	outline := func(corners []vec) {
		pen := c.shapes.MoveTo
		for _, v := range corners {
			v = v.minus(vecOf(area.Min))
			pen(float32(v.x), float32(v.y))
			pen = c.shapes.LineTo
		}
		c.shapes.ClosePath()
	}
	for _, shape := range shapes {
		trace(shape, outline)
	}
	c.shapes.Draw(c.img, area, image.NewUniform(color.rgba()), image.Point{})
}

// appendCapsule appends the outline of all that is within radius of a segment.
func appendCapsule(corners []vec, from, to vec, radius float64) []vec {
	ahead := to.minus(from).unit().times(radius)
	facets := 2 + int(radius*1.5)
	for _, end := range [...]vec{to, from} {
		for i := range facets + 1 {
			sin, cos := math.Sincos(math.Pi * float64(i) / float64(facets))
			corners = append(corners, end.plus(ahead.times(sin)).minus(ahead.turned().times(cos)))
		}
		ahead = ahead.times(-1)
	}
	return corners
}

func (c *rasterCanvas) text(at vec, s string, color rgb) {
	pen := font.Drawer{Dst: c.img, Src: image.NewUniform(color.rgba()), Face: c.face, Dot: fixed.P(int(at.x), int(at.y))}
	pen.DrawString(s)
}
