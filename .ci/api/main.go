// Command api keeps the record of the library's API and the programs' flags. It
// is a module of its own, so that the library does not depend on apidiff.
package main

import (
	"bytes"
	"errors"
	"flag"
	"go/types"
	"io/fs"
	"log"
	"os"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"
)

const (
	checkout   = "../.."
	recordFile = "record.txt"
)

func main() {
	write := flag.Bool("write", false, "write the record, in place of checking it")
	mayBreak := flag.Bool("break", false, "with -write, accept incompatible changes")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*write, *mayBreak); err != nil {
		log.Fatal(err)
	}
}

func run(write, mayBreak bool) error {
	loaded, err := packages.Load(&packages.Config{
		Dir: checkout,
		// From source, since export data has names of the compiler's own.
		Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedImports | packages.NeedModule,
	}, "./...")
	if err != nil {
		return err
	}
	if packages.PrintErrors(loaded) > 0 || len(loaded) == 0 {
		return errors.New("the packages do not build")
	}
	lib := library{module: loaded[0].Module.Path, outside: newOutside()}
	var programs []*packages.Package
	for _, p := range loaded {
		switch {
		case isInternal(p.PkgPath):
		case p.Name == "main":
			programs = append(programs, p)
		case p.Types.Scope().Len() > 0: // a folder of tests alone has nothing
			lib.public = append(lib.public, p.Types)
		}
	}
	now, err := lib.record()
	if err != nil {
		return err
	}
	flags, err := listFlags(programs)
	if err != nil {
		return err
	}
	now.Files = append(now.Files, txtar.File{Name: programsSection, Data: flags})

	recorded, err := os.ReadFile(recordFile)
	if err != nil && !(write && errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	if bytes.Equal(recorded, txtar.Format(now)) {
		return nil
	}
	report, err := lib.compare(txtar.Parse(recorded), now)
	if err == nil && len(recorded) > 0 {
		err = report.Text(os.Stdout)
	}
	switch {
	case err != nil:
		return err
	case breaks(report) && !mayBreak:
		return errors.New("the API has changed incompatibly: undo that, or accept it with make api BREAK=1")
	case !write:
		return errors.New("the API differs from its record: run make api")
	}
	return os.WriteFile(recordFile, txtar.Format(now), 0o644)
}

// library is the part of a module that others can import.
type library struct {
	module  string
	public  []*types.Package
	outside types.Importer
}
