package markup

import (
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
)

// version is the newest format that loads.
const version = 1

// A tree is what one load has made.
type tree struct {
	root     *hud.Object
	line     int        // of <hud>
	theme    *hud.Theme // nil if the file has none
	ids      []string   // in the order of making
	byID     map[string]entry
	graphs   []Graph
	standIns map[string]bool
}

type entry struct {
	widget hud.Widget
	node   *node
}

// A builder makes a tree, off the HUD.
type builder struct {
	tree
	file     string
	options  Options
	look     *hud.Theme // whose colours have names
	values   map[string]Value
	untyped  []string // stand-ins that have been seen in text
	widgets  map[string]func(*Element) hud.Widget
	elements int
	faults   []fault

	chessboard *sprite.Texture
}

func (f *File) build(source []byte) (*tree, error) {
	root, count, err := parse(f.name, source, f.options.Limits)
	if err != nil {
		return nil, err
	}
	b := &builder{
		tree: tree{line: root.line, byID: map[string]entry{}, standIns: map[string]bool{}},
		file: f.name, options: f.options, look: f.hostTheme, values: map[string]Value{}, widgets: stockWidgets(), elements: count,
	}
	maps.Copy(b.values, f.options.Values)
	maps.Copy(b.widgets, f.options.Widgets)
	if err := errors.Join(checkOwn(f.options.Widgets), checkOwn(f.options.States)); err != nil {
		return nil, fmt.Errorf("%s: %w", f.name, err)
	}
	if b.options.Library == nil {
		folder, err := fs.Sub(f.fsys, path.Dir(f.name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		b.options.Library = assets.New(folder, assets.Options{})
	}
	b.document(b.element(root))
	return &b.tree, joinByLine(b.faults)
}

func checkOwn[T any](makers map[string]func(*Element) T) error {
	for _, name := range slices.Sorted(maps.Keys(makers)) {
		if !isOwn(name) || makers[name] == nil {
			return fmt.Errorf("the program's element %q needs a function, and a dot in its name, as in \"game.%s\"", name, name)
		}
	}
	return nil
}

func isOwn(element string) bool { return strings.Contains(element, ".") }

func stockWidgets() map[string]func(*Element) hud.Widget {
	all := containers()
	maps.Copy(all, displays())
	maps.Copy(all, controls())
	return all
}

func (b *builder) failf(line int, format string, args ...any) {
	if !b.givenUp() {
		b.faults = append(b.faults, fault{b.file, line, fmt.Sprintf(format, args...)})
	}
}

func (b *builder) givenUp() bool { return len(b.faults) >= mostFaults }

func (b *builder) element(n *node) *Element { return &Element{builder: b, node: n} }

func (b *builder) document(e *Element) {
	switch written, err := strconv.ParseFloat(strings.TrimSpace(e.Text("version", "")), 64); {
	case e.node.name != "hud":
		b.failf(e.node.line, `the file starts with <%.80s>, not with <hud version="%d">`, e.node.name, version)
	case err == nil && written > version:
		e.Fail("version", fmt.Errorf("the format is newer than this program, which reads version %d", version))
	case written != version:
		e.Fail("version", fmt.Errorf(`want version="%d"`, version))
	default:
		if theme := e.part("theme"); theme != nil {
			b.readTheme(theme)
		}
		b.root = hud.NewObject()
		b.root.Append(e.Children()...)
		e.finish(b.root)
		b.noteUntyped()
	}
}

func (b *builder) isWidget(name string) bool {
	return b.widgets[name] != nil || b.options.StandIns && isOwn(name)
}

func (b *builder) widgetNames() []string { return slices.Collect(maps.Keys(b.widgets)) }

func (b *builder) widget(n *node) hud.Widget {
	e, create := b.element(n), b.widgets[n.name]
	if create == nil {
		create = standInWidget
	}
	w := create(e)
	if w == nil {
		e.Fail("", errors.New("the program made no widget for it"))
		return hud.NewObject()
	}
	if isOwn(n.name) {
		e.readGraph(w)
	}
	b.readID(e, w)
	readBox(e, w.Base())
	readTransform(e, w.Base())
	readStatus(e, w.Base())
	e.finish(w)
	return w
}

func (b *builder) readID(e *Element, w hud.Widget) {
	given(e, "id", parseName, func(id string) {
		if other, taken := b.byID[id]; taken {
			e.Fail("id", fmt.Errorf("the <%s> on line %d has that id too", other.node.name, other.node.line))
			return
		}
		w.Base().ID, b.byID[id], b.ids = id, entry{w, e.node}, append(b.ids, id)
	})
}

func parseName(text string) (string, error) {
	if !isName(text) {
		return "", errors.New("want a name of letters, digits, dots, dashes and underscores")
	}
	return text, nil
}

func readBox(e *Element, o *hud.Object) {
	given(e, "anchor", parseAnchor, o.SetAnchor)
	given(e, "margin", parseInsets, o.SetMargin)
	given(e, "padding", parseInsets, o.SetPadding)
	given(e, "grow", parseLength, o.SetGrow)
	if width, height := read(e, "width", 0, parseLength), read(e, "height", 0, parseLength); width+height > 0 {
		o.SetSize(width, height)
	}
	if width, height := read(e, "min-width", 0, parseLength), read(e, "min-height", 0, parseLength); width+height > 0 {
		o.SetMinSize(width, height)
	}
}

func readTransform(e *Element, o *hud.Object) {
	e.bindPoint("pos", func(pos mgl32.Vec2) { o.Pos = pos })
	e.BindNumber("angle", func(degrees float64) { o.Angle = radians(degrees) })
	o.Scale, o.Pivot = read(e, "scale", o.Scale, parsePair), read(e, "pivot", o.Pivot, parsePair)
	tint, opacity := o.Color, float32(1)
	e.BindColor("color", func(c color.NRGBA) { tint, o.Color = c, hud.Faded(c, opacity) })
	e.BindNumber("opacity", func(n float64) { opacity, o.Color = float32(n), hud.Faded(tint, float32(n)) })
}

func radians(degrees float64) float32 { return float32(degrees * math.Pi / 180) }

func readStatus(e *Element, o *hud.Object) {
	e.BindBool("hidden", o.SetHidden)
	e.BindBool("disabled", o.SetDisabled)
	if e.has("tooltip") {
		e.BindText("tooltip", widget.AddTooltip(o, "").Label)
	}
	given(e, "solid", parseBool, o.SetSolid)
	given(e, "focusable", parseBool, o.SetFocusable)
	given(e, "clip", parseBool, o.SetClipping)
	given(e, "trap", oneOf(map[string]hud.Trap{"none": hud.NoTrap, "menu": hud.Menu, "modal": hud.Modal}), o.SetTrap)
}

// plain finishes a widget that does nothing by itself, and so can take a graph or a click.
func plain(e *Element, w hud.Widget) hud.Widget {
	if e.has("on-click") {
		w.Base().OnClick(e.Action("on-click"))
	}
	e.readGraph(w)
	return w
}
