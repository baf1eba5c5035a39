package route

import (
	"fmt"
	"slices"

	"github.com/waysight/waysight/internal/wording"
)

// Moves says whether diagonal steps exist. In text it is "4" or "8".
type Moves uint8

// The kinds of movement.
const (
	FourWay Moves = iota
	EightWay
)

// Corners says when a diagonal step is legal. There are two L-shaped ways
// round its corner, and one is open if no wall faces its steps and its middle
// cell is not blocked. In text it is "strict", "cut" or "squeeze".
type Corners uint8

// The corner rules.
const (
	Strict  Corners = iota // both ways are open
	Cut                    // one way is open
	Squeeze                // one way is open, or would be but for its middle cell
)

// Algorithm is a way to search. All give a cheapest path; naming one that
// would not, for the map and query at hand, is an error. In text it is "auto",
// "bfs", "dijkstra", "astar" or "jps".
type Algorithm uint8

// The algorithms.
const (
	Auto     Algorithm = iota // the fastest that is exact
	BFS                       // breadth-first search: four ways or hexes, and one cost
	Dijkstra                  // always exact
	AStar                     // always exact
	JPS                       // jump point search: no turn cost, step-cost function or exact line at any angle
	// Indexed, "index" in text, is what a Path reports when an [Index] gave the
	// answer outright. A Query cannot ask for it.
	Indexed
)

var (
	movesNames     = names[Moves]{"moves", []string{"4", "8"}}
	cornersNames   = names[Corners]{"corners", []string{"strict", "cut", "squeeze"}}
	algorithmNames = names[Algorithm]{"algorithm", []string{"auto", "bfs", "dijkstra", "astar", "jps"}}
)

func (m Moves) String() string   { return movesNames.of(m) }
func (c Corners) String() string { return cornersNames.of(c) }

func (a Algorithm) String() string {
	if a == Indexed {
		return "index"
	}
	return algorithmNames.of(a)
}

// MarshalText implements [encoding.TextMarshaler].
func (m Moves) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// MarshalText implements [encoding.TextMarshaler].
func (c Corners) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// MarshalText implements [encoding.TextMarshaler].
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Moves) UnmarshalText(text []byte) error { return movesNames.parse(m, text) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Corners) UnmarshalText(text []byte) error { return cornersNames.parse(c, text) }

// UnmarshalText implements [encoding.TextUnmarshaler], for the algorithms that
// a Query can ask for.
func (a *Algorithm) UnmarshalText(text []byte) error { return algorithmNames.parse(a, text) }

// names holds the text of each value that a user may choose.
type names[T ~uint8] struct {
	what  string
	texts []string
}

func (n names[T]) of(v T) string {
	if int(v) < len(n.texts) {
		return n.texts[v]
	}
	return fmt.Sprintf("%s(%d)", n.what, uint8(v))
}

func (n names[T]) check(v T) error {
	if int(v) < len(n.texts) {
		return nil
	}
	return badQuery("%d is not a choice of %s: use one of the package's constants", uint8(v), n.what)
}

func (n names[T]) parse(into *T, text []byte) error {
	i := slices.Index(n.texts, string(text))
	if i < 0 {
		return fmt.Errorf("%s must be %s, not %q", n.what, wording.OneOf(n.texts), text)
	}
	*into = T(i)
	return nil
}
