package markup

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tickhud/tickhud/hud/internal/seam"
	"github.com/tickhud/tickhud/hud/markup/internal/expr"
)

// What a tool has made up says nothing about the game's values, so the audit must not rest a finding on it.

// noteGuessed is told of each value that is made up, or the list that it is in.
func (s *standIns) noteGuessed(name string) {
	name, _, _ = strings.Cut(name, "[")
	if s.guessed == nil {
		s.guessed = map[string]bool{}
	}
	s.guessed[name] = true
}

// guessesIn returns the made-up values that an attribute reads.
func (e *Element) guessesIn(attributeName string) (names []string) {
	a, _ := e.find(attributeName)
	a.eachName(func(name string, s *scope) {
		first, _, _ := strings.Cut(name, ".")
		own := s.lookUp(first)
		if own == nil && e.builder.standIns.guessed[name] || own != nil && own.value.Kind == expr.UnknownKind {
			names = append(names, name)
		}
	})
	return names
}

func (e *Element) guessesAny(attributeNames ...string) bool {
	return slices.ContainsFunc(attributeNames, func(name string) bool { return len(e.guessesIn(name)) > 0 })
}

// studyGuesses fills in the traits that are about made-up values.
func (e *Element) studyGuesses(t *seam.Traits) {
	t.MadeUpText = e.made.audited.madeUpText || e.guesses && e.isOneHole("text")
	t.MadeUpArt = e.lacksArt() || e.guessesAny("fill", "top", "bottom", "tint", "ink", "color", "opacity", "src", "slice")
	t.MadeUpInk = e.guessesAny("ink", "color", "opacity", "outline-color")
	t.MadeUpSize = e.guessesAny("width", "height", "min-width", "min-height", "max-width", "max-height", "scale", "zoom", "font-size", "columns")
	t.MadeUpHiding = e.guessesAny("hidden", "invisible")
	for _, name := range e.guessesIn("text") {
		t.MadeUpLetters += utf8.RuneCountInString(name) // which stands in for the value
	}
}
