package main

import (
	"os"
	"testing"
	"testing/fstest"
)

func TestHUDFilesAreAudited(t *testing.T) {
	another, err := os.ReadFile("../../hud/markup/testdata/notes-2.rec")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"clean":      {Data: []byte(`<hud version="2"><label text="Hello"/></hud>`)},
		"in/faulty":  {Data: []byte("<hud version='2'>\n<include src='part'/>\n<label text='Lost' pos='350 0'/></hud>")},
		"in/part":    {Data: []byte("<hud version='2'>\n<button text='Go' hotkey='PadA' height='20' anchor='top'/></hud>")},
		"german":     {Data: []byte(`<hud version="2" language="en"><catalog src="de.po"/><label text="No"/></hud>`)},
		"else/de.po": {Data: []byte(`msgid "Yes" msgstr "Ja"`)},
		"old.rec":    {Data: []byte("tickhud-recording 1\nseed 1\nstep 5\n600 end\n")},
		"other.rec":  {Data: another},
		"bad":        {Data: []byte("<hud version='2'>\n<label waive='sise'/></hud>")},
	}); err != nil {
		t.Fatal(err)
	}
	const quick = " -seconds 1 -sizes 640x360,1920x1080"
	expectCalls(t, []call{
		{"-audit clean" + quick, 0, ""},
		{"-audit -json clean" + quick, 0, `{"file":"clean","findings":[]}`},
		{"-audit ./in/faulty" + quick, 1, `./in/faulty:3: <label> "Lost": screen: it reaches 45 px off the screen, at the right (640x360, language default, tick 165)` + "\n"},
		{"-audit in/faulty" + quick, 1, `part:2: <button> "Go": size: it is 50×20 px, which is under 24 on a side (1280x720, `},
		{"-audit -json -pictures shots in/faulty" + quick, 1, `{"file":"in/faulty","line":3,"element":"label","subject":"<label> \"Lost\"","check":"screen"`},
		{"shots/001-faulty-3-screen.png", 0, "720"},
		{"-audit german" + quick, 0, "warning: german: made up, as -assets or its folder lacks them: catalog de.po"},
		{"-audit german -assets else" + quick, 1, `german:1: <label> "No": translation: it has no translation into de (640x360, language de, tick 55)`},
		{"-audit clean -run old.rec" + quick, 0, "warning: old.rec holds no values for clean"},
		{"-audit clean -run other.rec" + quick, 0, "warning: other.rec holds no values for clean"},
		{"-audit clean -run none.rec", 1, "none.rec"},
		{"-audit bad", 1, `inspect: bad:2: <label> waive="sise": the audit has no check "sise"; did you mean "size"?`},
		{"-audit clean -sizes 640", 2, `"640" is not a size`},
		{"-audit clean -sizes 99999x5", 2, "of at most 16384 on a side"},
		{"clean -sizes 640x360", 2, "-sizes needs -audit"},
		{"-audit -obj clean", 2, "-obj does not go with -audit"},
	})
}
