package cli

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/waysight/waysight/grid"
	"github.com/waysight/waysight/internal/answer"
	"github.com/waysight/waysight/internal/wording"
	"github.com/waysight/waysight/mapfile/movingai"
	"github.com/waysight/waysight/route"
)

type scenarioRunner struct {
	cmd     *cobra.Command
	request answer.Request
	maps    *mapReader
	index   *indexFlag
	json    *bool
	mapName string
	limit   int

	// The map of the latest query, which the next one usually shares.
	loaded string
	m      *grid.Map
	router *route.Router

	goal [1]image.Point
	path route.Path
}

func (s *scenarioRunner) runFile(file string) (t tally, err error) {
	scenario, err := s.read(file)
	if err != nil {
		return t, err
	}
	queries := evenlySpaced(scenario.Queries, s.limit)
	slices.SortStableFunc(queries, func(a, b movingai.Query) int { return strings.Compare(a.Map, b.Map) })
	bar := newProgressBar(s.cmd, filepath.Base(file), len(queries))
	defer bar.Close()
	for i, q := range queries {
		if i == 0 || q.Map != queries[i-1].Map {
			if err := s.prepare(scenario, queries[i:], &t); err != nil {
				return t, err
			}
		}
		mismatch, err := s.runQuery(q, &t)
		if err != nil {
			return t, fmt.Errorf("%s:%d: %w", file, q.Line, err)
		}
		const mostListed = 10
		if mismatch != "" && t.mismatches <= mostListed {
			_ = bar.Clear()
			say(s.cmd.ErrOrStderr(), "%s:%d: %s", file, q.Line, mismatch)
		}
		_ = bar.Add(1) // a bar that can't be drawn is no reason to stop
	}
	return t, nil
}

// prepare readies the map of the first of the coming queries.
func (s *scenarioRunner) prepare(scenario *movingai.Scenario, coming []movingai.Query, t *tally) (err error) {
	name := s.mapName
	if name == "" {
		if name, err = scenario.MapPath(coming[0]); err != nil {
			return err
		}
	}
	if name == s.loaded {
		return nil
	}
	f, err := s.maps.load(name)
	if err != nil {
		return err
	}
	s.m = f.Map
	request := s.request
	if !s.cmd.Flags().Changed("moves") && !s.m.Layout().Hex() {
		request.SetMoves(route.EightWay)
	}
	if err := request.CheckOn(s.m); err != nil {
		return err
	}
	began := time.Now()
	if s.router, err = route.New(s.m, request.Rules()); err != nil {
		return err
	}
	if err := s.index.useIn(s.router); err != nil {
		return err
	}
	// A Router takes its scratch memory at the first query that it accepts. Any
	// error comes again from the query proper.
	for _, q := range coming {
		if err := s.search(q.From, q.From); !errors.Is(err, grid.ErrBlocked) {
			break
		}
	}
	t.prepare += time.Since(began)
	s.loaded = name
	return nil
}

func (s *scenarioRunner) search(from, to image.Point) error {
	s.goal[0] = to
	return s.router.Search(s.cmd.Context(), route.Query{From: from, To: s.goal[:], Algorithm: s.request.Algorithm()}, &s.path)
}

// runQuery describes a mismatch, if there is one.
func (s *scenarioRunner) runQuery(q movingai.Query, t *tally) (mismatch string, err error) {
	if err := checkMapSize(q, s.m, s.loaded); err != nil {
		return "", err
	}
	began := time.Now()
	err = s.search(q.From, q.To)
	t.search += time.Since(began)
	t.queries++
	if err != nil && !errors.Is(err, route.ErrNoPath) && !errors.Is(err, grid.ErrBlocked) {
		return "", err
	}
	if q.Matches(s.path.Cost(), err == nil) {
		return "", nil
	}
	t.mismatches++
	got, want := "no path", "no path"
	if err == nil {
		got = wording.Number(s.path.Cost())
	}
	if q.Reachable() {
		want = wording.Number(q.Length)
	}
	return fmt.Sprintf("from %d,%d to %d,%d gives %s, but the file says %s", q.From.X, q.From.Y, q.To.X, q.To.Y, got, want), nil
}
