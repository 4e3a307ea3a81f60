package options

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/tickhud/tickhud/game"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/state"
)

const (
	english = iota
	german
	japanese
	arabic
	languages
)

const tabs = 5

// speak picks a language, from the bar of the first tab.
func (r *rig) speak(language int) {
	r.keys("Down Enter " + strings.Repeat("Down ", language) + "Enter")
}

func TestPluralsAndContexts(t *testing.T) {
	// The difficulty and the speed, both "Normal"; then 1, 2 and 3 minutes.
	for language, want := range [languages][]string{
		english:  {"Normal", "Normal", "1 minute", "2 minutes", "3 minutes"},
		german:   {"Normal", "Mittel", "1 Minute", "2 Minuten", "3 Minuten"},
		japanese: {"ふつう", "標準", "1分", "2分", "3分"},
		arabic:   {"متوسطة", "عادية", "دقيقة واحدة", "دقيقتان", "3 دقائق"},
	} {
		r := play(t)
		r.speak(language)
		r.expect(want[:2]...)
		less, more := "Left ", "Right "
		if language == arabic {
			less, more = more, less
		}
		r.keys("Down Down Down " + strings.Repeat(less, 9))
		for _, minutes := range want[2:] {
			if !r.Screen.Shows(minutes) {
				t.Errorf("%q is not among %q", minutes, r.Screen.Texts())
			}
			r.keys(more)
		}
	}
}

func TestOnlyArabicIsMirrored(t *testing.T) {
	for language := range languages {
		r := play(t)
		r.speak(language)
		if mirrored := r.Middle("apply").X() < r.Middle("cancel").X(); mirrored != (language == arabic) {
			t.Errorf("language %d: mirrored = %v", language, mirrored)
		}
	}
}

// visit calls check with the focus on each control of each tab, and then with the menu closed.
func (r *rig) visit(check func()) {
	for range tabs {
		for range 7 {
			r.keys("Tab")
			check()
		}
		r.Screen.HUD.Find("tabs").Children()[0].Focus()
		r.keys("Ctrl+Tab")
	}
	r.keys("Ctrl+S Escape")
	check()
}

func TestEverythingIsTranslated(t *testing.T) {
	latin := regexp.MustCompile(`[A-Za-z]{2,}`)
	names := regexp.MustCompile(`Ctrl\+\w+|Escape|Pad\w+|Wren`)
	seen := map[string]bool{}
	for _, language := range []int{english, german, japanese, arabic} {
		r := play(t)
		r.speak(language)
		r.visit(func() {
			for _, text := range r.Screen.Texts() {
				if !latin.MatchString(names.ReplaceAllString(text, "")) || text == "Name" || text == "Normal" {
					continue
				}
				if language == english {
					seen[text] = true
				} else if seen[text] || language != german {
					t.Fatalf("language %d shows %q", language, text)
				}
			}
		})
	}
	if !seen["Spoken dialogue."] || !seen["A few lines for your profile."] {
		t.Errorf("the visit missed some rows: %v", seen)
	}
}

func TestNothingIsCutOff(t *testing.T) {
	for _, size := range []mgl32.Vec2{{640, 360}, {1280, 720}, {3840, 2160}} {
		for language := range languages {
			t.Run(fmt.Sprint(size, language), func(t *testing.T) {
				r := playWith(t, size, game.Options{})
				r.speak(language)
				r.visit(func() {
					for o, node := range r.Screen.HUD.Semantics() {
						from, to := r.Screen.Point(o, 0, 0), r.Screen.Point(o, 1, 1)
						if min(from.X(), from.Y()) < 0 || to.X() > size.X() || to.Y() > size.Y() {
							t.Fatalf("%q is off the screen, at %v to %v", node.Name, from, to)
						}
						for _, text := range o.Texts() {
							if over := text.Size().Sub(o.Size()); max(over.X(), over.Y()) > 0.5 {
								t.Fatalf("%q takes %v, but has %v", text, text.Size(), o.Size())
							}
						}
					}
				})
			})
		}
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	for _, language := range []int{english, arabic} {
		r := play(t)
		r.speak(language)
		var list sprite.List
		second := func() {
			for end := r.Runner.Now() + state.Second; r.Runner.Now() < end; {
				if err := r.Runner.Step(); err != nil {
					t.Fatal(err)
				}
				list.Reset(sprite.Screen{Pixels: image.Pt(1280, 720)})
				r.Runner.Draw(&list)
			}
		}
		for _, keys := range []string{"", "Ctrl+Tab", "Ctrl+Tab", "Ctrl+Tab", "Ctrl+Tab", "Ctrl+S Escape"} {
			r.keys(keys)
			for range 10 { // until each digit has been drawn
				second()
			}
			if n := testing.AllocsPerRun(2, second); n != 0 {
				t.Errorf("language %d, after %q: %v allocations a second", language, keys, n)
			}
		}
	}
}
