package markup

import (
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/markup/internal/spelling"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
)

func (w *composer) addTag(tag string) {
	all := words(tag)
	switch {
	case len(all) == 0:
		w.checker.Failf("[] is no tag: write [[ to show a bracket")
	case tag[0] == '/':
		w.closeTag()
	case all[0] == "icon" && len(all) > 1:
		w.addPicture(w.element.pictureSyntax().source(w.element, w.within(tag[len("icon"):])))
	case all[0] == "key" && len(all) == 2:
		w.addKey(stringSyntax().source(w.element, w.within(all[1])))
	default:
		w.openTag(all)
	}
}

// within returns a part of the attribute as one of its own.
func (w *composer) within(text string) attribute {
	a := w.attribute
	a.Value = text
	a, _ = a.substituted()
	return a
}

func (w *composer) closeTag() {
	if w.depth == 0 {
		w.checker.Failf("a [/] has no tag to close")
	}
	w.depth--
	w.message.add(piece{write: func(p *page) { p.closeTo(len(p.styles) - 1) }})
}

// addKey shows the control of an action: its picture from the theme, or else its name.
func (w *composer) addKey(action source[string]) {
	if action.get == nil {
		return
	}
	e := w.element
	type key struct {
		picture *sprite.Texture
		name    string
	}
	get := func() key {
		control := e.boundControl(action.get())
		return key{e.context.keyArt[control], e.builder.file.hud.ShortControlName(control)}
	}
	w.message.add(piece{changed: changesOf(get, false), write: func(p *page) {
		if shown := get(); shown.picture != nil {
			p.writePicture(shown.picture)
		} else {
			p.writeBound(shown.name)
		}
	}})
}

// A tagStyle is what the words of a tag change. Each source is of no use unless one of them sets it.
type tagStyle struct {
	ink  source[color.NRGBA]
	font source[*text.Font]
	size source[float32]
	role source[hud.Role]
}

func (w *composer) openTag(words []string) {
	var s tagStyle
	for _, word := range words {
		w.readTagWord(&s, word)
	}
	over := func(style hud.Span) hud.Span {
		s.ink.overwrite(&style.Color)
		s.font.overwrite(&style.Font)
		s.size.overwrite(&style.Size)
		s.role.overwrite(&style.Role)
		return style
	}
	constant := !s.ink.varies() && !s.font.varies() && !s.size.varies() && !s.role.varies()
	w.depth++
	w.message.add(piece{
		write:   func(p *page) { p.open(over(p.style())) },
		changed: changesOf(func() hud.Span { return over(hud.Span{}) }, constant),
	})
}

func (s source[T]) overwrite(field *T) {
	if s.get != nil {
		*field = s.get()
	}
}

func (s source[T]) varies() bool { return s.get != nil && !s.constant }

// readTagWord takes a class, a role or a colour.
func (w *composer) readTagWord(s *tagStyle, word string) {
	e := w.element
	classes := e.builder.definitions.classes
	if class := classes[word]; class != nil {
		s.readClass(e, placed{Node: class, scope: w.attribute.scope})
		return
	}
	if role, err := roleSyntax().parse(word); err == nil {
		s.role = fixed(role)
		return
	}
	if _, err := e.parseColor(word); err != nil && !strings.ContainsAny(word, "{#") {
		valid := slices.Concat(roleSyntax().choices, slices.Collect(maps.Keys(classes)), slices.Collect(maps.Keys(themeColors(e.context.look))))
		w.checker.Failf("[%.40s] is no colour, role or class: write [[ to show a bracket%s", word, spelling.Suggest(word, append(valid, "icon", "key")))
		return
	}
	s.ink = e.colorSyntax().source(e, w.within(word))
}

func (s *tagStyle) readClass(e *Element, class placed) {
	for _, a := range attributesOf(class) {
		switch a.Name {
		case "ink":
			s.ink = e.colorSyntax().source(e, a)
		case "font":
			s.font = e.fontSyntax().source(e, a)
		case "font-size":
			s.size = fontSizeSyntax().source(e, a)
		case "role":
			s.role = roleSyntax().source(e, a)
		}
	}
}
