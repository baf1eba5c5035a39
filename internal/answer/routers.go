package answer

import (
	"slices"
	"strings"
	"sync"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/route"
)

// routerCache keeps the Routers of the rules that were asked for last. Each
// takes memory in proportion to the map, so it keeps fewer of a larger map.
type routerCache struct {
	mu     sync.Mutex
	recent []*cachedRouter // the latest last
}

const (
	mostRouters     = 16
	mostRouterCells = 1 << 24
)

type cachedRouter struct {
	key string
	get func() (*route.Router, error)
}

// rulesKey is equal for requests with equal rules.
func rulesKey(r *Request) string {
	var key strings.Builder
	for i := range options {
		if o := &options[i]; o.Rule {
			key.WriteString(strings.Join(o.texts(r), "\xfe")) // these bytes are in no UTF-8 name
			key.WriteByte(0xff)
		}
	}
	return key.String()
}

func (c *routerCache) get(m *grid.Map, key string, rules route.Rules) (*route.Router, error) {
	entry := c.touch(m, key, rules)
	router, err := entry.get() // outside the lock, so that only those who need it wait
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.recent = slices.DeleteFunc(c.recent, func(e *cachedRouter) bool { return e == entry })
	}
	return router, err
}

func (c *routerCache) touch(m *grid.Map, key string, rules route.Rules) *cachedRouter {
	c.mu.Lock()
	defer c.mu.Unlock()
	var entry *cachedRouter
	if i := slices.IndexFunc(c.recent, func(e *cachedRouter) bool { return e.key == key }); i >= 0 {
		entry, c.recent = c.recent[i], slices.Concat(c.recent[:i], c.recent[i+1:])
	} else {
		entry = &cachedRouter{key, sync.OnceValues(func() (*route.Router, error) { return route.New(m, rules) })}
	}
	room := max(2, min(mostRouters, mostRouterCells/(m.Width()*m.Height())))
	if c.recent = append(c.recent, entry); len(c.recent) > room {
		c.recent = slices.Delete(c.recent, 0, 1)
	}
	return entry
}
