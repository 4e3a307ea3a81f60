package assets_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"github.com/tickhud/tickhud/assets"
)

const samplePO = `# A comment
#, fuzzy
msgid ""
msgstr ""
"Language: pl_PL\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<1"
"0 || n%100>=20) ? 1 : 2);\n"

#, c-format
msgid "Quit"
msgstr "Wyjdź"

msgctxt "door"
msgid "Open"
msgstr "Otwórz"

#, c-format, fuzzy
#| msgid "Shut"
msgid "Close"
msgstr "Zgaduję"

msgid "Save"
msgstr ""

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stary"

msgid "coin"
msgid_plural "coins"
msgstr[0] "moneta"
msgstr[1] "mone" "ty"
msgstr[2] ""
"monet"

msgid "a\tb"
msgstr "\"\\\n\x41\101\305" "\274"
`

const sampleTable = `keys,?context,?plural,en,pl,_notes

MENUS,,,,,
Quit,,,Quit,Wyjdź,"two
lines"
Open,door,,"Open, ""now""",Otwórz,
Save,,,Press "S"\nnow
coin,,coins,coin,moneta,
,,,coins,monety,
,,,,monet,
`

func catalogOf(name, data string) *assets.Catalog {
	return loaded(folder{name: data}.library().Catalogs(name))[0]
}

func poWithHeader(header, entries string) string {
	return fmt.Sprintf("msgid \"\"\nmsgstr %q\n%s", header, entries)
}

// poWithForms has the message "a", whose forms are their own indexes.
func poWithForms(header string, forms int) string {
	return poWithHeader(header, "msgid \"a\"\nmsgid_plural \"b\"\n"+each(forms, `msgstr[#] "#"`, "\n"))
}

func wantMessages(t *testing.T, c *assets.Catalog, want ...assets.Message) {
	t.Helper()
	if diff := cmp.Diff(want, slices.Collect(c.Messages())); diff != "" {
		t.Errorf("%s (-want +got):\n%s", c.Language, diff)
	}
}

func TestAPOFileHoldsOnlyItsFinishedTranslations(t *testing.T) {
	c := catalogOf("a", samplePO)
	wantEqual(t, "names", [3]string{c.File, c.Language, c.Label}, [3]string{"a", "pl-PL", "pl_PL"})
	wantMessages(t, c,
		assets.Message{ID: "Quit", Forms: []string{"Wyjdź"}, Line: 12},
		assets.Message{Context: "door", ID: "Open", Forms: []string{"Otwórz"}, Line: 16},
		assets.Message{ID: "coin", PluralID: "coins", Forms: []string{"moneta", "monety", "monet"}, Line: 32},
		assets.Message{ID: "a\tb", Forms: []string{"\"\\\nAAż"}, Line: 38},
	)
	wantEqual(t, "in a context", fmt.Sprintln(c.Lookup("door", "Open")), "Otwórz true\n")
	wantEqual(t, "out of it", fmt.Sprintln(c.Lookup("", "Open")), " false\n")
	wantEqual(t, "the header", c.Translate(""), "")
	wantEqual(t, "fuzzy", c.Translate("Close"), "Close")
	for count, want := range map[int]string{1: "moneta", -1: "moneta", 22: "monety", 12: "monet", 0: "monet"} {
		wantEqual(t, fmt.Sprint(count), c.TranslatePlural("coin", "coins", count), want)
	}
	wantEqual(t, "no plural forms", c.TranslatePlural("Quit", "Quits", math.MinInt), "Wyjdź")
}

