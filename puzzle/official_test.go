package puzzle_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/waysight/waysight/puzzle"
)

// The inputs and answers in this file are the official examples of four
// problems by TopCoder: LineOfSight (TCHS SRM 11), and AlgoHill, FullMonitor and
// SetComparison (CRPF Charity Challenge finals, 2003).

func TestLineOfSightExamples(t *testing.T) {
	for _, c := range []struct {
		board string
		want  int
	}{
		{`{".....", ".....", ".....", ".....", "....."}`, 16},
		{`{"X..", "...", "..."}`, 1},
		{`{"...", ".X.", "..."}`, 1},
		{`{"...X...", ".X.....", ".......", ".......", "......."}`, 8},
		{`{"....X", ".....", ".....", ".....", "X...."}`, 4},
		{`{"X..", ".X.", "..X"}`, -1},
	} {
		if got := must(puzzle.Rooks(t.Context(), must(puzzle.ReadRooks(strings.NewReader(c.board))))); got.Safe != c.want {
			t.Errorf("%s: got %d, want %d", c.board, got.Safe, c.want)
		}
	}
}

func TestAlgoHillExamples(t *testing.T) {
	for _, c := range []struct {
		hill     string
		from, to image.Point
		want     int
	}{
		{`{"34567", "23456", "12345", "23456", "34567"}`, image.Pt(0, 2), image.Pt(2, 2), 5},
		{`{"55555", "54555", "55355", "55525", "55551"}`, image.Pt(0, 0), image.Pt(4, 4), 25},
		{`{"55555", "54445", "54345", "54445", "55555"}`, image.Pt(0, 1), image.Pt(4, 3), 21},
		{`{"99999", "89992", "76543", "99992", "99991"}`, image.Pt(0, 0), image.Pt(4, 0), 13},
		{`{"68233335836531", "57244363483169", "92744511826738", "76864574378195", "39927887799237",
			"89447973623642", "19758793475135", "33857155647757", "82987352116383", "18813823791825",
			"91772225881964", "46692256258431", "41961397519198", "48265328441524", "31422961925492",
			"17844758382392", "47549368526297", "27955796939522", "59699922792416", "56366572279148",
			"26884644728715", "98234493558879", "38984599399327", "66812381124583", "73833939626911",
			"13681831986111", "69237772565286", "34347792857462"}`, image.Pt(8, 2), image.Pt(8, 2), 1},
		{`{"44435", "44425", "44445", "32445", "55555"}`, image.Pt(0, 0), image.Pt(2, 2), 13},
	} {
		if got := must(puzzle.Hill(t.Context(), must(puzzle.ReadHill(strings.NewReader(c.hill))), c.from, c.to)); got.Count != c.want {
			t.Errorf("%s: got %d, want %d", c.hill, got.Count, c.want)
		}
	}
}

func TestFullMonitorExamples(t *testing.T) {
	for _, c := range []struct {
		points string
		want   int
	}{
		{`{"25,25,25"}`, 3},
		{`{"25,25,25", "25,25,26"}`, 5},
		{`{"25,25,25", "25,25,26", "25,26,26", "25,26,25"}`, 8},
		{`{"1000,1005,20", "20,50,20", "30,90,10", "1005,30,90", "90,1000,1005", "30,90,20",
			"1000,90,10", "40,90,10", "1000,1000,1000"}`, -1},
		{`{"1,1,3", "1,3,1", "3,1,1"}`, -1},
		{`{"1,1,3", "1,3,1", "3,1,1", "1,1,1"}`, 9},
		{`{"938,134,626", "1015,310,957", "427,741,13", "388,513,56", "914,169,526", "716,540,478",
			"796,461,500", "506,886,866", "44,185,744", "474,104,631", "557,402,744", "992,132,804",
			"440,499,122", "895,845,612", "711,576,984", "281,846,475", "781,620,301", "305,632,954",
			"874,659,36", "17,978,393", "765,481,372", "612,316,8", "902,281,515", "272,125,1012",
			"413,513,987", "595,940,1014", "858,1019,100", "899,554,613", "226,995,592", "793,939,286",
			"386,41,212", "111,899,737", "339,199,117", "1014,710,638", "413,187,56", "301,691,368",
			"387,285,286", "546,356,739", "366,356,660", "877,461,737", "538,301,629", "707,116,7",
			"701,730,70"}`, -1},
		{`{"286,596,559", "502,325,84", "303,56,960", "28,678,821", "542,57,303", "233,418,91",
			"13,520,124", "645,129,889", "438,433,951", "835,953,56", "921,531,943", "416,159,446",
			"513,426,1018", "778,486,254", "132,380,822", "828,351,787", "659,531,866", "893,140,419",
			"603,721,110", "888,144,689", "861,869,515", "632,912,973", "435,828,676", "526,365,850",
			"162,860,173", "637,910,701", "169,21,311", "431,722,798", "674,663,1012", "451,343,584",
			"132,380,1000", "184,720,1011"}`, 95},
		{`{"1,0,0", "4,1,2", "0,2,0", "0,0,0", "4,4,3", "2,3,2",
			"0,4,3", "4,2,3", "4,4,1", "2,2,0", "4,1,1", "4,0,1",
			"1,0,2", "1,3,2", "0,2,3", "4,0,2", "2,2,3"}`, 31},
	} {
		if got := must(puzzle.Lasers(must(puzzle.ReadLasers(strings.NewReader(c.points))))); got.Lasers != c.want {
			t.Errorf("%s: got %d, want %d", c.points, got.Lasers, c.want)
		}
	}
}

func TestSetComparisonExamples(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want []puzzle.Relation
	}{
		{"{}", "{a,b,c,c,c,d,d,d}", []puzzle.Relation{"PROPER SUBSET", "SUBSET"}},
		{"{{a,b},{a},{b},{}}", "{a,b}", []puzzle.Relation{"POWERSET"}},
		{"{a,b,c,d,e}", "{a,a,b,b,c,c,d,d,e,e}", []puzzle.Relation{"EQUIPOTENT", "EQUIVALENT", "SUBSET"}},
		{"{{a}}", "{{{a}},{a}}", []puzzle.Relation{"MEMBER", "PROPER SUBSET", "SUBSET"}},
		{"{a,a,{a},{a},{a,a,a},{},{},a,aa}", "{a,{a},{},aa}", []puzzle.Relation{"EQUIPOTENT", "EQUIVALENT", "SUBSET"}},
		{"{frank,bob}", "{{},{frank,frank},{bob},{frank,bob,bob},{}}", []puzzle.Relation{"MEMBER"}},
		{"{{a,b},{a},{a,b},{},{b},{b,a}}", "{a,b}", []puzzle.Relation{"POWERSET"}},
		{"{a,b,c,d}", "{a,b}", []puzzle.Relation{}},
	} {
		if got := must(puzzle.Sets(c.a, c.b)); !slices.Equal(got.Relations, c.want) {
			t.Errorf("%s and %s: got %q, want %q", c.a, c.b, got.Relations, c.want)
		}
	}
}
