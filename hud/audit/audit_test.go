package audit_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/hud"
	"github.com/tickhud/tickhud/hud/audit"
	"github.com/tickhud/tickhud/hud/hudtest"
	"github.com/tickhud/tickhud/hud/markup"
	"github.com/tickhud/tickhud/hud/widget"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
)

// Each check has more tests, with HUD files, in cmd/internal/review.

func menu(widgets ...hud.Widget) *widget.Panel {
	panel := widget.NewPanel(widgets...)
	panel.SetTrap(hud.Menu)
	return panel
}

func sized[W hud.Widget](w W, width, height float32) W {
	w.Base().SetSize(width, height)
	w.Base().SetAnchor(hud.Left)
	return w
}

func findingsOf(t *testing.T, h *hud.HUD) (found []string) {
	t.Helper()
	findings, err := audit.Run(h, image.Pt(640, 480))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range findings {
		found = append(found, fmt.Sprint(f.Check, " ", f.Subject))
	}
	slices.Sort(found)
	return found
}

// sign draws its text by itself, into too little room.
type sign struct {
	hud.Object
	text *hud.Text
}

func (s *sign) Draw(p *hud.Painter) {
	p.Clip(sprite.Box(0, 0, 30, 30))
	s.text.Block(hud.Unbounded).Draw(p.List, mgl32.Vec2{}, sprite.Plain())
}

func TestEachCheckFindsItsFaultInGo(t *testing.T) {
	button := func(label string) *widget.Button { return widget.NewButton(label, func() {}) }
	for want, build := range map[string]func() hud.Widget{
		`cut sign "A long sign"`: func() hud.Widget {
			s := new(sign)
			s.Init(s)
			s.text = s.NewText("A long sign", hud.Body)
			return sized(s, 200, 30)
		},
		`screen Label "Lost"`: func() hud.Widget {
			label := widget.NewLabel("Lost")
			label.Pos[0] = 320
			return label
		},
		`overlap Button "Two"`: func() hud.Widget {
			two := button("Two")
			two.Pos[1] = -20
			return menu(button("One"), two)
		},
		`reach Button "Two"`: func() hud.Widget {
			two := button("Two")
			two.SetFocusable(false)
			return menu(button("One"), two)
		},
		`stuck Panel "Wait"`: func() hud.Widget {
			panel := widget.NewPanel(widget.NewLabel("Wait"))
			panel.SetTrap(hud.Modal)
			return panel
		},
		`glyph Label "\ue000"`: func() hud.Widget { return widget.NewLabel("\ue000") },
		`contrast Label "Dim"`: func() hud.Widget {
			label := widget.NewLabel("Dim")
			label.SetInk(color.NRGBA{R: 60, G: 60, B: 80, A: 255})
			return menu(label)
		},
		`size Button "A"`: func() hud.Widget { return menu(sized(button("A"), 23, 30)) },
		`name Slider`:     func() hud.Widget { return menu(widget.NewSlider(0, 1, nil)) },
	} {
		d := hudtest.New(t)
		w := build()
		d.HUD.Add(w, hud.Center)
		if got := findingsOf(t, d.HUD); !slices.Equal(got, []string{want}) {
			t.Errorf("found %q, want %q", got, want)
		}
		for check := audit.Cut; check <= audit.Name; check++ {
			if strings.HasPrefix(want, check.String()+" ") {
				audit.Waive(w, check)
			}
		}
		if got := findingsOf(t, d.HUD); got != nil {
			t.Errorf("found %q, which is waived", got)
		}
	}
}

func TestAllIsOpenedAndShutAgainWithoutAnAction(t *testing.T) {
	d := hudtest.New(t)
	actions := 0
	act := func(int) { actions++ }
	tabs := widget.NewTabs()
	tabs.OnChange(act)
	dropdown := widget.NewDropdown([]string{"Plain", "In the list \ue000"}, act)
	dropdown.SetName("Choice")
	slider := widget.NewSlider(0, 1, func(float64) { actions++ })
	widget.AddTooltip(slider, "In the tooltip \ue000")
	list := widget.NewList(60, func(i int) string { return map[bool]string{true: "Far down \ue000", false: "Row"}[i == 50] })
	list.OnChange(act)
	tabs.AddPage("One", widget.Column(widget.NewButton("Go", func() { actions++ }), slider))
	tabs.AddPage("Two", widget.Column(dropdown, list))
	hidden := menu(widget.NewLabel("In the panel \ue000"))
	hidden.SetHidden(true)
	d.HUD.Add(menu(tabs), hud.Center)
	d.HUD.Add(hidden, hud.Top)
	d.Pad(input.PadDown)
	d.Advance(state.Second)
	before := d.Screenshot()

	want := []string{`glyph Label "Far down \ue000"`, `glyph Label "In the list \ue000"`, `glyph Label "In the panel \ue000"`, `glyph Label "In the tooltip \ue000"`}
	if got := findingsOf(t, d.HUD); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
	if after := d.Screenshot(); actions > 0 || !slices.Equal(before.Pix, after.Pix) {
		t.Errorf("there were %d actions, or the HUD looks different: %q", actions, d.Texts())
	}
}