func TestATableHasACatalogForEachLanguage(t *testing.T) {
	library := folder{"a.csv": sampleTable, "map.csv": "1,2\n3,4"}.library()
	wantEqual(t, "kind", loaded(library.KindOf("a.csv")), assets.CatalogKind)
	wantEqual(t, "kind of numbers", loaded(library.KindOf("map.csv")), assets.MapKind)
	all := loaded(library.Catalogs("a.csv"))
	wantEqual(t, "languages", len(all), 2)
	wantMessages(t, all[0],
		assets.Message{ID: "Quit", Forms: []string{"Quit"}, Line: 4},
		assets.Message{Context: "door", ID: "Open", Forms: []string{`Open, "now"`}, Line: 6},
		assets.Message{ID: "Save", Forms: []string{"Press \"S\"\nnow"}, Line: 7},
		assets.Message{ID: "coin", PluralID: "coins", Forms: []string{"coin", "coins"}, Line: 8},
	)
	wantEqual(t, "Polish", all[1].TranslatePlural("coin", "coins", 25), "monet")
	wantEqual(t, "an empty cell", all[1].Translate("Save"), "Save")
	wantEqual(t, "warnings", len(library.Warnings()), 0)

	ruled := catalogOf("a", "keys,?plural,en\n?pluralrule,,nplurals=3; plural=n%3\na,b,0\n,,\n,,1\n,,2")
	wantEqual(t, "its own rule", ruled.TranslatePlural("a", "b", 5), "2")
}

func TestLookingUpAllocatesNothing(t *testing.T) {
	for _, c := range append(loaded(folder{"po": samplePO, "csv": sampleTable}.library().Catalogs("po", "csv")), nil) {
		wantEqual(t, "allocations", testing.AllocsPerRun(10, func() {
			c.Lookup("door", "Open")
			c.Translate("missing")
			c.TranslatePlural("coin", "coins", 22)
		}), 0)
	}
}

func TestPluralRules(t *testing.T) {
	counts := []int{0, 1, 2, 3, 5, 11, 21, 102, 1_000_000_001}
	for header, want := range map[string]string{
		"Plural-Forms: nplurals=1; plural=0;":                              "000000000",
		"plural-forms: nplurals = 2 ; plural = n>1":                        "001111111",
		"Plural-Forms: nplurals=6; plural=n==0?0:n==1?1:n==2?2:n<=10?3:4;": "012334444",
		"Plural-Forms: nplurals=6; plural=n<3?n<1?5:4:!(n-5)+!!n*2;":       "544232222",
		"Plural-Forms: nplurals=6; plural=n==1||n==2&&n==3;":               "010000000",
		"Plural-Forms: nplurals=6; plural=9-4-2+8/4/2-n/0-n%0;":            "444444444",
		"Plural-Forms: nplurals=6; plural=n;":                              "012355555",
		"Language: ru\nPlural-Forms: nplurals=2; plural=(n != 1);":         "101111111",
		"Language: ru\nPlural-Forms: nplurals=INTEGER; plural=EXPRESSION;": "201122010",
		"Language: ar":    "012334455",
		"Language: fr_CA": "001111111",
		"Language: ja":    "000000000",
		"Language: tok":   "101111111",
		"":                "101111111",
	} {
		c := catalogOf("a", poWithForms(header, 6))
		got := ""
		for _, count := range counts {
			got += c.TranslatePlural("a", "b", count)
		}
		wantEqual(t, header, got, want)
	}
	unfinished := catalogOf("a", `msgid "a" msgid_plural "b" msgstr[0] "c" msgstr[1] ""`)
	wantEqual(t, "an empty form", unfinished.TranslatePlural("a", "b", 2), "b")
}

