package movingai

import (
	"image"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// maxQueries is the most queries in one scenario.
const maxQueries = 1 << 22

// Scenario is a list of queries with known answers.
type Scenario struct {
	Queries []Query

	file input.File // without its content
}

// Query is one line of a scenario.
type Query struct {
	Line          int // in the file, from 1
	Bucket        int
	Map           string // as the file has it: see [Scenario.MapPath]
	Width, Height int    // of the map
	From, To      image.Point
	Length        float64 // of the cheapest 8-way path with strict corners
}

// Reachable reports whether there is a path. The files say that there is none
// with a length of 0 between different cells.
func (q Query) Reachable() bool { return q.Length != 0 || q.From == q.To }

// Matches reports whether a search's outcome agrees with the published one,
// which may be rounded to two decimals or to six digits.
func (q Query) Matches(cost float64, found bool) bool {
	if !found || !q.Reachable() {
		return found == q.Reachable()
	}
	return math.Abs(cost-q.Length) <= 0.011+1e-5*q.Length
}

// MapPath returns the path of q's map, on the file system that the scenario
// came from. The folders in a scenario are often those of its author's
// machine, so a file of that name beside the scenario comes first.
func (s *Scenario) MapPath(q Query) (string, error) {
	name, err := s.file.Locate(input.Base(q.Map))
	if err == nil {
		return name, nil
	}
	if name, err := s.file.Locate(q.Map); err == nil {
		return name, nil
	}
	return "", &diag.Error{File: s.file.Name, Line: q.Line, Err: wording.Because(err,
		"cannot find the map %q beside the scenario: put it there, or %v", input.Clip(input.Base(q.Map)),
		wording.Either("open it yourself", "name it with --map"))}
}

// LoadScenario reads a .scen file. Its errors are of type [*diag.Error].
func LoadScenario(fsys fs.FS, name string) (*Scenario, error) {
	f, err := input.OpenText(fsys, name)
	if err != nil {
		return nil, err
	}
	header, _ := f.Body().Cut(input.Blank)
	if err := checkVersion(f, header); err != nil {
		return nil, err
	}
	count := -1 // for the header
	for _, line := range f.Body().Lines(input.Blank) {
		count += min(1, len(line.Text))
	}
	if count > maxQueries {
		return nil, f.Errorf("the scenario is %w: the limit is %d queries", grid.ErrTooLarge, maxQueries)
	}
	s := &Scenario{Queries: make([]Query, 0, count), file: *f}
	s.file.Data = ""
	for i, line := range (input.Span{Text: f.Data}).Lines(input.Blank) {
		if line.At <= header.At || line.Text == "" {
			continue
		}
		q, err := readQuery(f, line)
		if err != nil {
			return nil, err
		}
		q.Line = i + 1
		s.Queries = append(s.Queries, q)
	}
	return s, nil
}

func checkVersion(f *input.File, header input.Span) error {
	word, rest := header.Word()
	if !strings.EqualFold(word.Text, "version") {
		return f.ErrorAt(word.At, "a scenario begins with \"version 1\", not %q", input.Clip(header.Text))
	}
	if version := strings.TrimSpace(rest.Text); version != "1" && version != "1.0" {
		return f.ErrorAt(word.At, "scenarios of version %q are %w, only of version 1", input.Clip(version), diag.ErrUnsupported)
	}
	return nil
}

// readQuery takes the numbers from both ends of the line, because the map's
// path between them may hold spaces.
func readQuery(f *input.File, line input.Span) (q Query, err error) {
	bucket, rest := line.Word()
	var fields [7]input.Span
	for i := len(fields) - 1; i >= 0; i-- {
		cut := strings.LastIndexAny(rest.Text, " \t") + 1
		fields[i], rest.Text = rest.From(cut), strings.TrimRight(rest.Text[:cut], " \t")
	}
	if q.Map = strings.TrimSpace(rest.Text); q.Map == "" {
		return q, f.ErrorAt(line.At, "a query has 9 fields: bucket, map, width, height, start x and y, goal x and y, and length")
	}
	whole := func(field input.Span, what string) int {
		n, bad := strconv.ParseUint(field.Text, 10, 31)
		if bad != nil && err == nil {
			err = f.ErrorAt(field.At, "the %s %q is not a whole number from 0 up", what, input.Clip(field.Text))
		}
		return int(n)
	}
	q.Bucket, q.Width, q.Height = whole(bucket, "bucket"), whole(fields[0], "width"), whole(fields[1], "height")
	q.From = image.Pt(whole(fields[2], "start's x"), whole(fields[3], "start's y"))
	q.To = image.Pt(whole(fields[4], "goal's x"), whole(fields[5], "goal's y"))
	if err != nil {
		return q, err
	}
	if q.Length, err = strconv.ParseFloat(fields[6].Text, 64); err != nil || !(q.Length >= 0 && q.Length <= math.MaxFloat64) {
		return q, f.ErrorAt(fields[6].At, "the length %q is not a number from 0 up", input.Clip(fields[6].Text))
	}
	return q, nil
}
