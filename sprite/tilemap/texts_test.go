package tilemap_test

import (
	"slices"
	"testing"

	"github.com/tickhud/tickhud/sprite/tilemap"
)

func TestTextsAreTheItemsOfAList(t *testing.T) {
	p := tilemap.Properties{
		"says": {Type: "list", Items: []tilemap.Property{{Type: "string", Value: "Hello"}, {Type: "int", Value: "7"}}},
		"name": {Type: "string", Value: "Rowan"},
	}
	for name, want := range map[string][]string{"says": {"Hello", "7"}, "name": nil, "missing": nil} {
		if got := p.Texts(name); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