func TestLanguagesAndTheirDirections(t *testing.T) {
	for _, c := range []struct {
		name, label, want string
		rightToLeft       bool
	}{
		{"fr.po", "de_DE.UTF-8", "de-DE", false},
		{"a", "sr_RS@latin", "sr-Latn-RS", false},
		{"a", "ca@valencia", "ca-valencia", false},
		{"a", "Hebrew", "he", true},
		{"a", "Urdu (ur)", "ur", true},
		{"a", "ckb", "ckb", true},
		{"a", "az-Arab", "az-Arab", true},
		{"a", "az", "az", false},
		{"a", "jp", "jp", false},
		{"fa.po", "", "fa", true},
		{"ui_pt_BR.po", "", "pt-BR", false},
		{"de.menus.zh-Hant.po", "", "zh-Hant", false},
		{"ar/hud.po", "", "ar", true},
		{"pl/LC_MESSAGES/it.po", "", "pl", false},
		{"art/hud.pot", "", "", false},
	} {
		got := catalogOf(c.name, poWithHeader("Language: "+c.label, ""))
		wantEqual(t, c.name+" "+c.label, fmt.Sprint(got.Language, got.RightToLeft), fmt.Sprint(c.want, c.rightToLeft))
	}
}

func TestTheClosestLanguageIsFound(t *testing.T) {
	all := loaded(folder{"a": "Key,Id,English(en),de,pt_PT,pt_BR,zh_CN,zh_TW,no,jp\n"}.library().Catalogs("a"))
	for language, want := range map[string]string{
		"de_AT.UTF-8": "de", "EN-gb": "en", "pt": "pt-BR", "pt-AO": "pt-PT", "zh-Hant": "zh-TW", "zh": "zh-CN", "nb": "no", "jp": "jp",
		"id": "none", "cy": "none", "": "none", "C": "none", "xx": "none",
	} {
		got := "none"
		if c := all.For(language); c != nil {
			got = c.Language
		}
		wantEqual(t, language, got, want)
	}
}

func TestTheDeclaredCharsetDecodesTextAndEscapes(t *testing.T) {
	for _, c := range [][3]string{
		{"ISO-8859-2", "\xbf\\277", "żż"},
		{"CP1251", "\xe4\xe0", "да"},
		{"CP932", "\x95\x5c", "表"}, // its second byte is a backslash
		{"ISO-8859-1", "é", "é"},   // converted to UTF-8 since
	} {
		file := "msgid \"\"\nmsgstr \"Content-Type: text/plain; char\"\n\"set=" + c[0] + "\\n\"\nmsgid \"a\"\nmsgstr \"" + c[1] + `"`
		wantEqual(t, c[0], catalogOf("a", file).Translate("a"), c[2])
	}
}

// translationsIn loads a file by its content, and lists all but the lines.
func translationsIn(data string, limits assets.Limits) (string, error) {
	library := assets.New(folder{"a": data}.fs(), assets.Options{Limits: limits})
	all, err := library.Catalogs("a")
	if err != nil {
		return "", err
	}
	kind, err := library.KindOf("a")
	list := string(kind)
	for _, c := range all {
		for m := range c.Messages() {
			list += fmt.Sprintf("%s %q %q %q\n", c.Language, m.Context, m.ID, m.Forms)
		}
	}
	return list, err
}

func TestCatalogsAsPeopleSaveThemLoadTheSame(t *testing.T) {
	const plain = "keys,en,de\na,b,ä\nc,,d\n"
	check := func(clean, data string) {
		t.Helper()
		got, err := translationsIn(data, assets.Limits{})
		if want := loaded(translationsIn(clean, assets.Limits{})); got != want {
			t.Errorf("%.60q: got %s and %v, want %s", data, got, err, want)
		}
	}
	for _, clean := range []string{samplePO, sampleTable} {
		check(clean, "\ufeff"+clean)
		check(clean, string(loaded(binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+clean))))))
		check(clean, strings.ReplaceAll(clean, "\n", "\r\n"))
		check(clean, strings.ReplaceAll(clean, "\n", "\r"))
		check(clean, "\n \n"+strings.TrimSpace(clean)+"\x1a")
	}
	for _, separator := range []string{";", "\t", "|", ", ", " ; "} {
		check(plain, strings.ReplaceAll(plain, ",", separator))
	}
	check(plain, "Id,en,de,Key\n1,b,ä,a\n2,,d,c")
	check(plain, strings.Replace(plain, "keys", "en", 1))
	check("keys,en\na , b ", "keys, en\na , \" b \"")
	check(plain, "sep=;\n"+strings.ReplaceAll(plain, ",", ";"))
	check(plain, "Our menus,,\n,,\n# by Jo, in May\n"+plain+",,\n"+plain)
	check(plain, strings.ReplaceAll(plain, "\n", ",,\n"))
	check(plain, strings.Replace(plain, "keys,en,de", ",English,Deutsch", 1))
	check(plain, strings.Replace(plain, "ä", "\xe4", 1))
}

