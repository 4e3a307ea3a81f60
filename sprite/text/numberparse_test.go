package text_test

import (
	"math"
	"testing"

	"github.com/tickhud/tickhud/sprite/text"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	refused := math.NaN()
	for _, c := range []struct {
		spec, language, typed string
		want                  float64
	}{
		{"%v", "", " 1,5 ", 1.5}, {"%v", "", "−.5", -0.5}, {"%v", "", "+3.", 3}, {"%v", "", "1e3", 1000}, {"%v", "", "1,234", 1.234},
		{"%v", "", "1 234,5", 1234.5}, {"%v", "", "1.234,5", 1234.5}, {"%v", "", "1,234,567", 1234567}, {"%v", "", "12,34,567.5", 1234567.5},
		{"%,d", "", "1,234", 1234}, {"%,d", "de", "1.234", 1234}, {"%,.3f", "de", "1,234", 1.234}, {"%,.1f", "", "1,5", 1.5},
		{"%d", "", "-0x1F", -31}, {"%04X", "", "1e3", 0x1e3}, {"$%x", "", "$ff", 255}, {"0x%X", "", "-0x10", -16}, {"0x%X", "", "0x-10", -16},
		{"%08b", "", "1010 0001", 161}, {"%.1f px", "", "3px", 3}, {"%d%%", "", "50 %", 50}, {"short", "", "1.2k", 1200},
		{"m:ss.ff", "", "1:23,5", 83.5}, {"m:ss", "", "90", 90}, {"h:mm", "", "1:30", 5400},
		{"%v", "", "", refused}, {"%v", "", "-", refused}, {"%v", "", "--1", refused}, {"%v", "", "1.2.3", refused}, {"%v", "", "1,2.3", refused},
		{"%v", "", "NaN", refused}, {"%v", "", "inf", refused}, {"%v", "", "1e999", refused}, {"%v", "", "12px", refused},
		{"%X", "", "1.5", refused}, {"%b", "", "2", refused}, {"m:ss", "", "1:-2", refused}, {"m:ss", "", "1:2:3:4", refused},
	} {
		format, err := text.ParseNumberFormat(c.spec)
		if err != nil {
			t.Fatal(err)
		}
		got, err := format.In(c.language).Parse(c.typed)
		if (err != nil) != math.IsNaN(c.want) || err == nil && got != c.want {
			t.Errorf("%s reads %q as %v, %v; want %v", c.spec, c.typed, got, err, c.want)
		}
	}
}

func FuzzParseTypedNumber(f *testing.F) {
	f.Add("%,.2f", "de", "1.234,5")
	f.Add("$%04X", "", "-0xff")
	f.Add("h:mm:ss", "fr", "1:02:03")
	f.Fuzz(func(t *testing.T, spec, language, typed string) {
		format, _ := text.ParseNumberFormat(spec) // or else the plain one
		n, err := format.In(language).Parse(typed)
		if math.IsNaN(n) || math.IsInf(n, 0) || err != nil && n != 0 {
			t.Errorf("%q reads as %v, %v", typed, n, err)
		}
	})
}
