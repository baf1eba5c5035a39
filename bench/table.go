package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// table gathers figures by row and column. Several in one cell, as from the
// maps of a family, give their mean.
type table struct {
	rows, columns []string
	cells         map[[2]string][]float64
}

func (t *table) put(row, column string, value float64) {
	if t.cells == nil {
		t.cells = map[[2]string][]float64{}
	}
	if !slices.Contains(t.rows, row) {
		t.rows = append(t.rows, row)
	}
	if !slices.Contains(t.columns, column) {
		t.columns = append(t.columns, column)
	}
	t.cells[[2]string{row, column}] = append(t.cells[[2]string{row, column}], value)
}

// add puts the results of a race in a column.
func (t *table) add(column string, results []result) {
	for _, r := range results {
		t.put(r.name, column, r.micros)
	}
}

func (t *table) means(row string) []float64 {
	means := make([]float64, len(t.columns))
	for i, column := range t.columns {
		values := t.cells[[2]string{row, column}]
		for _, v := range values {
			means[i] += v / float64(len(values))
		}
	}
	return means
}

// printRatios prints, in Markdown, the first row's times and how many times
// faster each other row is.
func (t *table) printRatios(title string) {
	t.printBesideFirst(title, func(first, other float64) float64 { return first / other })
}

// printSlowdowns is printRatios with how many times slower each is.
func (t *table) printSlowdowns(title string) {
	t.printBesideFirst(title, func(first, other float64) float64 { return other / first })
}

func (t *table) printBesideFirst(title string, ratio func(first, other float64) float64) {
	t.printHead(title)
	for i, row := range t.rows {
		if i == 0 {
			printRow(row+", µs", t.means(row))
			continue
		}
		ratios := t.means(t.rows[0])
		for j, mean := range t.means(row) {
			ratios[j] = ratio(ratios[j], mean)
		}
		printRow(row, ratios)
	}
}

// printValues prints the figures as they are.
func (t *table) printValues(title string) {
	t.printHead(title)
	for _, row := range t.rows {
		printRow(row, t.means(row))
	}
}

// printTurned prints the figures as they are, with columns for rows.
func (t *table) printTurned(title string) {
	fmt.Printf("\n| %s | %s |\n|---|%s\n", title, strings.Join(t.rows, " | "), strings.Repeat("--:|", len(t.rows)))
	for i, column := range append(slices.Clone(t.columns), "geometric mean") {
		fmt.Printf("| %s |", column)
		for _, row := range t.rows {
			fmt.Printf(" %s |", figure(withMean(t.means(row))[i]))
		}
		fmt.Println()
	}
}

func (t *table) printHead(title string) {
	fmt.Printf("\n| %s | %s | geometric mean |\n|---|%s\n", title, strings.Join(t.columns, " | "), strings.Repeat("--:|", len(t.columns)+1))
}

func printRow(name string, values []float64) {
	fmt.Printf("| %s |", name)
	for _, v := range withMean(values) {
		fmt.Printf(" %s |", figure(v))
	}
	fmt.Println()
}

// withMean appends the geometric mean of some values.
func withMean(values []float64) []float64 {
	logs := 0.0
	for _, v := range values {
		logs += math.Log(v)
	}
	return append(values, math.Exp(logs/float64(len(values))))
}

func figure(v float64) string {
	decimals := 0
	switch {
	case v < 3:
		decimals = 2
	case v < 20:
		decimals = 1
	}
	return strconv.FormatFloat(v, 'f', decimals, 64)
}
