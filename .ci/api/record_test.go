package main

import (
	"bytes"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const sample = `
-- a --
package a
import "m/internal/b"
const Third, Letter = 1.0 / 3, 'x'
type Limits = b.Limits
type Control interface{ control() }
type Key int
func (Key) control() {}
type base struct{ Pos int }
func (*base) Show() {}
type Button struct { base; count int }
type Drawer interface{ Draw() }
func Find[T any](name string) (t T) { return }
-- internal/b --
package b
type Limits struct{ Bytes int64 }
func Helper() {}
-- programs --
ship
ship -seed
`

func recordOf(t *testing.T, text string) (library, *txtar.Archive) {
	t.Helper()
	l, sources := library{module: "m"}, txtar.Parse([]byte(text))
	module, err := l.read(sources)
	if err != nil {
		t.Fatal(err)
	}
	l.public = slices.DeleteFunc(module.Packages, func(p *types.Package) bool { return isInternal(p.Path()) })
	record, err := l.record()
	if err != nil {
		t.Fatal(err)
	}
	record.Files = append(record.Files, txtar.File{Name: programsSection, Data: section(sources, programsSection)})
	return l, record
}

func TestChangesAreToldApart(t *testing.T) {
	const unseen, compatible, incompatible = "unseen", "compatible", "incompatible"
	l, before := recordOf(t, sample)
	for _, c := range []struct{ old, new, want string }{
		{"count int", "total, other string", unseen},
		{"func Helper() {}", "", unseen},
		{"func (*base) Show() {}", "func (*base) Show() {}; func (*base) hide() {}", unseen},
		{"type Key int", "type Key int; func New() {}", compatible},
		{"Bytes int64", "Bytes, Depth int64", compatible},
		{"-- programs --", "-- c --\npackage c\n-- programs --", compatible},
		{"ship -seed", "ship -seed\nship -fps", compatible},
		{"1.0 / 3", "1.0 / 4", incompatible},
		{"name string", "name []byte", incompatible},
		{"[T any]", "[T comparable]", incompatible},
		{"func (*base) Show() {}", "", incompatible},
		{"Pos int", "pos int", incompatible},
		{"count int", "counts []int", incompatible},
		{"Draw()", "Draw(); Measure()", incompatible},
		{"func (Key) control() {}", "", incompatible},
		{"Bytes int64", "Bytes int", incompatible},
		{"-- a --", "-- z --", incompatible},
		{"ship -seed", "ship -seeds", incompatible},
	} {
		_, after := recordOf(t, strings.Replace(sample, c.old, c.new, 1))
		report, err := l.compare(before, after)
		got := compatible
		if breaks(report) {
			got = incompatible
		} else if bytes.Equal(txtar.Format(before), txtar.Format(after)) {
			got = unseen
		}
		if err != nil || got != c.want {
			t.Errorf("%q for %q is %s, want %s: %v\n%v", c.new, c.old, got, c.want, err, report)
		}
	}
}
