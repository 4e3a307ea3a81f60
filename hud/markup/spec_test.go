package markup_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
)

func TestElementsTellTheKindsOfAttributes(t *testing.T) {
	all := markup.Elements()
	for _, line := range []string{
		"label text text", "label font font", "label font-size number 1 1024", "label width extent", "label pos pair",
		"label margin insets", "label anchor anchor", "label hidden bool", "label on-right-click statements", "label id other",
		"label trap choice none menu modal", "label z integer", "label grow number 0 +Inf", "label opacity number",
		"panel fill color", "panel slice picture", "grid columns integer 1 64", "slider value value", "repeat each value",
		"tween for time", "tween sound sound", "tween done state", "wait fired state", "wait click state", "graph entry state",
	} {
		words := strings.Fields(line)
		attributes := all[words[0]].Attributes
		a := attributes[slices.IndexFunc(attributes, func(a markup.AttributeSpec) bool { return a.Name == words[1] })]
		got := append([]string{words[0], a.Name, a.Kind}, a.Choices...)
		if !math.IsInf(a.Min, -1) || !math.IsInf(a.Max, 1) {
			got = append(got, fmt.Sprint(a.Min, a.Max))
		}
		want(t, "the attribute", strings.Join(got, " "), line)
	}
	want(t, "a row holds widgets", all["row"].Widget && all["row"].HoldsWidgets, true)
	want(t, "a label holds widgets", all["label"].HoldsWidgets, false)
	want(t, "a page is a part of tabs", !all["page"].Widget && slices.Contains(all["tabs"].Parts, "page"), true)
	want(t, "tweens and looks change", all["tween"].Changes && all["hover"].Changes && !all["wait"].Changes, true)
	for name, e := range all {
		first := slices.IndexFunc(e.Attributes, func(a markup.AttributeSpec) bool { return a.Common })
		want(t, name+" has common attributes", first >= 0, e.Widget)
		for _, a := range e.Attributes[max(first, 0):] {
			want(t, name+" "+a.Name+" is common", a.Common, e.Widget)
		}
	}
}

// The loader is the judge: it misses just what is required, and takes a value of each kind.
func TestElementsAgreeWithTheLoader(t *testing.T) {
	h := hudtest.New(t).HUD
	mistakes := func(element string) string {
		file, err := markup.Load(h, folder(second(element)), "hud.xml", markup.Options{StandIns: true})
		if err != nil {
			return err.Error()
		}
		file.Close()
		return ""
	}
	examples := map[string]string{
		"extent": "50%", "pair": "1 2", "insets": "1 2 3 4", "bool": "true", "color": "#f80", "anchor": "top left", "time": "1s",
		"picture": "none.png", "font": "none.ttf", "text": "Hello", "statements": "jump", "value": "{some}",
	}
	for name, e := range markup.Elements() {
		if !e.Widget {
			continue
		}
		bare := mistakes("<" + name + "/>")
		for _, a := range e.Attributes {
			want(t, name+" needs "+a.Name, strings.Contains(bare, fmt.Sprintf("needs the attribute %q", a.Name)), a.Required)
			value := examples[a.Kind]
			switch a.Kind {
			case "choice":
				value = a.Choices[len(a.Choices)-1]
			case "number", "integer":
				value = fmt.Sprint(min(a.Max, max(a.Min, 1)))
			}
			if value == "" || a.Common && name != "label" {
				continue
			}
			written := fmt.Sprintf("%s=%q", a.Name, value)
			if said := mistakes("<" + name + " " + written + "/>"); strings.Contains(said, written+": want") {
				t.Errorf("%s is no %s: %s", written, a.Kind, said)
			}
		}
	}
}
