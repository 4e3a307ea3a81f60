// Inspect describes images, sprite sheets, fonts, sounds, maps, models and
// translation catalogs as tickhud reads them. It checks HUD files, and prints
// their graphs, or audits them. It needs no display.
//
//	inspect [-json] [-decode] FILE...
//	inspect [-json] [-grid WxH | -sequence] IMAGE...
//	inspect [-json] -tileset FILE [-grid WxH] CSV...
//	inspect -audit [-json] [-run RECORDING] [-sizes WxH,...] [-assets DIR] [-pictures DIR] HUD-FILE...
//	inspect -schema [HUD-FILE...]
//	inspect -png OUT.png [-frame N] IMAGE | SHEET
//	inspect [-json | -png OUT.png] [-level NAME] MAP | PROJECT
//	inspect -obj [-clip INDEX -at FRACTION] MODEL
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/internal/layout"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/sprite"
)

// A report is what there is to say of one file. Its exported fields are the JSON form.
type report interface {
	// print writes the form for people, whose first line follows the file's name.
	print(w io.Writer)
}

// A shape is a report that -obj can print. A clip below 0 is the rest pose.
type shape interface {
	writeOBJ(w io.Writer, clip int, at float64) error
}

type describer func(library *assets.Library, name string) (report, error)

func describers(o options) map[assets.Kind]describer {
	return map[assets.Kind]describer{
		assets.ModelKind:   describeModel,
		assets.TextureKind: describeImage,
		assets.SoundKind:   describeSound,
		assets.FontKind:    describeFont,
		assets.SheetKind:   o.describeSheet,
		assets.MapKind:     o.describeMap,
		assets.ProjectKind: o.describeProject,
		assets.CatalogKind: describeCatalogs,
	}
}

type options struct {
	json, obj, decode bool
	schema            bool
	clip              int
	at                float64
	png, level        string
	frame             int
	layout            layout.Options
	audit             auditOptions
}

func main() {
	// Most runs then end before the first collection, which would only delay them.
	debug.SetGCPercent(300)
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

func run(args []string, stdout, stderr io.Writer) (status int) {
	var o options
	flags := flag.NewFlagSet("inspect", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.BoolVar(&o.json, "json", false, "print one JSON object for each file")
	flags.BoolVar(&o.obj, "obj", false, "print a model's skinned mesh, in world space, as Wavefront OBJ")
	flags.BoolVar(&o.decode, "decode", false, "decode a model's textures, to find damage that their headers and checksums do not show")
	flags.BoolVar(&o.schema, "schema", false, "print an XML Schema of HUD files, with the templates of any that are given")
	flags.IntVar(&o.clip, "clip", -1, "with -obj, the `index` of the clip to pose it by; -1 is at rest")
	flags.Float64Var(&o.at, "at", 0, "with -clip, the `fraction` of the clip's length")
	flags.StringVar(&o.png, "png", "", "write an image, a sheet's frame or a map's visible tile layers to this `file`")
	flags.IntVar(&o.frame, "frame", 0, "with -png, the `index` of a sheet's frame")
	flags.StringVar(&o.level, "level", "", "the `name` of the project's level to describe or draw, in place of the first")
	o.layout.Flags(flags)
	o.audit.flags(flags)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: inspect [flags] FILE...")
		flags.PrintDefaults()
	}
	paths, err := parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if o.schema {
		if err := printSchema(stdout, paths); err != nil {
			fmt.Fprintln(stderr, "inspect:", err)
			return 1
		}
		return 0
	}
	if len(paths) == 0 || o.json && o.obj || o.png != "" && (len(paths) > 1 || o.obj) {
		flags.Usage()
		return 2
	}
	if err := errors.Join(o.layout.Check(), o.audit.check(flags)); err != nil {
		fmt.Fprintln(stderr, "inspect:", err)
		return 2
	}
	if o.audit.on {
		return o.audit.run(paths, o.json, stdout, stderr)
	}
	for _, path := range paths {
		out := bufio.NewWriter(stdout)
		if err := errors.Join(inspect(path, o, out, stderr), out.Flush()); err != nil {
			fmt.Fprintln(stderr, "inspect:", err)
			status = 1
		}
	}
	return status
}

// parse takes flags after the files too, up to a "--".
func parse(flags *flag.FlagSet, args []string) (paths []string, err error) {
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if parsed := len(args) - len(rest); len(rest) == 0 || parsed > 0 && args[parsed-1] == "--" {
			return append(paths, rest...), nil
		}
		paths = append(paths, rest[0])
		args = rest[1:]
	}
	return paths, nil
}

func inspect(path string, o options, stdout, stderr io.Writer) error {
	root, name, err := assets.Locate(path)
	if err != nil {
		return err
	}
	asTyped := func(message string) string { return withTypedPaths(message, name, path) }
	library := assets.New(root, assets.Options{Filter: sprite.Nearest})
	r, err := describe(root, library, name, o)
	if err != nil {
		return errors.New(asTyped(err.Error()))
	}
	for _, warning := range library.Warnings() {
		fmt.Fprintln(stderr, "warning:", asTyped(warning.Message))
	}
	if o.png != "" {
		if err := writePicture(r, o.frame, o.png); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	switch mesh, hasMesh := r.(shape); {
	case o.json:
		return json.NewEncoder(stdout).Encode(r)
	case o.png != "":
		return nil
	case o.obj && hasMesh:
		return mesh.writeOBJ(stdout, o.clip, o.at)
	case o.obj:
		return fmt.Errorf("%s: -obj needs a model", path)
	}
	fmt.Fprintf(stdout, "%s: ", path)
	r.print(stdout)
	return nil
}

// withTypedPaths mends the lines of a message that start with the file's name from
// the root, which the user never typed, or with that of a file beside it.
func withTypedPaths(message, name, typed string) string {
	folder := name[:strings.LastIndexByte(name, '/')+1]
	typedFolder, _ := filepath.Split(typed)
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, name); ok {
			line = typed + rest
		} else if rest, ok := strings.CutPrefix(line, folder); ok && folder != "" {
			line = typedFolder + rest
		}
		if folder != "" {
			line = strings.ReplaceAll(line, " at "+folder, " at "+typedFolder)
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

func describe(root fs.FS, library *assets.Library, name string, o options) (report, error) {
	if kind := o.layout.Kind(); kind != "" {
		return describers(o)[kind](library, name)
	}
	kind, err := library.KindOf(name)
	if err != nil && markup.Detect(root, name) {
		return describeHUD(root, name)
	} else if err != nil {
		return nil, err
	}
	describer, ok := describers(o)[kind]
	if !ok {
		return nil, fmt.Errorf("%s: cannot describe a %s", name, kind)
	}
	if o.decode {
		library.Preload(name)
	}
	return describer(library, name)
}
