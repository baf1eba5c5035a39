package mapfile

import (
	"errors"
	"regexp"
	"strings"

	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/diag"
	"github.com/waysight/waysight/mapfile/internal/input"
)

// What the start of a file looks like in each format.
var (
	pgmStart      = regexp.MustCompile(`^P[1-7][\s\v#]`)
	movingAIStart = regexp.MustCompile(`(?i)^\s*(type[ \t]+\w+|(height|width)[ \t]+-?\d+)\s`)
	scenarioStart = regexp.MustCompile(`(?i)^\s*version[ \t]+\d`)
	rosKey        = regexp.MustCompile(`(?m)^[ \t{]*["']?(image|resolution|occupied_thresh)["']?[ \t]*:`)
	mazeStart     = regexp.MustCompile(`^[ \t]*([oO+]( +|-+))+[oO+][ \t\r]*\n`)
	dottedStart   = regexp.MustCompile(`^[ \t]*(\.( +|-+))+\.[ \t\r]*\n[^|]*\|`)
	tableStart    = regexp.MustCompile(`^(?i:sep=.\s|[ \t]*"?[-+]?(\d+|\d*\.\d+)([eE][-+]?\d+)?"?([,;]|[ \t]+[-+."\d]))`)
	numLine       = regexp.MustCompile(`^\s*(\d+\s+\d+)(\s+[01]){4}$`)
)

// foreign lists the signatures of files that users may mistake for maps.
var foreign = []struct{ signature, advice string }{
	{"\xff\xd8\xff", "JPEG pictures are not supported: save it as PNG"},
	{"GIF8", "GIF pictures are not supported: save it as PNG"},
	{"RIFF", "WebP pictures are not supported: save it as PNG"},
	{"II*\x00", "TIFF pictures are not supported: save it as PNG"},
	{"MM\x00*", "TIFF pictures are not supported: save it as PNG"},
	{"\x1f\x8b", "gzip files are not supported: unpack it first"},
	{"PK\x03\x04", "zip files and workbooks are not supported: unpack it, or save it as CSV"},
}

func formatOf(in *input.File, opts Options) (Format, error) {
	if opts.Format != "" {
		return ParseFormat(string(opts.Format))
	}
	return detect(in, opts)
}

// detect tells the format from the content, and from the ending where the
// content allows more than one.
func detect(in *input.File, opts Options) (Format, error) {
	hint := endings[ending(in.Name)]
	if format, err := detectBinary(in, hint); format != "" || err != nil {
		return format, err
	}
	if err := in.DecodeText(); err != nil {
		return "", err
	}
	body := in.Body()
	head := body.Text[:min(len(body.Text), 1<<16)]
	switch first, _ := body.Word(); {
	case movingAIStart.MatchString(head):
		return MovingAI, nil
	case pgmStart.MatchString(head): // behind a byte-order mark
		return PGM, nil
	case scenarioStart.MatchString(head):
		return "", errors.New("this is a Moving AI scenario, not a map: open the .map file that it names")
	case len(opts.Legend) > 0 && (hint == Text || hint == MovingAI || hint == "") && !strings.Contains(head, "\":"):
		return Text, nil // a legend can make a grid look like anything
	case strings.HasPrefix(first.Text, "<"):
		return Tiled, nil
	case strings.HasPrefix(first.Text, "{"):
		return detectJSON(in, hint)
	case strings.HasPrefix(first.Text, "["):
		return CSV, nil
	case rosKey.MatchString(head):
		return ROS, nil
	case mazeStart.MatchString(head) || dottedStart.MatchString(head) || isWideMaze(head):
		return Maze, nil
	}
	return detectGrid(head, hint, opts), nil
}

func detectBinary(in *input.File, hint Format) (Format, error) {
	data := in.Data
	switch {
	case strings.HasPrefix(data, "\x89PNG"):
		return PNG, nil
	case strings.HasPrefix(data, "BM") && len(data) > 17 && data[17] == 0:
		return BMP, nil
	case pgmStart.MatchString(data[:min(len(data), 3)]):
		return PGM, nil
	case in.IsBinary() && (len(data) == 256 || hint == Maze):
		return Maze, nil
	}
	for _, other := range foreign {
		if strings.HasPrefix(data, other.signature) {
			return "", wording.Because(diag.ErrUnsupported, "%s", other.advice)
		}
	}
	return "", nil
}

// detectJSON stops at the first key that only one format has.
func detectJSON(in *input.File, hint Format) (Format, error) {
	s := in.JSON(0)
	for key := range s.Object() {
		switch strings.ToLower(key) {
		case "waysight", "rows":
			return Native, nil
		case "layers", "tilesets", "tilewidth", "tileheight", "orientation", "infinite", "maps", "patterns":
			return Tiled, nil
		case "__header__", "jsonversion", "defs", "levels", "layerinstances":
			return LDtk, nil
		case "occupied_thresh", "free_thresh":
			return ROS, nil
		}
		s.Skip()
	}
	switch {
	case hint == ROS: // YAML in braces need not be JSON
		return ROS, nil
	case s.Err() != nil:
		return "", s.Err()
	case hint == Tiled || hint == LDtk:
		return hint, nil
	}
	return "", errors.New("this JSON is not a Tiled map, an LDtk project or a native file, which needs the keys \"waysight\" and \"rows\"")
}

// detectGrid chooses among the formats that have no header.
func detectGrid(head string, hint Format, opts Options) Format {
	isTable := tableStart.MatchString(head)
	switch {
	case hint == CSV || hint == ROS || hint == Maze:
		return hint
	case (hint == Native || hint == Tiled || hint == LDtk) && strings.ContainsAny(head, "{[<"):
		return hint // whose reader will point at what comes before the JSON or XML
	case isTable && (len(opts.Solid) > 0 || opts.Costs):
		return CSV
	case isTable && isNumMaze(head):
		return Maze
	case isTable:
		return CSV
	}
	return Text
}

// isWideMaze recognises a drawing whose first line goes on past head.
func isWideMaze(head string) bool {
	return strings.Trim(head, "o+.- ") == "" && strings.Contains(head, "-") && !strings.Contains(head, "..")
}

// isNumMaze tells lines of X Y N E S W from a table of six columns: five
// different X Y cannot be made of 0 and 1 alone.
func isNumMaze(head string) bool {
	cells := map[string]bool{}
	for _, line := range (input.Span{Text: head}).Lines(input.Blank) {
		if line.Text == "" {
			continue
		}
		match := numLine.FindStringSubmatch(line.Text)
		if match == nil || cells[match[1]] {
			return false
		}
		if cells[match[1]] = true; len(cells) == 64 {
			break
		}
	}
	return len(cells) >= 5
}
