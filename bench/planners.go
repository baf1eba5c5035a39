package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"time"

	"github.com/waysight/waysight/crowd"
	"github.com/waysight/waysight/route"
)

var planners []nativePeer

func init() {
	flag.Func("planner", "add another program to the suites first, refine and memory, as `'NAME=COMMAND'`, where {map}, {scen}, {agents}, {seconds}\n"+
		"and {seed} stand for its input; it must report as LaCAM does, to the file {out}, or print as MAPF-LNS2 does (repeatable)", addPeer(&planners))
}

// outcome is what a planner has found. Its cost is infinite if that is nothing.
type outcome struct {
	cost, bound float64
	first       time.Duration
	process     *os.ProcessState
}

// solve plans for a fleet, and checks the plan. The time to the first includes making the Router.
func (f fleet) solve(o crowd.Options) outcome {
	runtime.GC()
	began := time.Now()
	r := must(route.New(f.m, f.rules))
	setUp := time.Since(began)
	if o.Time > 0 {
		o.Time -= setUp
	}
	plan := must(crowd.Solve(context.Background(), r, f.agents, o))
	if cost := must(crowd.Check(r, f.agents, plan.Paths)); cost != plan.Cost {
		log.Fatalf("%s: a plan of cost %v is said to cost %v", f.name, cost, plan.Cost)
	}
	return outcome{cost: plan.Cost, bound: plan.LowerBound, first: setUp + plan.First}
}

var (
	peerCost   = regexp.MustCompile(`(?m)^(?:soc=|LNS\(.*?solution cost = )([1-9]\d*)`)
	peerMillis = regexp.MustCompile(`(?m)^comp_time=([\d.]+)`)
)

// ask runs a peer. Its time is that which it reports, without reading its files.
func (f fleet) ask(peer nativePeer, limit time.Duration, seed int) outcome {
	out := filepath.Join(must(os.MkdirTemp("", "plan")), "report")
	defer os.RemoveAll(filepath.Dir(out))
	args := peer.args("{map}", f.file, "{scen}", filepath.Join(*scenDir, f.Scen), "{agents}", fmt.Sprint(f.Agents),
		"{seconds}", fmt.Sprint(limit.Seconds()), "{seed}", fmt.Sprint(seed), "{out}", out)
	command := exec.Command(args[0], args[1:]...)
	printed, err := command.Output()
	if command.ProcessState == nil { // some exit with an error for want of a plan
		log.Fatal(err)
	}
	written, _ := os.ReadFile(out)
	report, o := string(written)+"\n"+string(printed), outcome{cost: math.Inf(1), process: command.ProcessState}
	if match := peerCost.FindStringSubmatch(report); match != nil {
		o.cost = must(strconv.ParseFloat(match[1], 64))
	}
	if match := peerMillis.FindStringSubmatch(report); match != nil {
		o.first = must(time.ParseDuration(match[1] + "ms"))
	}
	return o
}
