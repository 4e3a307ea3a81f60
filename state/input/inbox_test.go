package input_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/state/input"
)

func TestUpdatesSurviveARecordingThatIsCutAnywhere(t *testing.T) {
	var inbox input.Inbox
	var got []string
	const message = "two\nlines, \"quoted\", and the end"
	if err := input.Feed(&inbox, `chat "room"`, func(s string) { got = append(got, s) })(message); err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	recorder, err := input.NewRecorder(&file, input.Header{Step: 5})
	head := file.Len()
	if err != nil || recorder.Update(5, inbox.Take()[0]) != nil {
		t.Fatal(err)
	}
	for cut := head; cut <= file.Len(); cut++ {
		recording, err := input.ReadRecording("run.rec", bytes.NewReader(file.Bytes()[:cut]))
		if err != nil {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		for _, next := range recording.Events {
			if err := inbox.Apply(next.Update); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(got) != 1 || got[0] != message {
		t.Errorf("applied %q", got)
	}
}

func TestBadUpdatesNameTheCause(t *testing.T) {
	var inbox input.Inbox
	number, text := input.Feed(&inbox, "number", func(float64) {}), input.Feed(&inbox, "text", func(string) {})
	read := func(line string) error {
		_, err := input.ReadRecording("run.rec", strings.NewReader(strings.Replace(sample, "25 end", line+"\n25 end", 1)))
		return err
	}
	for want, err := range map[string]error{
		`update "number": json: unsupported value`:                              number(math.NaN()),
		`update "text": the value has more than`:                                text(strings.Repeat("x", 1<<20)),
		`update "` + strings.Repeat("n", 60) + `": the name must have 1 to 200`: input.Feed(&inbox, strings.Repeat("n", 201), func(int) {})(1),
		`update "other": there is no feed`:                                      inbox.Apply(input.Update{Name: "other", Value: "1"}),
		`update "number": json: cannot unmarshal`:                               inbox.Apply(input.Update{Name: "number", Value: "true"}),
		`run.rec:7: an update needs a quoted name`:                              read("10 update number 1"),
		`run.rec:7: update "number": the value "1,5" is not `:                   read(`10 update "number" 1,5`),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if !inbox.Empty() {
		t.Error("an update that was refused waits in the inbox")
	}
}
