package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/cmd/internal/review"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// auditOptions are the flags of -audit.
type auditOptions struct {
	on                          bool
	recording, assets, pictures string
	sizes                       []image.Point
	seconds                     float64
}

func (o *auditOptions) flags(flags *flag.FlagSet) {
	flags.BoolVar(&o.on, "audit", false, "play a HUD file at each size and in each language, and list its faults")
	flags.StringVar(&o.recording, "run", "", "with -audit, play this `recording` in place of the file's samples")
	flags.StringVar(&o.assets, "assets", "", "with -audit, the `folder` of the pictures, fonts and catalogs, if they are not beside the file")
	flags.StringVar(&o.pictures, "pictures", "", "with -audit, write a marked picture of each finding into this `folder`")
	flags.Float64Var(&o.seconds, "seconds", 60, "with -audit, for how `long` the samples play")
	flags.Func("sizes", "with -audit, a `list` such as 1280x720,1920x1080 (default from 640x360 to 3840x2160)", o.addSizes)
}

func (o *auditOptions) addSizes(list string) error {
	sizes := strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(list), "×", "x"), func(r rune) bool { return r == ',' || r == ' ' })
	for _, size := range sizes {
		left, right, _ := strings.Cut(size, "x")
		width, widthErr := strconv.Atoi(left)
		height, heightErr := strconv.Atoi(right)
		if widthErr != nil || heightErr != nil || min(width, height) < 1 || max(width, height) > review.LargestSide {
			return fmt.Errorf("%.40q is not a size such as 1280x720, of at most %d on a side", size, review.LargestSide)
		}
		o.sizes = append(o.sizes, image.Pt(width, height))
	}
	if len(sizes) == 0 {
		return errors.New("it has no size")
	}
	return nil
}

// check refuses flags that do not go together.
func (o *auditOptions) check(flags *flag.FlagSet) (err error) {
	const day = 24 * 60 * 60
	flags.Visit(func(f *flag.Flag) {
		switch own := slices.Contains([]string{"run", "assets", "pictures", "seconds", "sizes"}, f.Name); {
		case own && !o.on:
			err = fmt.Errorf("-%s needs -audit", f.Name)
		case !own && o.on && f.Name != "audit" && f.Name != "json":
			err = fmt.Errorf("-%s does not go with -audit", f.Name)
		}
	})
	if !(o.seconds >= 1 && o.seconds <= day) {
		return fmt.Errorf("-seconds is from 1 to %d", day)
	}
	return err
}

// An auditReport is the JSON form of one file's findings.
type auditReport struct {
	File     string          `json:"file"`
	Findings []findingReport `json:"findings"`
}

type findingReport struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Element  string `json:"element"`
	Subject  string `json:"subject"`
	Check    string `json:"check"`
	Cause    string `json:"cause"`
	Size     string `json:"size"`
	Language string `json:"language"`
	Tick     int64  `json:"tick"`
	View     string `json:"view,omitempty"`
	// Bounds are left, top, right and bottom.
	Bounds  [4]float32 `json:"bounds"`
	Picture string     `json:"picture,omitempty"`
}

// An auditRun is the audit of all the files of one command.
type auditRun struct {
	*auditOptions
	recorded *input.Recording // nil for the samples
	asJSON   bool
	stdout   io.Writer
	stderr   io.Writer
	drawn    int // pictures so far
}

// run returns 1 if any file has a finding, or cannot be audited.
func (o *auditOptions) run(paths []string, asJSON bool, stdout, stderr io.Writer) (status int) {
	r := auditRun{auditOptions: o, asJSON: asJSON, stdout: stdout, stderr: stderr}
	if err := r.prepare(); err != nil {
		fmt.Fprintln(stderr, "inspect:", err)
		return 1
	}
	for _, path := range paths {
		clean, err := r.audit(path)
		if err != nil {
			fmt.Fprintln(stderr, "inspect:", err)
		}
		if !clean {
			status = 1
		}
	}
	return status
}

