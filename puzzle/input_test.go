package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/puzzle"
)

const codeCup = "1101111010110000000210212100020010020000000100100010101000010200100000102021021022000010001010020022000121100101"

var readers = map[string]func(io.Reader) (any, error){
	"less":   func(r io.Reader) (any, error) { return puzzle.ReadLess(r) },
	"rooks":  func(r io.Reader) (any, error) { return puzzle.ReadRooks(r) },
	"hill":   func(r io.Reader) (any, error) { return puzzle.ReadHill(r) },
	"lasers": func(r io.Reader) (any, error) { return puzzle.ReadLasers(r) },
	"sets": func(r io.Reader) (any, error) {
		a, b, err := puzzle.ReadSets(r)
		return [2]string{a, b}, err
	},
}

func TestLessBoards(t *testing.T) {
	for input, want := range map[string][][2]int{
		`{"n": 4, "leftWall": [[0,0,0,0], [1,1,1,0], [1,1,0,1], [1,0,0,0]], "bottomWall": [[0,0,0,0], [0,0,0,0], [0,0,0,0], [0,1,0,0]]}`: {{8, 7}},
		`{"n": 3, "leftWall": [[0,0,0], [2,2,0], [0,0,0]], "bottomWall": [[0,2,0], [0,0,2], [0,2,0]]}`:                                   {{-1, 6}},
		`{"bottomWall": [[false,true], [false,false]], "leftWall": [[true,true], [true,false]], "n": 2}`:                                 {{-1, 3}},
		"2\n4\n0 0 0\n1 1 1\n0 0 1\n0 1 1\n0 1 1\n0 1 1\n1\n":                                                                            {{-1, 7}, {0, 0}},
		codeCup: {{20, 16}},
		"0":     nil,
	} {
		if got := solveLess(t, input); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", input, got, want)
		}
	}
}

// Each group of inputs says the same thing.
var sameInputs = []struct {
	puzzle string
	forms  []string
}{
	{"less", []string{"1\n2\n1\n2", `{"n": 2, "leftWall": [[true]],` + "\n" + `"bottomWall": [[2]]}`}},
	{"less", []string{codeCup}},
	{"rooks", []string{"X..\n...", `{"X..", "..."}`, "{ \"X..\",\n  \"...\" }", `["X..","..."]`}},
	{"hill", []string{"12\n93", `{"12", "93"}`, "  12\n  93"}},
	{"lasers", []string{"1,2,3\n1023,0,7", "1, 2, 3\n\n1023,0,007", "1;2;3\n1023\t0 7", `{"1,2,3", "1023,0,7"}`}},
	{"lasers", []string{
		"1,2,3\n4,5,6", "1,2,3,,\n,,,,\n4,5,6,,", ";;;\n;1;2;3\n;4;5;6", "sep=;\n1;2;3;\n4;5;6;", `"1,2,3"` + "\n" + `"4,5,6",`,
		`"1","2","3",""` + "\n" + `"","","",""` + "\n" + `4, "5", 6`, "x,y,z\n1,2,3\n4,5,6", `"X";"Y";"Z";` + "\n1;2;3\n4;5;6",
	}},
	{"lasers", []string{"", "{}", "[ ]", ",,", "x y z"}},
	{"sets", []string{"{}\n{a, {é}}", "{}\n\n{a, {é}}", "\"{}\"\n\"{a, {é}}\"", `{"{}", "{a, {é}}"}`}},
}

func TestUntidyInputReadsAsTidy(t *testing.T) {
	utf16 := func(order unicode.Endianness, s string) string {
		return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s))
	}
	for _, c := range sameInputs {
		want := must(readers[c.puzzle](strings.NewReader(c.forms[0])))
		for _, form := range c.forms {
			ends := func(end string) string { return strings.ReplaceAll(form+"\n", "\n", end) }
			for _, input := range []string{
				form, ends("\r\n"), ends("\r"), ends(" \t\n"), "\n\n" + ends("\n") + " \n", "\ufeff" + form,
				utf16(unicode.LittleEndian, ends("\r\n")), utf16(unicode.BigEndian, form),
			} {
				if got, err := readers[c.puzzle](strings.NewReader(input)); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s %q: got %v, %v, want %v", c.puzzle, input, got, err, want)
				}
			}
		}
	}
}

