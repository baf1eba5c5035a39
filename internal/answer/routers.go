package answer

import (
	"slices"
	"sync"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// routers keeps the Router of a Session's own rules, and those of the others
// that were asked for last. Each takes memory in proportion to the map, so it
// keeps fewer of a larger map.
type routers struct {
	m    *grid.Map
	own  *lazyRouter
	most int // of the others

	mu     sync.Mutex
	recent []*lazyRouter // the latest last
}

const (
	mostRouters     = 16
	mostRouterCells = 1 << 24
)

type lazyRouter struct {
	rules meaning
	valid bool // otherwise get fails
	get   func() (*route.Router, error)
}

func newLazyRouter(m *grid.Map, rules route.Rules) *lazyRouter {
	l := &lazyRouter{get: sync.OnceValues(func() (*route.Router, error) { return route.New(m, rules) })}
	l.rules, l.valid = meaningOf(m, rules)
	return l
}

// get returns a Router for a request's rules.
func (c *routers) get(r *Request) (*route.Router, error) {
	if !r.ownRules && !r.anyAngle {
		return c.own.get()
	}
	rules, valid := meaningOf(c.m, r.Rules())
	if !valid {
		return route.New(c.m, r.Rules()) // which says what is wrong
	}
	serves := func(l *lazyRouter) bool { return l.valid && l.rules.servesAs(&rules, c.m, r.smooth) }
	if serves(c.own) {
		return c.own.get()
	}
	entry := c.touch(serves, r.Rules())
	router, err := entry.get() // outside the lock, so that only those who need it wait
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.recent = slices.DeleteFunc(c.recent, func(l *lazyRouter) bool { return l == entry })
	}
	return router, err
}

func (c *routers) touch(serves func(*lazyRouter) bool, rules route.Rules) *lazyRouter {
	c.mu.Lock()
	defer c.mu.Unlock()
	var entry *lazyRouter
	if i := slices.IndexFunc(c.recent, serves); i >= 0 {
		entry = c.recent[i]
		c.recent = slices.Delete(c.recent, i, i+1)
	} else {
		entry = newLazyRouter(c.m, rules)
	}
	room := min(c.most, max(2, mostRouterCells/(c.m.Width()*c.m.Height())))
	if c.recent = append(c.recent, entry); len(c.recent) > room {
		c.recent = slices.Delete(c.recent, 0, 1)
	}
	return entry
}
