// Package crowd moves many agents over one map, so that none collides.
//
// [Solve] plans every agent's whole way, and then makes the plan cheaper for as long as it is
// allowed. A [Crowd] moves its members a tick at a time, while their goals and the map change.
// Both take the map and the rules of a [route.Router], whose unit must be one cell and pay
// nothing to turn. Other rules, and options that make no sense, give [route.ErrBadQuery].
//
// In a tick, each agent waits or takes one legal step: a walk, a jump or a link. No two are in
// one cell, no two swap cells, and no two diagonal steps cross. An agent may enter a cell in
// the tick that another leaves it.
package crowd
