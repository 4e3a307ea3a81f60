package text_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tickhud/tickhud/sprite/text"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"pgregory.net/rapid"
)

func ExampleNumberFormat() {
	lap, _ := text.ParseNumberFormat("m:ss.fff")
	gold, _ := text.ParseNumberFormat("%,d")
	fmt.Printf("%s %s %s\n", lap.Append(nil, 83.456), gold.Append(nil, 12340), gold.In("de").Append(nil, 12340))
	// Output: 1:23.456 12,340 12.340
}

func numberFormat(spec string) text.NumberFormat {
	f, err := text.ParseNumberFormat(spec)
	if err != nil {
		panic(err)
	}
	return f
}

func TestNumberFormatsWriteWithoutAllocating(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		spec, language string
		n              float64
		want           string
	}{
		{"%06d", "", -41.5, "-00042"},
		{"%04X", "de", 255, "00FF"},
		{"100%% of %d%", "", 3, "100% of 3%"},
		{"%.1f km.", "de", 2.25, "2,2 km."},
		{"%+.3f", "", 0.25, "+0.250"},
		{"%+.3f", "", -0.0004, "+0.000"},
		{"%.1f", "", math.Copysign(0, -1), "0.0"},
		{"%+.3f", "", -0.0006, "-0.001"},
		{"%,d", "", 999.5, "1,000"},
		{"%,d", "", -123456, "-123,456"},
		{"%+,.2f", "de_DE.UTF-8", 1234567.891, "+1.234.567,89"},
		{"%,8d", "fr", 12340, "  12\u00a0340"},
		{"%,d", "de-Latn-CH", 12340, "12'340"},
		{"%,d", "es", 1234, "1234"},
		{"%,d", "es-MX", 1234, "1,234"},
		{"%,d", "hi", 1234567, "12,34,567"},
		{"%05d", "", nan, "  NaN"},
		{"%05X", "", -inf, " -Inf"},
		{"%,.2f", "", -1.5e300, "-1.5e+300"},
		{"%v", "", 1e-300, "1e-300"},
		{"%.40f", "", 0.5, "0.5" + strings.Repeat("0", 39)},

		{"m:ss.fff", "", 83.456, "1:23.456"},
		{"m:ss.fff", "de", float64(float32(83.457)), "1:23,457"},
		{"s.f", "", float64(float32(0.7)), "0.7"},
		{"s.ff", "", 0.29, "0.29"},
		{"m:ss", "", 59.999, "0:59"},
		{"m:ss", "", 60, "1:00"},
		{"mm:ss", "", 7384, "123:04"},
		{"h:mm:ss", "", 3599.9, "0:59:59"},
		{"hh:mm", "", 3660, "01:01"},
		{"h.mm", "de", -59, "0.00"},
		{"m:ss", "", -61.9, "-1:01"},
		{"+s.ff", "", 75.5, "+75.50"},
		{"+s.ff", "", -0.009, "+0.00"},
		{"+s.ff", "", -0.01, "-0.01"},
		{`m'ss"ff`, "", 83.456, `1'23"45`},
		{"m分ss秒", "ja", 83, "1分23秒"},
		{"s.ffffff", "", 1e12, "1000000000000.000000"},
		{"m:ss.fff", "", nan, "-:--.---"},
		{"+m:ss", "", 1e13, "-:--"},

		{"ordinal", "", 1.6, "2nd"},
		{"ordinal", "en-GB", 111, "111th"},
		{"ordinal", "", 13, "13th"},
		{"ordinal", "", 23, "23rd"},
		{"ordinal", "", -101, "-101st"},
		{"ordinal", "", 0, "0th"},
		{"ordinal", "DE", 2, "2."},
		{"ordinal", "fr", 1, "1er"},
		{"ordinal", "fr", 21, "21e"},
		{"ordinal", "sv", 22, "22:a"},
		{"ordinal", "sv", 12, "12:e"},
		{"ordinal", "ca", 4, "4t"},
		{"ordinal", "ja", 2, "2位"},
		{"ordinal", "zh-Hans", 2, "第2"},
		{"ordinal", "ar", 2, "2"},
		{"ordinal", "", nan, "NaN"},

		{"short", "", 999.9, "999"},
		{"short", "", 1000, "1k"},
		{"short", "de", 12399, "12,3k"},
		{"short", "", -999999, "-999k"},
		{"+short", "", 4.5e9, "+4.5B"},
		{"short", "", -0.01, "0"},
		{"short", "", 1.234e15, "1.23e+15"},
		{"short", "", inf, "Inf"},
	} {
		f := numberFormat(c.spec)
		out := append(make([]byte, 0, 64), "0.1 "...)
		allocations := testing.AllocsPerRun(1, func() { out = f.In(c.language).Append(out[:4], c.n) })
		if string(out) != "0.1 "+c.want || allocations > 0 {
			t.Errorf("%s of %v in %q: got %q with %v allocations, want %q", c.spec, c.n, c.language, out[4:], allocations, c.want)
		}
	}
}

