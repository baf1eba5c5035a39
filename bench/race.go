package main

import (
	"log"
	"math"
	"regexp"
	"runtime"
	"slices"
	"time"
)

// contender is one engine's way of doing a job.
type contender struct {
	name string
	// pass does the job once. Its answer, such as the sum of the paths' costs,
	// must agree with the others', unless it is unchecked.
	pass func() (took time.Duration, answer float64)
}

// unchecked is the answer of a contender whose results cannot be compared.
var unchecked = math.NaN()

// timed makes a contender of a job that runs in this process.
func timed(name string, job func() (answer float64)) contender {
	return contender{name, func() (time.Duration, float64) {
		start := time.Now()
		answer := job()
		return time.Since(start), answer
	}}
}

// unchecked returns c for a race in which each has a job of its own.
func (c contender) unchecked() contender {
	return contender{c.name, func() (time.Duration, float64) {
		took, _ := c.pass()
		return took, unchecked
	}}
}

// warmed has c do one pass first, so that it has its memory.
func (c contender) warmed() contender {
	if isRun(c) {
		c.pass()
	}
	return c
}

func isRun(c contender) bool { return must(regexp.MatchString(*only, c.name)) }

// result is a contender's time for one operation, in microseconds.
type result struct {
	name   string
	micros float64
}

// race runs the contenders in turn, several times over, so that a drift in the
// machine's speed touches all alike. Each pass is of ops operations.
func race(ops int, contenders ...contender) []result {
	return raceBy(func(times []time.Duration) time.Duration {
		slices.Sort(times)
		return times[len(times)/2]
	}, ops, contenders)
}

// relay is a race whose passes go on from each other, so that all of them count.
func relay(ops int, contenders ...contender) []result {
	return raceBy(func(times []time.Duration) (mean time.Duration) {
		for _, took := range times {
			mean += took / time.Duration(len(times))
		}
		return mean
	}, ops, contenders)
}

func raceBy(average func([]time.Duration) time.Duration, ops int, contenders []contender) []result {
	contenders = slices.DeleteFunc(contenders, func(c contender) bool { return !isRun(c) })
	times := make([][]time.Duration, len(contenders))
	for range *rounds {
		agreed := unchecked
		for i, c := range contenders {
			runtime.GC() // nobody pays for another's garbage
			took, answer := c.pass()
			if math.Abs(answer-agreed) > 1e-5*agreed {
				log.Fatalf("%s answers %v, but another contender %v", c.name, answer, agreed)
			}
			if math.IsNaN(agreed) {
				agreed = answer
			}
			times[i] = append(times[i], took)
		}
	}
	results := make([]result, len(contenders))
	for i, c := range contenders {
		results[i] = result{c.name, average(times[i]).Seconds() * 1e6 / float64(ops)}
	}
	return results
}
