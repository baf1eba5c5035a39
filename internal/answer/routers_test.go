package answer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/testkit/maptest"
	"github.com/waysight/waysight/route"
)

var (
	mud   = grid.Terrain{Name: "mud", Char: ',', Cost: 3}
	water = grid.Terrain{Name: "water", Char: '~', Cost: 1, Blocked: true}
)

// marsh returns a Session with some rules, and what gives the Router of a line in it.
func marsh(t *testing.T, rules string) (*Session, func(line string) (*route.Router, error)) {
	base := parsed(t, "{"+rules+"}", &Request{})
	s := NewSession(maptest.Must(grid.FromPalette(3, 1, []grid.Terrain{grid.Floor, mud, water}, []uint8{0, 1, 2})), base)
	return s, func(line string) (*route.Router, error) { return s.routers.get(parsed(t, "{"+line+"}", base)) }
}

// sharesRouter tries a both as the Session's own rules and as an earlier line's.
func sharesRouter(t *testing.T, a, b string) (asOwn, asEarlier bool) {
	s, routerOf := marsh(t, a)
	// Parsed with no base, so that b inherits nothing from a.
	asOwn = maptest.Must(s.routers.get(withOwnRules(parsed(t, "{"+b+"}", &Request{})))) == maptest.Must(s.Router())
	if maptest.Must(routerOf(a)) != maptest.Must(s.Router()) {
		t.Errorf("a line that repeats the Session's rules, %s, has a Router of its own", a)
	}
	_, routerOf = marsh(t, "")
	return asOwn, maptest.Must(routerOf(a)) == maptest.Must(routerOf(b))
}

func withOwnRules(r *Request) *Request {
	r.ownRules = true
	return r
}

func TestRulesThatMeanTheSameShareARouter(t *testing.T) {
	for _, spellings := range [][]string{
		{
			``, `"size":1`, `"size":1.0`, `"moves":4`, `"moves":"4"`, `"corners":"strict"`, `"corners":"cut"`, `"jump_cost":false`,
			`"turn_cost":0`, `"turn_cost":-0.0`, `"turn_cost":0.0004`, `"link":{}`, `"terrain":{}`, `"terrain":[]`,
			`"terrain":{"mud":3,"~":"blocked",".":1,"rock":"blocked","7":7}`,
		},
		{`"moves":8`, `"moves":8.0,"corners":"strict","size":1,"turn_cost":0`, `"moves":8,"diagonal":false`},
		{`"moves":8,"diagonal":1.5`, `"moves":8,"diagonal":1.5002`},
		{`"jump_cost":1`, `"jump_cost":1.0`, `"jump_cost":1.0002`},
		{`"jump_cost":0`, `"jump_cost":-0`},
		{`"link":{"lift":2,"rope":"blocked"}`, `"link":["rope=blocked","lift=2.0002"]`},
		{`"size":2`, `"size":2,"jump_cost":5`},
		{
			`"terrain":{"mud":1,"water":2}`, `"terrain":{"water":2.0,"mud":1}`, `"terrain":["~=2",",=1"]`,
			`"terrain":{"mud":1,",":1,"water":2.0001,"floor":1}`,
		},
	} {
		for _, a := range spellings {
			for _, b := range spellings {
				if asOwn, asEarlier := sharesRouter(t, a, b); !asOwn || !asEarlier {
					t.Errorf("{%s} and {%s} have two Routers", a, b)
				}
			}
		}
	}
}

func TestRulesThatDifferDoNot(t *testing.T) {
	lines := []string{
		`"size":1,"smooth":true`, `"corners":"cut","smooth":true`, `"moves":8`, `"moves":8,"corners":"cut"`, `"size":2`,
		`"jump_cost":0`, `"jump_cost":0.001`, `"turn_cost":0.001`, `"moves":8,"diagonal":1.414`, `"moves":8,"diagonal":1.415`,
		`"terrain":"mud=3.001"`, `"terrain":"mud=blocked"`, `"terrain":"water=1"`, `"terrain":"7=1"`,
		`"link":"lift=0"`, `"link":"lift=0.001"`, `"link":"lift=blocked"`, `"link":"rope=0"`,
	}
	for _, o := range options {
		if o.Rule && !strings.Contains(strings.Join(lines, ""), `"`+o.key()+`"`) {
			t.Errorf("no line has the rule %s: does meaningOf know it?", o.Name)
		}
	}
	for _, a := range lines {
		for _, b := range lines {
			if asOwn, asEarlier := sharesRouter(t, a, b); a != b && (asOwn || asEarlier) {
				t.Errorf("{%s} and {%s} have one Router", a, b)
			}
		}
	}
}

func TestBadRulesAreNotTakenForGoodOnesNearby(t *testing.T) {
	for bad, good := range map[string]string{
		`"turn_cost":-0.0001`: `"turn_cost":0`, `"jump_cost":1000.0001`: `"jump_cost":1000`, `"size":2,"jump_cost":-1`: `"size":2`,
		`"terrain":"water=0"`: `"terrain":[]`, `"terrain":"lava=blocked"`: `"terrain":[]`, `"terrain":{"mud":3,",":2}`: `"terrain":"mud=2"`,
	} {
		_, routerOf := marsh(t, good)
		if _, err := routerOf(bad); err == nil {
			t.Errorf("{%s} is accepted", bad)
		}
	}
}

func TestAUnitKeepsItsCostWhenTheTerrainChanges(t *testing.T) {
	s, routerOf := marsh(t, "")
	before := maptest.Must(routerOf(`"terrain":"mud=3"`))
	maptest.Check(s.Edit(func(m *grid.Map) error { return m.Define(grid.Terrain{Name: "mud", Cost: 5}) }))
	if maptest.Must(routerOf(`"terrain":"mud=3"`)) == before || maptest.Must(routerOf(`"terrain":"mud=5"`)) != before {
		t.Error("the Session's Router still stands for the old cost")
	}
}

func TestFewRoutersAreKept(t *testing.T) {
	e := newSession(t)
	for i := range 100 {
		var r Request
		if err := r.ParseJSON(fmt.Appendf(nil, `{"turn_cost":%d}`, i), &Request{}); err != nil {
			t.Fatal(err)
		}
		first, _ := e.routers.get(&r)
		if again, err := e.routers.get(&r); err != nil || again != first {
			t.Fatalf("turn cost %d: its Router was not kept: %v", i, err)
		}
	}
	if n := len(e.routers.recent); n != mostRouters {
		t.Errorf("%d Routers are kept", n)
	}
}