func TestAnySpaceIsABlank(t *testing.T) {
	for _, c := range sameInputs {
		for _, form := range c.forms {
			want := fmt.Sprint(must(readers[c.puzzle](strings.NewReader(form))))
			for _, space := range []string{"\u00a0", "\u202f", "\u2003", "\u3000", " \u200b"} {
				input := strings.NewReplacer(" ", space, "\n", space+"\n"+space).Replace(" " + form + " \n")
				got, err := readers[c.puzzle](strings.NewReader(input))
				if err != nil || strings.ReplaceAll(fmt.Sprint(got), space, " ") != want {
					t.Errorf("%s %q: got %v, %v, want %v", c.puzzle, input, got, err, want)
				}
			}
		}
	}
	if got := must(puzzle.Sets("{a,\u00a0b}", "{b\u00a0,a}")).Relations; !slices.Contains(got, puzzle.Equivalent) {
		t.Errorf("got %q", got)
	}
}

var mistakes = []struct{ puzzle, input, want string }{
	{"less", "", "1:1 expected a count of boards"},
	{"less", "2\n2 0 0\n", "2:6 expected a board's n from 1 to 11585, found the end"},
	{"less", "1\n2 0 3", "2:5 expected an entry of bottomWall from 0 to 2, found 3"},
	{"less", "1\n2 0 0 0", "2:7 expected nothing after the last board"},
	{"less", "1 0", "1:3 expected a board's n"},
	{"less", "1 11585 0", "1:10 expected an entry of leftWall"},
	{"less", "1 99999999999999999999999", "1:3 a board's n of 99999999999999999999… is too large: the limit is 11585"},
	{"less", codeCup[1:], "1:1 a CodeCup board is one run of 112 digits, not 111"},
	{"less", codeCup[:50] + "3" + codeCup[51:], "1:51 expected a digit of a CodeCup board"},
	{"less", codeCup + "\n" + codeCup, "2:1 expected nothing after the board"},
	{"less", `{"n": 1, "leftWall": []}`, `1:24 the key "bottomWall" is missing`},
	{"less", `{"n": 1, "n": 1}`, `1:11 the key "n" is given twice`},
	{"less", `{"N": 1}`, `1:3 the key "N" is not`},
	{"less", `{"n" 1}`, `1:6 expected ':'`},
	{"less", `{"n": 1.5}`, `1:8 expected ',' or '}'`},
	{"less", `{"leftWall": [0]}`, `1:15 expected '['`},
	{"less", `{"leftWall": [[null]]}`, `1:16 expected true, false, 0, 1 or 2`},
	{"less", "{\"n\": 3,\n\"leftWall\": [[0]], \"bottomWall\": []}", "2:2 leftWall has 1 columns, but n = 3 needs 3 or 2"},
	{"less", `{"n": 2, "leftWall": [[0]], "bottomWall": [[0, 0], [0]]}`, "1:30 bottomWall is not square"},
	{"rooks", "\n", "1:1 expected the rows of a board"},
	{"rooks", "...\n.é.", "2:2 expected '.' or 'X', found 'é'"},
	{"rooks", "...\n\n...", "2:1 the row has 0 cells, but the first has 3"},
	{"rooks", `{"..", "..."}`, "1:11 the row has 3 cells"},
	{"rooks", `{"..", "..}`, "1:8 this quote is not closed"},
	{"rooks", `{".." ".."}`, "1:7 expected ',' or '}'"},
	{"rooks", `{".."} x`, "1:8 expected nothing after the list"},
	{"rooks", `{""}`, "1:3 a map of 0×1 has no cells"},
	{"hill", "12\r\n10", "2:2 expected an altitude from 1 to 9, found '0'"},
	{"hill", "1\x1b", `1:2 expected an altitude from 1 to 9, found '\x1b'`},
	{"lasers", "1,2,3\n1,2", "2:4 expected a coordinate from 0 to 1023, found the end"},
	{"lasers", "1.5,2", "1:2 expected a coordinate"},
	{"lasers", "1,2,3,4", "1:6 expected nothing after the point"},
	{"lasers", "1,1024,3", "1:3 expected a coordinate from 0 to 1023, found 1024"},
	{"lasers", `{"1,2,-3"}`, "1:7 expected a coordinate from 0 to 1023, found '-'"},
	{"lasers", "1,,2,3", "1:3 expected a coordinate"},
	{"lasers", ",2,3,", "1:6 expected a coordinate"},
	{"lasers", `"1,000","2","3"`, "1:3 expected the quote that ends a coordinate"},
	{"lasers", "1,5;2,5;3", "1:6 expected nothing after the point"},
	{"lasers", "z,y,x\n1,2,3", "1:1 expected a coordinate"},
	{"lasers", "\u00a01,\u00a0x", "1:5 expected a coordinate"},
	{"sets", "{}\n", "1:3 expected two sets"},
	{"sets", "{}\n{}\n{}", "3:1 expected nothing after the two sets"},
	{"sets", "a\n{}", "1:1 expected a set"},
	{"sets", "{}\n{é,}", "2:4 expected an atom or '{', found '}'"},
	{"sets", "{}\n{,a}", "2:2 expected an atom or '{'"},
	{"sets", "{a b}\n{}", "1:4 expected ',' or '}', found 'b'"},
	{"sets", "{{a}\n{}", "1:5 expected ',' or '}', found the end"},
	{"sets", "{a}}\n{}", "1:4 expected nothing after the set"},
	{"sets", "{{}{}}\n{}", "1:4 expected ',' or '}'"},
}

