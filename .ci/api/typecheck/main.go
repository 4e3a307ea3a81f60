// Command typecheck checks packages and their tests for another platform, without
// cgo. That takes seconds, where compiling the standard library for it takes a minute.
//
//	typecheck GOOS/GOARCH PACKAGE...
package main

import (
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: typecheck GOOS/GOARCH PACKAGE...")
	}
	system, processor, _ := strings.Cut(os.Args[1], "/")
	loaded, err := packages.Load(&packages.Config{
		Dir:   "../..",
		Env:   append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"),
		Mode:  packages.LoadAllSyntax &^ packages.NeedTypesInfo,
		Tests: true,
	}, os.Args[2:]...)
	if err != nil {
		log.Fatal(err)
	}
	if packages.PrintErrors(loaded) > 0 || len(loaded) == 0 {
		log.Fatalf("the packages do not build for %s", os.Args[1])
	}
}
