package puzzle

import (
	"io"
	"regexp"
	"strings"
)

// spreadsheetHead is what may come before a spreadsheet's points: a line that
// names the separator, and one that names the columns.
var spreadsheetHead = regexp.MustCompile(`(?i)^(sep=[,;\t])?((\n|` + gap + `)*x` + gap + `+y` + gap + `+z` + gap + `*(\n|$))?`)

const gap = `[,;"\t\r\p{Z}\p{Cf}]`

// ReadLasers reads the list of points X,Y,Z for [Lasers]. It may be empty.
// A semicolon or blanks may stand for a comma. The list may be a spreadsheet's
// CSV, with quotes, empty cells around the points and the headings X, Y and Z.
func ReadLasers(r io.Reader) (points []Voxel, err error) {
	c, err := readInput(r)
	if err != nil {
		return nil, err
	}
	c.more()
	c.at += len(spreadsheetHead.FindString(c.rest()))
	var item cursor
	err = c.list(func(next cursor) error {
		if item = next; !skipEmptyCells(&item) {
			return nil
		}
		point, err := readPoint(&item)
		if err != nil {
			return err
		}
		if points == nil {
			points = make([]Voxel, 0, mostPoints(c.text))
		}
		points = append(points, point)
		if ahead := item; !skipEmptyCells(&ahead) {
			return nil
		}
		return item.end("the point X,Y,Z")
	})
	if err != nil {
		return nil, err
	}
	return points, nil
}

// skipEmptyCells reports whether anything follows them.
func skipEmptyCells(c *cursor) bool {
	for c.more() {
		if strings.HasPrefix(c.rest(), `""`) {
			c.at += len(`""`)
		} else if !takeSeparator(c) {
			return true
		}
	}
	return false
}

func takeSeparator(c *cursor) bool { return c.take(',') || c.take(';') }

// readPoint takes three cells, or one in quotes that holds all three numbers.
func readPoint(c *cursor) (Voxel, error) {
	if ahead := *c; ahead.take('"') {
		if point, err := readCoordinates(&ahead); err == nil && ahead.take('"') {
			*c = ahead
			return point, nil
		}
	}
	return readCoordinates(c)
}

func readCoordinates(c *cursor) (Voxel, error) {
	var xyz [3]uint16
	for i := range xyz {
		if i > 0 {
			takeSeparator(c)
		}
		quoted := c.take('"')
		n, err := c.number("a coordinate", 0, DisplaySide-1)
		if err != nil {
			return Voxel{}, err
		}
		if quoted && !c.take('"') {
			return Voxel{}, c.expected("the quote that ends a coordinate")
		}
		xyz[i] = uint16(n)
	}
	return Voxel{xyz[0], xyz[1], xyz[2]}, nil
}

// mostPoints sizes the list at once, as growing it would take several times the room.
func mostPoints(text string) int {
	most := strings.Count(text, "\n") + 1
	if strings.ContainsAny(text, "{[") {
		most = strings.Count(text, `"`) / 2
	}
	return min(most, len(text)/len("0,0,0"))
}