func TestMistakesSayWhereAndWhat(t *testing.T) {
	for _, c := range mistakes {
		_, err := readers[c.puzzle](strings.NewReader(c.input))
		syntax, ok := errors.AsType[*puzzle.SyntaxError](err)
		if !ok || !strings.HasPrefix(fmt.Sprintf("%d:%d %v", syntax.Line, syntax.Column, syntax.Err), c.want) {
			t.Errorf("%s %q: got %v, want %s", c.puzzle, c.input, err, c.want)
		}
	}
}

func TestReadErrorsComeThrough(t *testing.T) {
	for name, read := range readers {
		if _, err := read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSolversCheckTheirInput(t *testing.T) {
	ctx := t.Context()
	ended, end := context.WithCancel(ctx)
	end()
	failure := func(_ any, err error) string { return fmt.Sprint(err) }
	for want, got := range map[string]string{
		"no cells":            failure(puzzle.Less(ctx, puzzle.LessBoard{})),
		"leftWall has 0":      failure(puzzle.Less(ctx, puzzle.LessBoard{N: 2})),
		"leftWall[0][0] is 3": failure(puzzle.Less(ctx, puzzle.LessBoard{N: 1, LeftWall: [][]uint8{{3}}})),
		"no rows":             failure(puzzle.Rooks(ctx, nil)),
		"context canceled":    failure(puzzle.Rooks(ended, []string{"."})),
		"line 2, column 1":    failure(puzzle.Hill(ctx, []string{"1", "#"}, image.Point{}, image.Point{})),
		"1,0 is outside":      failure(puzzle.Hill(ctx, []string{"1"}, image.Point{}, image.Pt(1, 0))),
		"outside the display": failure(puzzle.Lasers([]puzzle.Voxel{{Z: 1024}})),
		"set B: line 1, col":  failure(puzzle.Sets("{}", "")),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func nested(depth int) string { return strings.Repeat("{", depth) + strings.Repeat("}", depth) }

func TestDeepNesting(t *testing.T) {
	got := must(puzzle.Sets(nested(1_000_000), nested(1_000_001))).Relations
	if want := []puzzle.Relation{puzzle.Equipotent, puzzle.Member}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := puzzle.Sets("{}", nested(10_000_001)); !errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("past the limit: got %v", err)
	}
}

func TestLessPastALimit(t *testing.T) {
	for _, input := range []string{"1048577", "1 11586", `{"n": 11586}`, `{"leftWall": [[` + strings.Repeat("0,", 11586)} {
		if _, err := puzzle.ReadLess(strings.NewReader(input)); !errors.Is(err, grid.ErrTooLarge) {
			t.Errorf("%.20s: got %v", input, err)
		}
	}
	if _, err := puzzle.ReadLess(strings.NewReader("1 0")); err == nil || errors.Is(err, grid.ErrTooLarge) {
		t.Errorf("n = 0: got %v", err)
	}
}

func TestLasersTakeTheirRoomOnce(t *testing.T) {
	const n = 10_000
	for _, input := range []string{strings.Repeat("1,2,3\n", n), strings.Repeat(`"1","2","3"`+"\n", n), "{" + strings.Repeat(`"1,2,3",`, n-1) + `"1,2,3"}`} {
		if points := must(puzzle.ReadLasers(strings.NewReader(input))); len(points) != n || cap(points) > n+1 {
			t.Errorf("%d points in room for %d, want %d", len(points), cap(points), n)
		}
	}
}

func TestPowerSetDoesNotOverflow(t *testing.T) {
	var atoms []string
	for n := range 130 {
		b := "{" + strings.Join(atoms, ",") + "}"
		for a, want := range map[string]bool{"{}": false, "{{}}": n == 0, "{{},{x0}}": n == 1} {
			if got := slices.Contains(must(puzzle.Sets(a, b)).Relations, puzzle.PowerSet); got != want {
				t.Errorf("%s as the power set of %d atoms: got %v", a, n, got)
			}
		}
		atoms = append(atoms, fmt.Sprint("x", n))
	}
}
