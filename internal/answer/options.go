package answer

import (
	"fmt"
	"slices"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
	"github.com/waysight/waysight/sight"
)

// Option is one setting of a request: a flag, and a key in JSON.
type Option struct {
	Name    string   // the flag's; the key has _ for -
	Arg     string   // what help calls the value; empty for a switch
	Usage   string   // the line of help
	Choices []string // the values, if they are few
	Rule    bool     // it is a rule of movement
	KeyOnly bool     // it is no flag, since only a stream of requests has a use for it
	ops     Op
	value
}

// Options returns the options that apply to op.
func Options(op Op) []Option {
	return slices.DeleteFunc(slices.Clone(options), func(o Option) bool { return o.ops&op == 0 })
}

// Set gives the option a value, written as a flag's is.
func (o Option) Set(r *Request, text string) error { return o.set(r, text) }

// Args returns the request's options as a command takes them.
func (r *Request) Args() (args []string) {
	for _, o := range Options(r.Op) {
		for _, text := range o.texts(r) {
			if args = append(args, "--"+o.Name); o.Arg != "" {
				args = append(args, text)
			}
		}
	}
	return args
}

func fromPoints(r *Request) *[]point { return &r.from }
func toPoints(r *Request) *[]point   { return &r.to }

var (
	maxCost     = optional(func(r *Request) **float64 { return &r.maxCost }, parseNumber)
	overlayName = plain(func(r *Request) *string { return &r.overlay }, parseName)
)

