package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// nativePeer is an engine in another language, built apart from this module.
type nativePeer struct{ name, command string }

var nativePeers []nativePeer

func init() {
	flag.Func("peer", "add another program to the suites eight and angle, as `'NAME=COMMAND'`, where {map} and {scen} stand for\n"+
		"its input files; it must print a table with the columns nanos and pcost, as warthog does (repeatable)", addPeer(&nativePeers))
}

func addPeer(peers *[]nativePeer) func(string) error {
	return func(value string) error {
		name, command, _ := strings.Cut(value, "=")
		if strings.TrimSpace(command) == "" {
			return errors.New("want NAME=COMMAND")
		}
		*peers = append(*peers, nativePeer{name, command})
		return nil
	}
}

// args returns the peer's command, given each placeholder and what it stands for.
func (peer nativePeer) args(replacements ...string) []string {
	args := strings.Fields(peer.command)
	for i := range args {
		args[i] = strings.NewReplacer(replacements...).Replace(args[i])
	}
	return args
}

// natives returns a contender for each native peer. Its time is the sum of
// those that it reports for its searches, without start-up or preprocessing.
func natives(l level) []contender {
	var contenders []contender
	for _, peer := range nativePeers {
		contenders = append(contenders, contender{peer.name, func() (time.Duration, float64) {
			scenario := writeScenario(l)
			defer os.Remove(scenario)
			args := peer.args("{map}", l.file, "{scen}", scenario)
			report := string(must(exec.Command(args[0], args[1:]...).Output()))
			return time.Duration(sumColumn(report, "nanos")), sumColumn(report, "pcost")
		}})
	}
	return contenders
}

func writeScenario(l level) string {
	text := []byte("version 1\n")
	for _, q := range l.queries {
		text = fmt.Appendf(text, "0\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%v\n", l.name, l.m.Width(), l.m.Height(), q.From.X, q.From.Y, q.To.X, q.To.Y, q.Length)
	}
	f := must(os.CreateTemp("", "*.scen"))
	must(f.Write(text))
	check(f.Close())
	return f.Name()
}

func sumColumn(report, name string) float64 {
	lines := strings.Split(strings.TrimSpace(report), "\n")
	column, sum := slices.Index(strings.Fields(lines[0]), name), 0.0
	for _, line := range lines[1:] {
		fields := strings.Fields(line)
		if column < 0 || column >= len(fields) {
			log.Fatalf("a peer printed no %s in %q", name, line)
		}
		sum += must(strconv.ParseFloat(fields[column], 64))
	}
	return sum
}
