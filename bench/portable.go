package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"golang.org/x/sys/cpu"
)

const portableSuite = "Go: without vector instructions"

func init() { register(15, portableSuite, portableWorkloads) }

// portableWorkloads times the portable kernels. Those are chosen at start-up, so
// on a processor with AVX2 it runs itself again with that turned off.
func portableWorkloads(b *bench) {
	switch {
	case cpu.X86.HasAVX2:
		again := exec.Command(must(os.Executable()), "-only", portableSuite+"/"+b.rows.String(), "-time", b.budget.String())
		again.Env = append(os.Environ(), "GODEBUG=cpu.avx2=off")
		for row := range strings.Lines(string(must(again.Output()))) {
			if strings.HasPrefix(row, "| Parse") {
				b.count(strings.HasSuffix(row, "| yes |\n"))
				fmt.Print(row)
			}
		}
	case runtime.GOARCH != "arm64":
		for _, list := range urlLists() {
			r := parseRace("Parse, "+list.name, list.urls)
			r.target = 3
			b.race(r)
		}
	}
}
