package parallel

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestForDoesEachOnce(t *testing.T) {
	for _, workers := range []int{1, 2, 8} {
		for _, n := range []int{0, 1, 3, 1000} {
			done := make([][]int, workers) // with no lock: a worker is one goroutine
			err := For(t.Context(), workers, n, func(worker, i int) error {
				done[worker] = append(done[worker], i)
				return nil
			})
			all := slices.Sorted(slices.Values(slices.Concat(done...)))
			if err != nil || len(all) != n || len(slices.Compact(all)) != n || n > 0 && (all[0] != 0 || all[n-1] != n-1) {
				t.Errorf("%d workers for %d: did %v, and got %v", workers, n, done, err)
			}
		}
	}
}

func TestForStopsEarly(t *testing.T) {
	failure := errors.New("failure")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, test := range []struct {
		do   func() error
		want error
	}{
		{func() error { return failure }, failure},
		{func() error { cancel(); return nil }, context.Canceled},
	} {
		var calls [4]int
		err := For(ctx, len(calls), 1000, func(worker, _ int) error {
			calls[worker]++
			return test.do()
		})
		if !errors.Is(err, test.want) || slices.Max(calls[:]) != 1 {
			t.Errorf("got %v after the calls %v, want %v after one a worker at most", err, calls, test.want)
		}
	}
}
