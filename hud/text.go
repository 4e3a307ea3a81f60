package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/sprite/text"
)

// Role picks one of a theme's text styles.
type Role uint8

// The roles.
const (
	Body Role = iota
	Strong
	Small
	Title
	// Mono has letters of one width, for code, addresses and columns of hex.
	Mono
)

// Text is a piece of text that belongs to a widget. It follows the theme, and
// has the widget laid out or redrawn when it changes.
type Text struct {
	owner   *Object
	role    Role
	style   text.Style
	content string // the format, if numeric
	numeric bool
	values  []float64
	rich    *richText   // nil until SetRich is called
	written string      // what String last returned, if the text is numeric or rich and has not changed since
	typist  *typewriter // nil until SetRate is

	block  *text.Block
	setter *text.Setter // that made block
	wraps  bool         // it has been asked for at a width
}

// NewText gives the object a piece of text.
func (o *Object) NewText(content string, role Role) *Text {
	t := &Text{owner: o, role: role, content: content}
	o.texts = append(o.texts, t)
	return t
}

// Texts returns the object's pieces of text, in order of making.
func (o *Object) Texts() []*Text { return o.texts }

// Set replaces the text. Nothing in it is taken as markup.
func (t *Text) Set(content string) {
	t.mustBeMade()
	if t.numeric || content != t.content || t.rich.inUse() {
		t.rich.drop()
		t.content = content
		t.numeric = false
		t.changed()
	}
}

// SetNumbers replaces the text with numbers, without allocating. The format is
// that of text.AppendNumbers: "Score %06d".
func (t *Text) SetNumbers(format string, values ...float64) {
	t.mustBeMade()
	if !t.numeric || format != t.content || !slices.Equal(values, t.values) {
		t.rich.drop()
		t.content = format
		t.numeric = true
		t.values = append(t.values[:0], values...)
		t.changed()
	}
}

func (t *Text) changed() {
	t.written = ""
	t.updateBlock()
	if t.typist != nil {
		t.typist.follow()
	}
}

func (t *Text) updateBlock() {
	owner := t.owner
	if t.block == nil {
		owner.Relayout()
		return
	}
	sized := owner.box.sized() && owner.tree.children.count == 0
	var before mgl32.Vec2
	if !sized {
		before = t.block.Size()
	}
	t.fillBlock()
	retouched := owner.paint.retoucher != nil && t.block.Retouch()
	switch {
	case retouched:
		owner.invalidate(needsReplay)
	case sized, !t.wraps && t.block.Size() == before: // one that wraps may differ at another width
		owner.Redraw()
	default:
		owner.Relayout()
	}
}

func (t *Text) fillBlock() {
	switch {
	case t.numeric:
		t.block.SetNumbers(t.content, t.values...)
	case t.rich.inUse():
		t.resolveSpans()
		t.block.SetRich(t.rich.content, t.rich.resolved)
	default:
		t.block.Set(t.content)
	}
}

// String returns the text, with the bytes of any pictures.
func (t *Text) String() string {
	t.mustBeMade()
	if !t.numeric && !t.rich.inUse() {
		return t.content
	}
	if t.written == "" {
		t.written = string(t.appendTo(nil))
	}
	return t.written
}

func (t *Text) appendTo(out []byte) []byte {
	switch {
	case t.numeric:
		return text.AppendNumbers(out, t.content, t.values...)
	case t.rich.inUse():
		return append(out, t.rich.content...)
	}
	return append(out, t.content...)
}

// Empty reports whether there is no text, and no picture.
func (t *Text) Empty() bool {
	t.mustBeMade()
	return t.content == "" && !t.rich.showsSomething()
}

// SetRole picks another of the theme's styles.
func (t *Text) SetRole(role Role) {
	t.mustBeMade()
	set(t.owner, &t.role, role, needsLayout|needsPaint)
}

// SetStyle overrides the theme's style with those fields that are not zero.
func (t *Text) SetStyle(style text.Style) {
	t.mustBeMade()
	set(t.owner, &t.style, style, needsLayout|needsPaint)
}

// Block returns the text, wrapped at width unless that is [Unbounded]. The
// block is good until the next call.
func (t *Text) Block(width float32) *text.Block {
	t.mustBeMade()
	setter := t.setter
	if h := t.owner.tree.hud; h != nil {
		setter = h.options.Setter
	} else if setter == nil {
		setter = new(text.Setter)
	}
	if setter != t.setter {
		t.setter = setter
		t.block = setter.NewBlock("", text.Style{})
		t.fillBlock()
	}
	own := &t.style
	themed := t.owner.Theme().style(t.role)
	if t.role == Mono {
		themed = new(t.owner.monoStyle())
	}
	wrapAt := own.Width
	if bounded(width) {
		wrapAt = max(min(width, or(wrapAt, width)), 1)
	}
	t.wraps = t.wraps || wrapAt > 0
	direction := or(own.Direction, themed.Direction)
	if direction == text.ByContent && t.rich.inUse() && t.owner.Mirrored() && t.rich.followsLayout() {
		direction = text.RightToLeft
	}
	t.block.SetStyle(text.Style{
		Font:      or(own.Font, themed.Font),
		Size:      or(own.Size, themed.Size),
		Width:     wrapAt,
		Leading:   or(or(own.Leading, themed.Leading), 1), // as the block has it, which so sees at once that nothing has changed
		Align:     or(own.Align, themed.Align),
		Direction: direction,
		Language:  or(own.Language, themed.Language),
	})
	if t.rich.inUse() && t.rich.hasRoles && t.resolveSpans() {
		t.block.SetRich(t.rich.content, t.rich.resolved)
	}
	if t.typist != nil {
		t.block.HiddenBytes = t.typist.hidden()
	}
	return t.block
}

// Size returns the size of the text when it is not wrapped.
func (t *Text) Size() mgl32.Vec2 { return t.Block(Unbounded).Size() }

// or is cmp.Or without the slice, which every drawing of a text would fill and search.
func or[T comparable](value, otherwise T) T {
	var zero T
	if value == zero {
		return otherwise
	}
	return value
}
