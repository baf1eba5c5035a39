package answer

import (
	"fmt"
	"strconv"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Op is what a request asks for. As a bit mask it is a set of them.
type Op uint16

// The queries, then the edits.
const (
	Path Op = 1 << iota
	Field
	View
	Guard
	Agents
	Connected
	Info
	SetCell
	SetWall
	SetLink
	Define
	SetOverlay
	SetAgent
	Tick

	moving = Path | Field
	ruled  = Path | Field | Connected | Agents
	drawn  = Path | Field | View | Guard
	edits  = SetCell | SetWall | SetLink | Define | SetOverlay | live
	live   = SetAgent | Tick
)

var opNames = []string{
	"path", "field", "view", "guard", "agents", "connected", "info",
	"set_cell", "set_wall", "set_link", "define", "set_overlay", "set_agent", "tick",
}

func (op Op) String() string {
	for i, name := range opNames {
		if op == 1<<i {
			return name
		}
	}
	return fmt.Sprintf("Op(%d)", uint16(op))
}

// IsEdit reports whether the op changes the map, an overlay or the crowd.
func (op Op) IsEdit() bool { return op&edits != 0 }

// IsDrawn reports whether the op is a command whose answer can be drawn as a still picture.
func (op Op) IsDrawn() bool { return op&drawn != 0 }

// Request is a query or an edit. Its options are set by name, from flags or
// from JSON: see [Options] and [Request.ParseJSON].
type Request struct {
	Op Op
	// ID is the JSON value to echo, as it was written.
	ID []byte
	// ListExpansions asks a path to record the cells that its search expands.
	ListExpansions bool
	// Scenario, if not nil, gives a plan its agents in place of from and to.
	Scenario *Scenario
	// OnProgress, if not nil, is called at the first plan and at each cheaper one.
	OnProgress func(crowd.Progress)
	// Labels, if not nil, gives the words of a form for keys and searches. Messages use those.
	Labels map[string]string

	fromJSON bool // so errors name keys, not flags

	rules    route.Rules
	ownRules bool // a rule was given, so they may differ from the Session's

	gaveMoves, gaveCorners bool // which hexes refuse, whatever their values

	world                            bool
	from, to, avoid, at, extra, free []point // nil if not given
	points                           []point // memory for those, kept from one JSON request to the next
	areas                            []area  // nil if not given

	heading          heading
	overlay          string // the one that a query uses, or an edit changes
	ignoreOwn, clear bool

	algorithm                          route.Algorithm
	within, maxCost                    *float64
	maxExpanded                        *int
	inSight, nearest, partial, escape  bool
	smooth, anyAngle, costOnly, sparse bool

	radius, angle *float64
	facing        *facing
	trace         bool
	piece         *sight.Piece
	count         *int

	seconds *float64
	effort  *int
	seed    uint64
	agent   agentOptions

	terrain string
	defined grid.Terrain
	side    *grid.Dir
	wall    wallOptions
	link    linkOptions
	remove  bool
}

type wallOptions struct {
	height                *int
	solid, opaque, oneWay *bool
}

type linkOptions struct {
	cost   *float64
	oneWay *bool
	name   *string
}

// Rules returns the request's rules of movement. A line at any angle has its own moves and corners.
func (r *Request) Rules() route.Rules {
	rules := r.rules
	if r.anyAngle {
		rules.Moves, rules.Corners = route.EightWay, route.Strict
	}
	return rules
}

// SetMoves sets the request's moves.
func (r *Request) SetMoves(moves route.Moves) { r.rules.Moves = moves }

// Algorithm returns the search that the request names.
func (r *Request) Algorithm() route.Algorithm { return r.algorithm }

// World reports whether points and distances are in the units of the map's frame.
func (r *Request) World() bool { return r.world }

// spell returns an option's name as the request's author writes it.
func (r *Request) spell(option string) string {
	if label, ok := r.Labels[keyOf(option)]; ok {
		return "“" + label + "”"
	}
	if r.fromJSON {
		return strconv.Quote(keyOf(option))
	}
	return "--" + option
}

// spellRule is spell for a rule, which is a flag of batch if the op has no rules of its own.
func (r *Request) spellRule(option string) string {
	if r.Op&ruled == 0 {
		return "--" + option
	}
	return r.spell(option)
}

// askFor returns how to give an option that takes a point.
func (r *Request) askFor(option string) string {
	if r.fromJSON {
		return r.spell(option) + ": [x,y]"
	}
	return r.spell(option) + " X,Y"
}
