package assets_test

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/tickhud/tickhud/assets"
	"github.com/tickhud/tickhud/sprite"
	"github.com/tickhud/tickhud/sprite/text"
	"github.com/tickhud/tickhud/sprite/tilemap"
	"pgregory.net/rapid"
)

// besideSamples returns a library of the file "a" and all that the samples refer to.
func besideSamples(data string, limits assets.Limits) *assets.Library {
	files := fontFolder("")
	files["a"], files["page.png"], files["things/coin.tj"] = data, lettersPNG(packedPage), `{"object": {"gid": 1}}`
	return assets.New(files.fs(), assets.Options{Limits: limits})
}

// shown loads "a" as whatever it is, and draws it.
func shown(library *assets.Library) (letters string, err error) {
	if err := loadByContent(library, "a"); err != nil {
		return "", err
	}
	switch loaded(library.KindOf("a")) {
	case assets.SheetKind:
		sheet := loaded(library.Sheet("a"))
		for _, clip := range sheet.Clips {
			strip := sprite.NewStrip(loaded(sheet.Animation(clip.Name)))
			strip.Advance(100)
			letters += fmt.Sprint(strip.Frame())
		}
		for _, frame := range sheet.Frames[:min(len(sheet.Frames), 8)] {
			letters += lettersDrawn(6, 4, func(list *sprite.List) { list.Stretch(frame.Texture, sprite.Box(0, 0, 6, 4), sprite.Plain()) })
		}
	case assets.FontKind:
		letters = lettersOfText(8, 4, "AB A", text.Style{Font: loaded(library.Font("a"))})
	case assets.MapKind:
		m := loaded(library.Map("a"))
		letters = shownMap(m)
	case assets.ProjectKind:
		for _, m := range loaded(library.Project("a")).Levels {
			letters += shownMap(m)
		}
	}
	return letters, nil
}

func shownMap(m *tilemap.Map) string {
	return fmt.Sprint(lettersOfMap(m, sprite.Box(0, 0, 4, 4), 7), len(m.AppendSolids(nil, m.Bounds())), m.Bounds())
}

func sheetSamples() []string {
	return []string{packedJSON, packedXML, asepriteJSON(3, `"frameTags": [{"name": "a", "from": 0, "to": 2, "direction": "pingpong", "repeat": "2"}],
	"slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x":0,"y":0,"w":1,"h":1}, "center": {"x":0,"y":0,"w":1,"h":1}, "pivot": {"x":1,"y":1}}]}]`)}
}

func mapSamples() []string {
	return append(sampleMaps(), tmx("", groupedLayers+xmlObjects), tmj(jsonObjects), "1,2\n-1,0\n",
		tmx(`orientation="isometric"`, groupedLayers+xmlObjects),
		tmx(`orientation="hexagonal" staggeraxis="x" hexsidelength="1"`, groupedLayers))
}

func TestFilesAsPeopleSaveThemLoadTheSame(t *testing.T) {
	wide := func(order binary.ByteOrder, text string) string {
		return string(loaded(binary.Append(nil, order, utf16.Encode([]rune(text)))))
	}
	numbers := regexp.MustCompile(`(": ?)(-?[0-9.]+|true|false)`)
	for _, clean := range slices.Concat(sheetSamples(), mapSamples(), []string{textFont, xmlFont, oldAtlas, newAtlas, sampleProject()}) {
		want := loaded(shown(besideSamples(clean, assets.Limits{})))
		for way, data := range map[string]string{
			"BOM":                "\ufeff" + clean,
			"UTF-16LE":           wide(binary.LittleEndian, "\ufeff"+strings.Replace(clean, "UTF-8", "UTF-16", 1)),
			"UTF-16BE, unmarked": wide(binary.BigEndian, clean),
			"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
			"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
			"blank lines":        "\n" + clean + "\n\n",
			"numbers as strings": numbers.ReplaceAllString(clean, `$1"$2"`),
			"unknown keys":       strings.NewReplacer(`"x":`, `"new": [{"}": null}], "x":`, ` x=`, ` new="caf`+"\xe9"+`" x=`).Replace(clean),
		} {
			if got, err := shown(besideSamples(data, assets.Limits{})); got != want {
				t.Errorf("%s of %.40q: got %s and %v, want %s", way, clean, got, err, want)
			}
		}
	}
}

// showDamaged fails if an error does not name the file. A panic fails by itself.
func showDamaged(t interface{ Fatal(...any) }, data string) {
	if _, err := shown(besideSamples(data, assets.Limits{ImagePixels: 1 << 16, DataCells: 1 << 16})); err != nil && !strings.HasPrefix(err.Error(), "a: ") {
		t.Fatal(err)
	}
}

func TestAnyValueAnywhereIsAnErrorOrAnAsset(t *testing.T) {
	samples := slices.Concat(sheetSamples(), mapSamples(), []string{textFont, xmlFont, oldAtlas, newAtlas, sampleProject()})
	words := regexp.MustCompile(`[-\w.]+|\{[^{}]*\}|\[[^][]*\]|<[^<>]*/>`)
	odd := []string{"", "0", "-1", "0.5", "1e30", "268435456", "-268435456", "4294967295", "NaN", "null", "[]", "{}", "[0]", `"x"`, "true"}
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SampledFrom(samples).Draw(t, "sample")
		at := rapid.SampledFrom(words.FindAllStringIndex(data, -1)).Draw(t, "word")
		showDamaged(t, data[:at[0]]+rapid.SampledFrom(odd).Draw(t, "value")+data[at[1]:])
	})
}

func fuzzFrom(f *testing.F, samples ...string) {
	for _, sample := range samples {
		if letters, err := shown(besideSamples(sample, assets.Limits{})); letters == "" {
			f.Fatalf("the seed %.40q shows nothing: %v", sample, err)
		}
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, data string) { showDamaged(t, data) })
}

func FuzzSheet(f *testing.F)      { fuzzFrom(f, append(sheetSamples(), sampleGIF())...) }
func FuzzAseprite(f *testing.F)   { fuzzFrom(f, asepriteSamples()...) }
func FuzzAtlas(f *testing.F)      { fuzzFrom(f, oldAtlas, newAtlas) }
func FuzzLDtk(f *testing.F)       { fuzzFrom(f, sampleProject()) }
func FuzzBitmapFont(f *testing.F) { fuzzFrom(f, textFont, xmlFont, binaryFont()) }
func FuzzXMLMap(f *testing.F)     { fuzzFrom(f, mapsThatStart("<")...) }
func FuzzJSONMap(f *testing.F)    { fuzzFrom(f, mapsThatStart("{")...) }
func FuzzCSVMap(f *testing.F) {
	fuzzFrom(f, "1,2\n-1,0\n", "\"1\";;2147483649;\r\n0;1;2;\r\n", "1\t2\r3\t4")
}

func mapsThatStart(prefix string) []string {
	return slices.DeleteFunc(mapSamples(), func(sample string) bool { return !strings.HasPrefix(sample, prefix) })
}
