package markup

import "github.com/tickhud/tickhud/hud"

// narrationContext is that of the narrator's own words in a catalog.
const narrationContext = "narration"

func liveSyntax() syntax[hud.Live] {
	return oneOf[hud.Live]("none", "polite", "assertive", "on-opening", "unspoken")
}

// narrateInLanguage has the file's widgets spoken in its language, if it has one.
func (b *builder) narrateInLanguage(root *Element, o *hud.Object) {
	t := &b.translator
	if !t.spoken {
		return
	}
	translate := func(words string) string { return t.translate(messageID{narrationContext, words}) }
	follow(root, func() string { return t.language }, func(language string) { o.SetSpokenLanguage(language, translate) })
}