var options = []Option{
	{Name: "from", Arg: "X,Y", ops: Path | View | Connected | SetLink, value: points(fromPoints, noCost),
		Usage: "where to start: a cell, FLOOR:X,Y or an object's name (default: the map's S)"},
	{Name: "from", Arg: "X,Y[=C]", ops: Field, value: points(fromPoints, seedCost), Usage: "give costs from this cell, beginning at C; repeatable"},
	{Name: "to", Arg: "X,Y", ops: Path | Connected | SetLink, value: points(toPoints, noCost),
		Usage: "the goal, likewise; repeat it for the cheapest of several (default: the map's G)"},
	{Name: "to", Arg: "X,Y[=C]", ops: Field, value: points(toPoints, seedCost), Usage: "give costs to this cell, plus C, and next steps; repeatable"},
	{Name: "to", Arg: "X,Y", ops: View, value: points(toPoints, noCost), Usage: "only say whether this cell is visible"},
	{Name: "from", Arg: "X,Y", ops: Agents, value: points(fromPoints, noCost),
		Usage: "an agent's start: a cell, FLOOR:X,Y or an object's name; repeatable"},
	{Name: "to", Arg: "X,Y", ops: Agents, value: points(toPoints, noCost), Usage: "its goal: the first --to goes with the first --from, and so on"},
	{Name: "to-area", Arg: "X,Y,W,H", ops: Path, value: areas, Usage: "make each cell of this rectangle, or of an object, a goal; repeatable"},
	{Name: "within", Arg: "R", ops: Path, Usage: "end at most R from a goal: 1 is beside it, and 1.5 adds the corners; on hexes, R steps",
		value: optional(func(r *Request) **float64 { return &r.within }, parseNotNegative)},
	{Name: "in-sight", ops: Path, Usage: "end where the unit sees a goal",
		value: plain(func(r *Request) *bool { return &r.inSight }, parseBool)},
	{Name: "at", Arg: "X,Y", ops: Guard | SetCell | SetWall | SetAgent, Usage: "a guard that is already there; repeatable",
		value: points(func(r *Request) *[]point { return &r.at }, noCost)},
	{Name: "world", ops: drawn | Agents | Connected | SetCell | SetWall | SetLink | SetOverlay | live, Usage: "points and distances are in the map's pixels or metres",
		value: plain(func(r *Request) *bool { return &r.world }, parseBool)},

	{Name: "moves", Arg: "4|8", ops: ruled, Rule: true, Choices: []string{"4", "8"}, Usage: "8 allows diagonal steps (default 4); not on hexes",
		value: noted(func(r *Request) *bool { return &r.gaveMoves },
			plain(func(r *Request) *route.Moves { return &r.rules.Moves }, parseMoves))},
	{Name: "diagonal", Arg: "D", ops: ruled, Rule: true, Usage: "the length of a diagonal step, from 1 to 2 (default √2)",
		value: orFalse(func(r *Request) *float64 { return &r.rules.Diagonal }, plain, parseBetween(1, 2))},
	{Name: "corners", Arg: "RULE", ops: ruled, Rule: true, Choices: []string{"strict", "cut", "squeeze"},
		Usage: "diagonals past corners: strict (default), cut or squeeze",
		value: noted(func(r *Request) *bool { return &r.gaveCorners },
			plain(func(r *Request) *route.Corners { return &r.rules.Corners }, parseText[route.Corners]))},
	{Name: "jump-cost", Arg: "C", ops: ruled, Rule: true, Usage: "jump walls that aren't solid, for C times their height",
		value: orFalse(func(r *Request) **float64 { return &r.rules.JumpCost }, optional, parseNumber)},
	{Name: "turn-cost", Arg: "C", ops: ruled, Rule: true, Usage: "add C for each change of direction",
		value: plain(func(r *Request) *float64 { return &r.rules.TurnCost }, parseNumber)},
	{Name: "size", Arg: "N", ops: ruled, Rule: true, Usage: "the unit covers N×N cells (default 1); a large one never jumps",
		value: plain(func(r *Request) *int { return &r.rules.Size }, parseAtLeast(1))},
	{Name: "terrain", Arg: "NAME=COST", ops: ruled, Rule: true, Usage: `the unit's own cost for a terrain, or "blocked"; repeatable`,
		value: namedCosts(func(r *Request) *map[string]float64 { return &r.rules.Terrain })},
	{Name: "link", Arg: "NAME=COST", ops: ruled, Rule: true, Usage: `the unit's own cost for the links of a name, or "blocked"; repeatable`,
		value: namedCosts(func(r *Request) *map[string]float64 { return &r.rules.Links })},

	{Name: "avoid", Arg: "X,Y", ops: moving | SetOverlay, Usage: "keep out of this cell; repeatable",
		value: points(func(r *Request) *[]point { return &r.avoid }, noCost)},
	{Name: "ignore-own", ops: moving, Usage: "ignore the avoided cells that the unit covers at its start",
		value: plain(func(r *Request) *bool { return &r.ignoreOwn }, parseBool)},
	{Name: "extra", Arg: "X,Y=C", ops: moving | SetOverlay, Usage: "this cell costs C more; repeatable",
		value: points(func(r *Request) *[]point { return &r.extra }, extraCost)},
	{Name: "overlay", Arg: "NAME", ops: moving, KeyOnly: true, value: overlayName},
	{Name: "heading", Arg: "DIR", ops: moving, Choices: headingNames, Usage: "the way the unit faces, for --turn-cost: north, northeast, …",
		value: plain(func(r *Request) *heading { return &r.heading }, parseHeading)},
	{Name: "escape", ops: Path, Usage: "if the start is blocked, first take the shortest way out",
		value: plain(func(r *Request) *bool { return &r.escape }, parseBool)},
	{Name: "max-cost", Arg: "C", ops: Path, Usage: "take no path that costs more than C", value: maxCost},
	{Name: "max-cost", Arg: "C", ops: Field, Usage: "leave out cells that cost more than C", value: maxCost},
	{Name: "nearest", ops: Path, Usage: "if no goal can be reached, get as near as possible",
		value: plain(func(r *Request) *bool { return &r.nearest }, parseBool)},
	{Name: "smooth", ops: Path, Usage: "also give waypoints joined by straight lines",
		value: plain(func(r *Request) *bool { return &r.smooth }, parseBool)},
	{Name: "any-angle", ops: Path, Usage: "give the waypoints of the shortest line that the unit can follow without clipping",
		value: plain(func(r *Request) *bool { return &r.anyAngle }, parseBool)},
	{Name: "max-expanded", Arg: "N", ops: Path, Usage: "give up after expanding N cells",
		value: optional(func(r *Request) **int { return &r.maxExpanded }, parseLimit)},
	{Name: "partial", ops: Path, Usage: "on giving up, give the path to the closest cell so far",
		value: plain(func(r *Request) *bool { return &r.partial }, parseBool)},
	{Name: "algo", Arg: "NAME", ops: Path, Choices: []string{"auto", "bfs", "dijkstra", "astar", "jps"},
		Usage: "the search: auto (default), bfs, dijkstra, astar or jps",
		value: plain(func(r *Request) *route.Algorithm { return &r.algorithm }, parseText[route.Algorithm])},
	{Name: "cost-only", ops: Path, Usage: "give the cost without the cells, which is quicker",
		value: plain(func(r *Request) *bool { return &r.costOnly }, parseBool)},
	{Name: "sparse", ops: Field, Usage: "in JSON, list only the cells that were reached",
		value: plain(func(r *Request) *bool { return &r.sparse }, parseBool)},

	{Name: "piece", Arg: "NAME", ops: Guard, Choices: []string{"rook", "bishop", "queen", "eye"},
		Usage: "how a guard looks: rook, bishop, queen or eye",
		value: optional(func(r *Request) **sight.Piece { return &r.piece }, parseText[sight.Piece])},
	{Name: "count", Arg: "K", ops: Guard, Usage: "how many guards to add (default 1)",
		value: optional(func(r *Request) **int { return &r.count }, parseLimit)},
	{Name: "radius", Arg: "R", ops: View | Guard, Usage: "see no farther than R; on hexes, R steps",
		value: optional(func(r *Request) **float64 { return &r.radius }, parseNumber)},
	{Name: "facing", Arg: "DEG", ops: View, Usage: "the middle of a cone of sight: 0 is east, 90 north; or north, northeast, …",
		value: optional(func(r *Request) **facing { return &r.facing }, parseFacing)},
	{Name: "angle", Arg: "DEG", ops: View, Usage: "the full width of the cone",
		value: optional(func(r *Request) **float64 { return &r.angle }, parseNumber)},
	{Name: "trace", ops: View, Usage: "with --to, also give the line of a shot and what it hits",
		value: plain(func(r *Request) *bool { return &r.trace }, parseBool)},

	{Name: "seconds", Arg: "S", ops: Agents, Usage: "go on improving the plan until S seconds after the start",
		value: optional(func(r *Request) **float64 { return &r.seconds }, parseBetween(0, mostSeconds))},
	{Name: "effort", Arg: "N", ops: Agents, Usage: fmt.Sprintf("improve it by N units of counted work; 0 takes the first plan (default %d)", crowd.DefaultEffort),
		value: optional(func(r *Request) **int { return &r.effort }, parseLimit)},
	{Name: "seed", Arg: "N", ops: Agents, Usage: "make other random choices",
		value: plain(func(r *Request) *uint64 { return &r.seed }, parseSeed)},

	{Name: "terrain", ops: SetCell, value: plain(func(r *Request) *string { return &r.terrain }, parseString)},
	{Name: "area", ops: SetCell, value: areas},
	{Name: "side", ops: SetWall, value: optional(func(r *Request) **grid.Dir { return &r.side }, parseText[grid.Dir])},
	{Name: "height", ops: SetWall, value: optional(func(r *Request) **int { return &r.wall.height }, parseAtLeast(0))},
	{Name: "solid", ops: SetWall, value: optional(func(r *Request) **bool { return &r.wall.solid }, parseBool)},
	{Name: "opaque", ops: SetWall, value: optional(func(r *Request) **bool { return &r.wall.opaque }, parseBool)},
	{Name: "one-way", ops: SetWall, value: optional(func(r *Request) **bool { return &r.wall.oneWay }, parseBool)},

	{Name: "cost", ops: SetLink, value: optional(func(r *Request) **float64 { return &r.link.cost }, parseBetween(0, grid.MaxCost))},
	{Name: "one-way", ops: SetLink, value: optional(func(r *Request) **bool { return &r.link.oneWay }, parseBool)},
	{Name: "name", ops: SetLink, value: optional(func(r *Request) **string { return &r.link.name }, parseString)},
	{Name: "remove", ops: SetWall | SetLink | SetAgent, value: plain(func(r *Request) *bool { return &r.remove }, parseBool)},

	{Name: "name", ops: Define, value: plain(func(r *Request) *string { return &r.defined.Name }, parseName)},
	{Name: "char", ops: Define, value: plain(func(r *Request) *rune { return &r.defined.Char }, parseChar)},
	{Name: "cost", ops: Define, value: plain(func(r *Request) *float64 { return &r.defined.Cost }, parseBetween(grid.MinCost, grid.MaxCost))},
	{Name: "blocked", ops: Define, value: plain(func(r *Request) *bool { return &r.defined.Blocked }, parseBool)},
	{Name: "opaque", ops: Define, value: plain(func(r *Request) *bool { return &r.defined.Opaque }, parseBool)},

	{Name: "name", ops: SetOverlay, value: overlayName},
	{Name: "free", ops: SetOverlay, value: points(func(r *Request) *[]point { return &r.free }, noCost)},
	{Name: "clear", ops: SetOverlay, value: plain(func(r *Request) *bool { return &r.clear }, parseBool)},

	{Name: "agent", ops: SetAgent, value: agentName},
	{Name: "to", ops: SetAgent, value: agentGoal},
	{Name: "hold", ops: SetAgent, value: optional(func(r *Request) **bool { return &r.agent.hold }, parseBool)},
}
