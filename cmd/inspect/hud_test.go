package main

import (
	"os"
	"testing"
	"testing/fstest"
)

func TestHUDFilesAreCheckedAndTheirGraphsPrinted(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"good": {Data: []byte(`<!-- a comment --><hud version="1">
			<image id="bomb" src="bomb.png" disabled="{bombs == 0}"><graph>
				<wait name="idle" press="spin"/><tween name="spin" for="1s" turn="360" done="idle"/>
			</graph></image></hud>`)},
		"bad": {Data: []byte("<hud version='1'>\n<lable/>\n<label txet=''/></hud>")},
	}); err != nil {
		t.Fatal(err)
	}
	expectCalls(t, []call{
		{"good", 0, "ids: bomb\n  needs number bombs\n  needs picture bomb.png\n\nthe graph of bomb, on line 2:\nstateDiagram-v2"},
		{"good", 0, "s0 --> s1: press"},
		{"-json good", 0, `"graphs":[{"owner":"bomb","line":2,"mermaid":"stateDiagram`},
		{"bad", 1, "inspect: bad:2: <hud> cannot hold a <lable>; did you mean \"label\"?\nbad:3: <label> has no attribute"},
	})
}
