package render

import (
	"bufio"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"math"
	"slices"
)

// SVG writes the scene as an SVG picture, in which any agents move.
func SVG(w io.Writer, s *Scene) error {
	p, err := newPicture(s, inSVG)
	if err != nil {
		return err
	}
	c := &svgCanvas{Writer: bufio.NewWriter(w)}
	fmt.Fprintf(c, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` stroke-linecap="round" stroke-linejoin="round" font-family="Go,Helvetica,Arial,sans-serif" font-size="%d">`+"\n",
		p.size.X, p.size.Y, fontSize)
	c.polygons([][]vec{box(vec{}, vecOf(p.size))}, white)
	p.paint(c)
	c.agents(p)
	fmt.Fprint(c, "</svg>\n")
	return c.Flush()
}

// svgCanvas leaves write errors to its writer, which keeps the first for Flush.
type svgCanvas struct {
	*bufio.Writer
	pixels int // of all the images so far
}

func (c *svgCanvas) cells(img *image.RGBA, origin vec, pixelSize int) {
	const mostRectangles = 1 << 16
	fmt.Fprintf(c, `<g transform="translate(%g %g) scale(%d)" shape-rendering="crispEdges">`+"\n", origin.x, origin.y, pixelSize)
	if c.pixels += img.Rect.Dx() * img.Rect.Dy(); c.pixels > mostRectangles {
		c.embed(img)
	} else {
		c.runs(img)
	}
	fmt.Fprint(c, "</g>\n")
}

func (c *svgCanvas) embed(img *image.RGBA) {
	fmt.Fprintf(c, `<image width="%d" height="%d" style="image-rendering:pixelated" href="data:image/png;base64,`, img.Rect.Dx(), img.Rect.Dy())
	encoder := base64.NewEncoder(base64.StdEncoding, c)
	_ = png.Encode(encoder, img)
	encoder.Close()
	fmt.Fprint(c, "\"/>\n")
}

// runs writes a path for each colour, with a rectangle for each run of pixels.
func (c *svgCanvas) runs(img *image.RGBA) {
	paths := map[rgb][]byte{}
	for y := range img.Rect.Dy() {
		for x, end := 0, 0; x < img.Rect.Dx(); x = end {
			pixel := img.RGBAAt(x, y)
			for end < img.Rect.Dx() && img.RGBAAt(end, y) == pixel {
				end++
			}
			color := rgbOf(pixel)
			paths[color] = fmt.Appendf(paths[color], "M%d %dH%dv1H%[1]dz", x, y, end)
		}
	}
	for _, color := range slices.Sorted(maps.Keys(paths)) {
		fmt.Fprintf(c, "<path fill=\"%v\" d=\"%s\"/>\n", color, paths[color])
	}
}

func (c *svgCanvas) lines(lines [][]vec, width float64, color rgb) {
	c.path(fmt.Sprintf(`fill="none" stroke="%v" stroke-width="%g"`, color, tenths(width)), lines, "h0")
}

func (c *svgCanvas) polygons(polygons [][]vec, color rgb) {
	c.path(fmt.Sprintf(`fill="%v"`, color), polygons, "z")
}

func (c *svgCanvas) path(attributes string, shapes [][]vec, ending string) {
	if len(shapes) == 0 {
		return
	}
	fmt.Fprintf(c, `<path %s d="`, attributes)
	for _, shape := range shapes {
		command := 'M'
		for _, v := range shape {
			fmt.Fprintf(c, "%c%g %g", command, tenths(v.x), tenths(v.y))
			command = 'L'
		}
		fmt.Fprint(c, ending)
	}
	fmt.Fprint(c, "\"/>\n")
}

func (c *svgCanvas) text(at vec, s string, color rgb) {
	fmt.Fprintf(c, `<text x="%g" y="%g" fill="%v">`, tenths(at.x), tenths(at.y), color)
	_ = xml.EscapeText(c, []byte(s))
	fmt.Fprint(c, "</text>\n")
}

func tenths(v float64) float64 { return math.Round(v*10) / 10 }
