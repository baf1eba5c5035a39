package cli

import (
	"sync"

	"github.com/waysight/waysight/internal/answer"
)

// session loads a map for requests like base.
func (r *mapReader) session(name string, base *answer.Request) (*answer.Session, error) {
	if err := base.Check(); err != nil {
		return nil, err
	}
	r.options.World = base.World()
	f, err := r.load(name)
	if err != nil {
		return nil, err
	}
	if err := base.CheckOn(f.Map); err != nil {
		return nil, err
	}
	warnOfRules(r.cmd, base.Rules())
	session := answer.NewSession(f.Map, base)
	session.Format, session.Report = string(f.Format), f.Report
	if r.options.Inflate > 0 {
		session.OnCutCorners = sync.OnceFunc(func() {
			warn(r.cmd, "a diagonal step that cuts a corner can pass nearer to rock than --inflate")
		})
	}
	if f.Inflation != nil {
		inflated := &inflatedMap{f.Map, f.Inflation, r.options}
		session.SetCell, session.Define = inflated.set, inflated.define
	}
	return session, nil
}
