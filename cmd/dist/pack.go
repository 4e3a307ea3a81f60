package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"net/url"
	"os"
	"path/filepath"
)

// A target is a system that games are packed for.
type target interface {
	// env holds what the go command needs to build for it.
	env() []string
	// fill builds the programs, and writes them with their files in the job's stage.
	fill(ctx context.Context, j *job) error
}

// A job is one run of dist.
type job struct {
	options
	reporter
	goTool  goTool
	source  source
	content content
	picture image.Image // the icon
	stage   stage
	notices notices
}

func pack(ctx context.Context, o options, r reporter) error {
	out, err := openOutput(o.out, formatFor(o.target))
	if err != nil {
		return err
	}
	j := &job{options: o, reporter: r}
	t, err := j.prepare(ctx, out.folder)
	if err != nil {
		return err
	}
	if j.stage, err = out.newStage(); err != nil {
		return err
	}
	defer j.stage.remove()
	if err := j.write(ctx, t); err != nil {
		return err
	}
	if err := out.replace(ctx, j.stage, r); err != nil {
		return err
	}
	info, err := os.Stat(out.archive)
	if err != nil {
		return err
	}
	r.say("folder", shortPath(out.folder))
	r.say("archive", fmt.Sprintf("%s, %s", shortPath(out.archive), describeSize(info.Size())))
	return nil
}

// prepare reads and checks all that it can before the build, which may take minutes.
func (j *job) prepare(ctx context.Context, outFolder string) (t target, err error) {
	if j.picture, err = loadIcon(j.icon); err != nil {
		return nil, err
	}
	if j.goTool, err = findGo(ctx, j.tags); err != nil {
		return nil, err
	}
	switch j.target {
	case "linux":
		t, err = newLinux(ctx, j)
	case "windows":
		t, err = newWindows(ctx, j)
	default:
		t, err = newWeb(ctx, j)
	}
	if err != nil {
		return nil, err
	}
	j.goTool.env = t.env()
	if j.source, err = j.goTool.load(ctx, j.packages); err != nil {
		return nil, err
	}
	if err := j.nameThePrograms(); err != nil {
		return nil, err
	}
	j.content, err = findContent(j.options, j.source, outFolder, j.reporter)
	return t, err
}

func (j *job) nameThePrograms() error {
	programs := j.source.programs
	switch {
	case len(programs) == 1:
		j.name = cmp.Or(j.name, programs[0].name)
		programs[0].name = j.name
	case j.target == "web":
		return fmt.Errorf("a web page has one program, not %d", len(programs))
	case j.name == "":
		return errors.New("several programs need a -name for them all")
	}
	j.title = cmp.Or(j.title, j.name)
	named := map[string]string{}
	for _, p := range programs {
		if other, taken := named[p.name]; taken {
			return fmt.Errorf("%s and %s would both be named %s", other, p.ImportPath, p.name)
		}
		named[p.name] = p.ImportPath
	}
	return nil
}

func (j *job) write(ctx context.Context, t target) error {
	for _, doc := range j.docs {
		if err := j.stage.copy(filepath.Base(doc), doc, plainMode); err != nil {
			return fmt.Errorf("-doc: %w", err)
		}
	}
	j.noteGo(ctx)
	j.noteModules()
	j.noteFonts(ctx)
	if err := t.fill(ctx, j); err != nil {
		return err
	}
	return j.stage.write("NOTICES.txt", j.notices.text())
}

// build links a program into the stage, with the settings that its package sprite/internal/packed reads.
func (j *job) build(ctx context.Context, p program, file string, ldflags ...string) error {
	settings := url.Values{"name": {j.name}, "program": {p.name}, "version": {j.version}, "font": j.content.fonts}
	ldflags = append(ldflags, "-s", "-w", "-X", packedPackage+".settings="+settings.Encode())
	if j.content.hasAssets && j.target != "web" {
		ldflags = append(ldflags, "-X", packedPackage+"/workdir.enter=yes")
		if !p.imports(packedPackage) {
			j.warn(p.name + " does not import tickhud's sprite/text, so it finds its assets only if it is started in its own folder")
		}
	}
	path, err := j.stage.reserve(file)
	if err != nil {
		return err
	}
	if err := j.goTool.build(ctx, p.ImportPath, path, ldflags, j.ldflags); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	j.say("program", fmt.Sprintf("%s, %s, from %s", file, describeSize(info.Size()), p.ImportPath))
	return nil
}

// copyContent puts the assets and fonts beside the programs.
func (j *job) copyContent() error {
	for _, f := range j.content.files {
		if err := j.stage.copy(f.path, f.from, plainMode); err != nil {
			return err
		}
	}
	return nil
}