func (r *auditRun) prepare() (err error) {
	if r.assets != "" {
		if _, err := os.ReadDir(r.assets); err != nil {
			return fmt.Errorf("-assets: %w", err)
		}
	}
	if r.pictures != "" {
		if err := os.MkdirAll(r.pictures, 0o777); err != nil {
			return fmt.Errorf("-pictures: %w", err)
		}
	}
	if r.recording != "" {
		r.recorded, err = input.LoadRecording(r.recording)
	}
	return err
}

func (r *auditRun) audit(typed string) (clean bool, err error) {
	root, name, err := assets.Locate(typed)
	if err != nil {
		return false, err
	}
	options, err := r.optionsFor(root, name)
	if err != nil {
		return false, err
	}
	result, err := review.Run(context.Background(), root, name, options)
	if err != nil {
		return false, errors.New(withTypedPaths(err.Error(), name, typed))
	}
	if lacking := result.Lacking; len(lacking) > 0 {
		fmt.Fprintf(r.stderr, "warning: %s: made up, as -assets or its folder lacks them: %s\n", typed, strings.Join(lacking, ", "))
	}
	report := auditReport{File: typed, Findings: []findingReport{}}
	for _, f := range result.Findings {
		report.Findings = append(report.Findings, findingReport{
			File: asTyped(f.File, name, typed), Line: f.Line, Element: f.Element, Subject: f.Subject, Check: f.Check.String(), Cause: f.Cause,
			Size: fmt.Sprintf("%dx%d", f.Size.X, f.Size.Y), Language: f.Language, Tick: int64(f.Tick), View: f.View.String(),
			Bounds: [4]float32{f.Bounds.Min[0], f.Bounds.Min[1], f.Bounds.Max[0], f.Bounds.Max[1]},
		})
	}
	if r.pictures != "" {
		err = r.draw(review.Pictures(root, name, options, result.Findings), report.Findings)
	}
	err = errors.Join(err, r.print(report, result.Findings))
	return err == nil && len(result.Findings) == 0, err
}

func (r *auditRun) optionsFor(root fs.FS, name string) (options review.Options, err error) {
	options = review.Options{Sizes: r.sizes, Length: state.Seconds(r.seconds).Ceil()}
	if r.assets != "" {
		options.Assets = os.DirFS(r.assets)
	}
	if r.recorded == nil {
		return options, nil
	}
	options.Take, err = markup.ReadTake(r.recorded, root, name)
	if err != nil {
		return options, fmt.Errorf("%s: %w", r.recording, err)
	}
	switch recorded := options.Take.Name(); {
	case recorded == "":
		fmt.Fprintf(r.stderr, "warning: %s holds no values for %s, so only its input plays, over the samples\n", r.recording, path.Base(name))
	case recorded != path.Base(name):
		fmt.Fprintf(r.stderr, "warning: %s was not recorded with %s, which gets the values that %q read\n", r.recording, path.Base(name), recorded)
	}
	return options, nil
}

// asTyped returns the path of the file that was typed, or of one that it includes, as the user would write it.
func asTyped(file, name, typed string) string {
	relative, err := filepath.Rel(path.Dir(name), file)
	if file == name || err != nil {
		return typed
	}
	return filepath.Join(filepath.Dir(typed), relative)
}

func (r *auditRun) print(report auditReport, findings []review.Finding) error {
	if r.asJSON {
		encoder := json.NewEncoder(r.stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report)
	}
	for i, f := range findings {
		f.File = report.Findings[i].File
		if _, err := fmt.Fprintln(r.stdout, f); err != nil {
			return err
		}
	}
	return nil
}

// draw writes the pictures, and notes their names in the findings.
func (r *auditRun) draw(pictures iter.Seq2[*image.RGBA, error], findings []findingReport) error {
	for picture, err := range pictures {
		if err != nil {
			return err
		}
		f := &findings[0]
		findings = findings[1:]
		r.drawn++
		stem := strings.TrimSuffix(filepath.Base(f.File), filepath.Ext(f.File))
		f.Picture = filepath.Join(r.pictures, fmt.Sprintf("%03d-%s-%d-%s.png", r.drawn, stem, f.Line, f.Check))
		if err := writePNG(f.Picture, picture); err != nil {
			return err
		}
	}
	return nil
}

func writePNG(name string, picture image.Image) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	return errors.Join(encoder.Encode(file, picture), file.Close())
}
