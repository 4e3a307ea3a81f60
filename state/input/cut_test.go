package input_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/state/input"
)

func TestAHugeTextIsRecordedAsItIsCut(t *testing.T) {
	for _, piece := range []string{"a", "語", "\x00", "\xff", `"`, "\U000e0001"} {
		e := input.Event{Kind: input.TextInput, Text: strings.Repeat(piece, 1_100_000)}
		var file bytes.Buffer
		recorder, _ := input.NewRecorder(&file, input.Header{Step: 1})
		_ = recorder.Record(0, e)
		recording, err := input.ReadRecording("a.rec", &file)
		if err != nil {
			t.Fatalf("%q: %v", piece, err)
		}
		cut := e.Cut()
		if recording.Events[0].Event != cut || cut.Cut() != cut || len(cut.Text) < 250_000 || len(cut.Text)%len(piece) != 0 {
			t.Errorf("%q was cut to %d bytes, and %d were read", piece, len(cut.Text), len(recording.Events[0].Event.Text))
		}
	}
}
