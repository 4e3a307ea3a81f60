// Command compare runs tickhud's benchmarks and their peers by turns, and prints
// each one's best figures as a Markdown table.
//
//	compare [-rounds 7] [-only WORD] [MODEL...]
//
// The programs that it runs must lie beside it; "make bench" sees to that.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 7, "how many times to run each program")
	only := flag.String("only", "", "run only the contests whose names hold this `word`")
	flag.Parse()
	self, err := os.Executable()
	if err != nil {
		log.Fatal(err)
	}
	all := slices.DeleteFunc(contests(folder(filepath.Dir(self)), flag.Args()), func(c contest) bool {
		return !strings.Contains(c.name, *only)
	})
	if len(all) == 0 || *rounds < 1 {
		log.Fatal("there is nothing to run")
	}
	for round := range *rounds {
		log.Printf("round %d of %d", round+1, *rounds)
		for _, c := range all {
			for _, e := range c.entries {
				if err := e.runOnce(); err != nil {
					log.Fatalf("%s, %s: %v", c.name, e.name, err)
				}
			}
		}
	}
	printTable(all)
}

func printTable(all []contest) {
	fmt.Println("| Work | Program | ms | p99 | × fastest peer | Allocations | Draw calls | Peak MiB |")
	fmt.Println("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |")
	for _, c := range all {
		work := c.name
		for _, e := range c.entries {
			var p99, speedUp, allocs, draws string
			if e.best.P99 > 0 {
				p99 = milliseconds(e.best.P99)
			}
			if peer := c.fastestPeer(); peer > 0 && !e.peer {
				speedUp = fmt.Sprintf("%.2f", peer/e.best.Median)
			}
			if e.best.Draws > 0 {
				allocs = fmt.Sprintf("%.2f", e.best.Allocs)
				draws = fmt.Sprint(e.best.Draws)
			}
			fmt.Printf("| %s | %s | %s | %s | %s | %s | %s | %d |\n", work, e.name, milliseconds(e.best.Median), p99, speedUp, allocs, draws, e.best.peakMiB)
			work = ""
		}
	}
}

// milliseconds keeps three significant digits down to a microsecond.
func milliseconds(ms float64) string {
	switch {
	case ms < 0.01:
		return fmt.Sprintf("%.5f", ms)
	case ms < 0.1:
		return fmt.Sprintf("%.4f", ms)
	}
	return fmt.Sprintf("%.3f", ms)
}
