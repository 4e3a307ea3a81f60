package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type options struct {
	target, out          string
	packages             []string
	name, title, version string
	icon                 string
	assets, fonts        []string // nil if the usual ones are to be found
	docs                 []string
	sdl                  string
	tags, ldflags        string
}

// parseOptions prints what is wrong before it returns an error.
func parseOptions(args []string, stderr io.Writer) (options, error) {
	var o options
	flags := flag.NewFlagSet("dist", flag.ContinueOnError)
	flags.SetOutput(stderr)
	o.define(flags)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: dist -target linux|windows|web -o DIR [flags] PACKAGE...")
		flags.PrintDefaults()
	}
	for len(args) > 0 { // flags may follow the packages
		if err := flags.Parse(args); err != nil {
			return o, err
		}
		if flags.NArg() == 0 {
			break
		}
		o.packages = append(o.packages, flags.Arg(0))
		args = flags.Args()[1:]
	}
	err := o.check()
	if err != nil {
		fmt.Fprintln(stderr, "dist:", err)
		flags.Usage()
	}
	return o, err
}

func (o *options) define(flags *flag.FlagSet) {
	flags.StringVar(&o.target, "target", "", "the players' `system`: linux, windows or web")
	flags.StringVar(&o.out, "o", "", "write the folder `DIR`, and beside it DIR.tar.gz or DIR.zip")
	flags.StringVar(&o.name, "name", "", "the program's file `name` (default: its package's)")
	flags.StringVar(&o.title, "title", "", "the game's `title`, for the web page and the .exe's properties (default: its name)")
	flags.StringVar(&o.version, "version", "", "the `version`, such as 1.2.0, for the .exe's properties and its log")
	flags.StringVar(&o.icon, "icon", "", "the icon, a `PNG` file, best of 256 by 256 (default: a stock one)")
	flags.Func("assets", "pack a `FOLDER` or file that the game opens, or with FOLDER=PATH pack it at that path; repeatable, and '' packs none\n"+
		"(default: "+strings.Join(usualAssets(), ", ")+")", appendTo(&o.assets))
	flags.Func("fonts", "pack a font `FILE` or folder, for characters that the game's own fonts lack; repeatable, and '' packs none\n"+
		"(default: "+fontFolder+")", appendTo(&o.fonts))
	flags.Func("doc", "put a `FILE` for the player, such as a README, beside the program; repeatable", appendTo(&o.docs))
	flags.StringVar(&o.sdl, "sdl", "", "the `DIR` of the SDL to pack: for Linux in place of the system's, and for Windows its development files for mingw")
	flags.StringVar(&o.tags, "tags", "", "build `tags`, as for go build")
	flags.StringVar(&o.ldflags, "ldflags", "", "more `flags` for Go's linker, such as '-X main.version=1.2.0'")
}

// appendTo returns the setter of a repeatable flag. An empty value leaves the list empty, but not nil.
func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		if *list == nil {
			*list = []string{}
		}
		if value != "" {
			*list = append(*list, value)
		}
		return nil
	}
}

func (o *options) check() error {
	switch {
	case o.target == "":
		return errors.New("-target is missing: it is linux, windows or web")
	case !slices.Contains([]string{"linux", "windows", "web"}, o.target):
		return fmt.Errorf("-target %q is not linux, windows or web", o.target)
	case o.out == "":
		return errors.New("-o is missing: it names the folder to write")
	case len(o.packages) == 0:
		return errors.New("the package is missing: it is . for a game in this folder")
	case o.target == "web" && o.sdl != "":
		return errors.New("-sdl is of no use on the web")
	case strings.Contains(o.ldflags, "-extldflags"):
		return errors.New("-ldflags may not have -extldflags, which would replace dist's own: put those flags in CGO_LDFLAGS")
	case !isOneLine(o.title):
		return fmt.Errorf("-title %q is not one line of text", o.title)
	case !isOneLine(o.version):
		return fmt.Errorf("-version %q is not one line of text", o.version)
	}
	if o.name != "" {
		if err := checkPortable(o.name); err != nil {
			return fmt.Errorf("-name: %w", err)
		}
	}
	return nil
}

func isOneLine(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, unicode.IsControl)
}