func TestNumberFormatsCompareByValue(t *testing.T) {
	f := numberFormat("m:ss")
	if f != numberFormat("m:ss").In("de").In("en") || f == f.In("de") {
		t.Error("formats differ by something other than spec and language")
	}
	if got := string(text.NumberFormat{}.Append(nil, 1.25)); got != "1.25" {
		t.Errorf("the zero format gives %s", got)
	}
}

func TestNumberFormatsAgreeWithAppendNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := rapid.StringMatching(`(a|%%)?%[-+]?0?([1-9]|12)?(\.[0-4])?[dfxXobeEgGiuvs](b|%%)?`).Draw(t, "spec")
		n := rapid.Float64Range(1, 1e20).Draw(t, "size") * rapid.SampledFrom([]float64{-1, 1}).Draw(t, "sign")
		if got, want := numberFormat(spec).Append(nil, n), text.AppendNumbers(nil, spec, n); string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestSeparatorsAgreeWithCLDR(t *testing.T) {
	const tags = "af az be bg bs ca cs da de de-CH el en en-IN eo es es-419 es-MX et eu fi fo fr gl gu he hi hr hu hy id is it ja ka kk ko ky " +
		"lb lt lv mk ml ms nb nl nn pa pl pt pt-PT ro ru sk sl sq sr sv ta th tr uk uz vi zh"
	for tag := range strings.FieldsSeq(tags) {
		want := strings.ReplaceAll(message.NewPrinter(language.MustParse(tag)).Sprintf("%.1f", 1234567.5), "’", "'")
		if got := numberFormat("%,.1f").In(tag).Append(nil, 1234567.5); string(got) != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestTimesAgreeWithWholeMilliseconds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ms := rapid.Int64Range(0, 1e12).Draw(t, "ms")
		want := fmt.Sprintf("%d:%02d:%02d.%03d", ms/3600000, ms/60000%60, ms/1000%60, ms%1000)
		for _, extra := range []float64{0, 0.7} {
			if got := numberFormat("h:mm:ss.fff").Append(nil, (float64(ms)+extra)/1000); string(got) != want {
				t.Fatalf("with %v more: got %s, want %s", extra, got, want)
			}
		}
	})
}

func TestBadNumberFormatsSayWhyAndShowGoodOnes(t *testing.T) {
	for spec, want := range map[string]string{
		"": "no verb, time or known word", "money": "no verb, time or known word", "0.00": "no verb, time", "+ordinal": "no verb, time",
		"HH:MM": "no verb, time", "%": "no verb", "%q": "verb is unknown", "%100d": "verb is unknown", "%d/%d": "more than one verb",
		"%,x": "only decimal", "h:ss": "none left out", "ss:mm": "in the order", "m:s": "write mm or ss", "s.fffffff": "six digits",
	} {
		_, err := text.ParseNumberFormat(spec)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "m:ss.fff") {
			t.Errorf("%q: got %v, want %s", spec, err, want)
		}
	}
}

func FuzzNumberFormat(f *testing.F) {
	for _, spec := range []string{"a%+0,12.3f%%", "%b", "+h:mm:ss.fff", "ordinal", "short"} {
		f.Add(spec, "fr-CH", -1234.5)
	}
	f.Fuzz(func(t *testing.T, spec, language string, n float64) {
		format, err := text.ParseNumberFormat(spec)
		if err != nil {
			return
		}
		got := format.In(language).Append(nil, n)
		if len(got) == 0 || len(got) > len(spec)+160 || utf8.ValidString(spec) && !utf8.Valid(got) {
			t.Fatalf("got %q", got)
		}
	})
}