func TestBadCatalogsNameFileLineAndCause(t *testing.T) {
	rule := func(text string) string { return poWithForms("Plural-Forms: "+text, 2) }
	for _, c := range [][2]string{
		{" \n", "line 1: the file is empty"},
		{"\xde\x12\x04\x95", "byte 0: a compiled .mo file"},
		{"msgid \"a\"\nmsgstr \"b\n", "line 2: the string has no closing quote"},
		{"msgid \"a\"\nmsgstr \"b\\", "line 3: the string has no closing quote"},
		{"msgid \"a\"\n\nmsgid \"b\"", `line 3: found "msgid \"b\"" in place of msgstr`},
		{"msgid \"a\"\nmsgstr", "line 2: the file ends where it needs a string"},
		{"msgid \"a\"\nmsgstr \"say \"hi\"\"", `line 2: found "hi\"\"" in place of msgid`},
		{"msgid \"a\"\nmsgstr \"\\q\"", `line 2: \q is not an escape`},
		{"msgid \"a\"\nmsgstr \"\xe4\"\n\n", "line 2: msgstr is not in UTF-8"},
		{"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"", "in place of msgstr[0]"},
		{poWithForms("", 17), "line 21: more than the limit of 16 plural forms"},
		{rule("n != 1"), "line 2: Plural-Forms: the plural rule is not of the form"},
		{rule("nplurals=0; plural=0"), `nplurals is "0", and must be from 1 to 16`},
		{rule("nplurals=2; plural=(n != 1"), `ends where it needs ")"`},
		{rule("nplurals=2; plural=n = 1"), `has "= 1" where it needs an operator`},
		{rule("nplurals=2; plural=n ? x : 1"), `has "x : 1" where it needs n or a number`},
		{rule("nplurals=2; plural=" + strings.Repeat("(", 1<<16)), "longer than the limit of 2048 bytes"},
		{"name,colour\na,b", `line 1: not a .po file, nor a table with a header such as "keys,en,de"`},
		{"keys" + strings.Repeat(",en", 1024), "at most 1024 columns"},
		{"keys,en,en", `line 1: there are two columns for "en"`},
		{"keys,en,?ctx", `line 1: column 3 is "?ctx"`},
		{"keys,en\n\na,Hello, you", "line 3: the row has 3 cells, and the header has 2"},
		{"keys,en\na,\"b\nc,d\n", "line 2: the row's quotes do not pair up"},
		{"keys,en,de\na,\"b\" c,\"d\"\n", "line 2: the row's quotes do not pair up"},
		{"keys,en\n?pluralrule,n > 1", "line 2: en: the plural rule is not of the form"},
		{"keys,?plural,en\na,b,c\n" + strings.Repeat(",,d\n", 16), "line 18: more than the limit of 16 plural forms"},
	} {
		_, err := folder{"a": c[0]}.library().Catalogs("a")
		wantError(t, err, c[1])
		wantError(t, err, "a: ")
	}
}

func TestCatalogsPastALimitAreRefusedEarly(t *testing.T) {
	for want, data := range map[string]string{
		"line 2: the row is longer than the limit":         "keys,en\n" + strings.Repeat(",", 8<<20),
		"line 101: more than the limit of 99 translations": "keys,en\n" + each(1<<16, "#,a", "\n"),
		"line 100: more than the limit of 99 translations": each(1<<16, `msgid "#" msgstr "a"`, "\n"),
	} {
		library := assets.New(folder{"a": data}.fs(), assets.Options{Limits: assets.Limits{DataItems: 99}})
		wantRefusal(t, len(data), want, func() error { return errorOf(library.Catalogs("a")) })
	}
}

func TestOddCatalogsLoadWithAWarning(t *testing.T) {
	for data, want := range map[string]string{
		"keys,en\na,b\na,b\na,c":              `a: line 4: "a" has another translation into "en" on line 3, which this one replaces`,
		"keys,en,Remarks":                     `a: line 1: column 3 is ignored, since "Remarks" is no language`,
		"keys,en\na,b\n,c":                    "a: line 3: the row is ignored",
		"keys,en\na,\xe4":                     "a: line 2: the file is not Unicode",
		poWithForms("Language: pl", 2):        `a: line 5: the plural rule of "pl" has 3 forms, and "a" has 2`,
		poWithHeader("Plural-Forms: two", ""): "a: line 2: Plural-Forms, which no message needs",
	} {
		library := folder{"a": data}.library()
		loaded(library.Catalogs("a"))
		if got := library.Warnings(); len(got) != 1 || !strings.HasPrefix(got[0].Message, want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	library := folder{"a": "keys,en\n" + each(999, "a,#", "\n")}.library()
	wantEqual(t, "the last of many", loaded(library.Catalogs("a"))[0].Translate("a"), "998")
	wantEqual(t, "warnings", len(library.Warnings()), 21)
}

func TestCatalogsLoadOnceAndReloadInPlace(t *testing.T) {
	library, save := editable(folder{"a": "keys,en,de\nk,one,eins"})
	wantEqual(t, "preload", loadByContent(library, "a"), nil)
	german := loaded(library.Catalogs("a")).For("de")
	wantEqual(t, "outcome", save("a", "keys,de,fr\nk,zwei,deux")[0].Err, nil)
	wantEqual(t, "after a save", german.Translate("k"), "zwei")
	all := loaded(library.Catalogs("./a"))
	wantEqual(t, "the same catalog", all[0], german)
	wantEqual(t, "a new language", all.For("fr").Translate("k"), "deux")
	wantError(t, save("a", "keys,de\nk,\"drei")[0].Err, "a: line 2")
	wantEqual(t, "after a broken save", german.Translate("k"), "zwei")

	wantEqual(t, "register", assets.Register(library, "menus", german), nil)
	wantEqual(t, "registered", loaded(library.Catalogs("menus"))[0], german)
}

func fuzzCatalogs(f *testing.F, name string, samples ...string) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, data string) {
		all, err := folder{name: data}.library().Catalogs(name)
		if err != nil && !strings.HasPrefix(err.Error(), name+": line ") && !strings.HasPrefix(err.Error(), name+": byte ") {
			t.Fatal(err)
		}
		for _, c := range all {
			if found := all.For(c.Language); found == nil && c.Language != "" {
				t.Fatalf("%q is not found", c.Language)
			}
			for m := range c.Messages() {
				first, _ := c.Lookup(m.Context, m.ID)
				form, _ := c.LookupPlural(m.Context, m.ID, len(data))
				if first == "" || first != m.Forms[0] || !slices.Contains(m.Forms, form) {
					t.Fatalf("%+v gives %q and %q", m, first, form)
				}
			}
		}
	})
}

func FuzzPOCatalog(f *testing.F) {
	fuzzCatalogs(f, "a.po", samplePO, poWithForms("Language: sr@latin\nPlural-Forms: nplurals=2; plural=!(n/2-1*n+3>4)?n:0", 2), poWithHeader("charset=CP932", "\x95"))
}

func FuzzCSVCatalog(f *testing.F) {
	fuzzCatalogs(f, "a.csv", sampleTable, "sep=;\nk; ?plural; French (fr)\n?pluralrule;;\"nplurals=2; plural=n>1\"\na;b;c\n;;d")
}