func TestLookingChangesNothing(t *testing.T) {
	const file = `<hud version="2"><sample life="{time % 2 / 2}"><hit every="0.3s"><item value="5"/></hit></sample>
		<panel trap="menu"><gauge value="{life}" text="Life {life:%.2f}"/><button text="Go" tooltip="Now"/></panel>
		<repeat each="{hit}" for="1s" anchor="top"><label text="{item}"><enter opacity="0"/></label></repeat></hud>`
	var pictures [2][]byte
	var hashes [2]state.Hash
	for i, looks := range []bool{false, true} {
		d := hudtest.New(t)
		if _, err := markup.Load(d.HUD, fstest.MapFS{"a": {Data: []byte(file)}}, "a", markup.Options{StandIns: true}); err != nil {
			t.Fatal(err)
		}
		var a audit.Auditor
		for range 12 {
			d.Advance(audit.Interval)
			if looks {
				a.Look(d.HUD, d.HUD.Now())
			}
			d.HUD.Hash(&hashes[i])
		}
		pictures[i] = d.Screenshot().Pix
	}
	if hashes[0] != hashes[1] || !slices.Equal(pictures[0], pictures[1]) {
		t.Error("the hash or the picture is another")
	}
}

func TestAFileInAGameIsAuditedWithoutWritingToTheGame(t *testing.T) {
	const file = `<hud version="2" language="de"><catalog src="de.po"/>
		<dialog value="{asks}" title="Sure?" on-change="closed"/></hud>`
	folder := fstest.MapFS{"a.xml": {Data: []byte(file)}, "de.po": {Data: []byte(`msgid "Yes" msgstr "Ja"`)}}
	d := hudtest.New(t)
	asks := false
	_, err := markup.Load(d.HUD, folder, "a.xml", markup.Options{
		Values:  map[string]markup.Value{"asks": markup.BoolVar(&asks)},
		Actions: map[string]func(){"closed": func() { t.Error("an action has run") }},
	})
	hud.Bind(d.HUD.Root(), func() bool { return asks }, func(asks bool) {
		if asks {
			t.Error("a value has been written")
		}
	})
	if got, want := findingsOf(t, d.HUD), `translation <dialog> "Sure?"`; err != nil || !slices.Equal(got, []string{want}) {
		t.Errorf("found %q, want %q; the error is %v", got, want, err)
	}
}

// complaints is a test that only notes its errors.
type complaints struct {
	testing.TB
	errors []string
}

func (c *complaints) Error(args ...any) { c.errors = append(c.errors, fmt.Sprint(args...)) }

func TestADriverAuditsInOneCall(t *testing.T) {
	test := &complaints{TB: t}
	d := hudtest.New(test)
	d.HUD.Add(menu(sized(widget.NewButton("Far too long", nil), 60, 0)), hud.Center)
	d.Audit()
	const want = `Button "Far too long" at 290,162: cut: its text is cut off by 32 px, at the right (640x360, tick 0)`
	if !slices.Equal(test.errors, []string{want}) || d.HUD.Size() != (mgl32.Vec2{800, 600}) {
		t.Errorf("the errors are %q, and the size is %v", test.errors, d.HUD.Size())
	}
}

func TestEachColumnOfATableHasItsOwnFindingAndARowIsNoControl(t *testing.T) {
	long := func(int) string { return "Far too long for this" }
	table := widget.NewTable(3, widget.TableColumn{Title: "A", Width: 70, Text: long}, widget.TableColumn{Title: "B", Width: 70, Text: long})
	rows := widget.NewListOf(3, func() *widget.Button { return widget.NewButton("Row", nil) }, func(row *widget.Button, _ int) {
		row.SetFocusable(false)
		row.SetSolid(false)
	})
	d := hudtest.New(t)
	d.HUD.Add(menu(sized(table, 160, 140), sized(rows, 160, 140)), hud.Center)
	const cut = `cut Table "Far too long for this"`
	if found := findingsOf(t, d.HUD); !slices.Equal(found, []string{cut, cut}) {
		t.Errorf("found %q, want %q twice", found, cut)
	}
}
