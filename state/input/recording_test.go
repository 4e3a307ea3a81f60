package input_test

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/tickhud/tickhud/state"
	"github.com/tickhud/tickhud/state/input"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func randomRecording(t *rapid.T) (*input.Recording, []byte) {
	want := &input.Recording{Header: input.Header{Seed: rapid.Uint64().Draw(t, "seed"), Step: 5}}
	var file bytes.Buffer
	recorder, err := input.NewRecorder(&file, want.Header)
	for _, e := range rapid.SliceOf(rapid.Make[input.Event]()).Draw(t, "events") {
		e.Kind = e.Kind%input.FileDrop + 1
		want.End += 5 * state.Ticks(rapid.IntRange(0, 2).Draw(t, "gap"))
		want.Events = append(want.Events, input.Stamped{Tick: want.End, Event: e})
		if err == nil {
			err = recorder.Record(want.End, e)
		}
	}
	want.End += 5
	if err != nil || recorder.End(want.End) != nil {
		t.Fatal(err)
	}
	return want, file.Bytes()
}

func TestEveryEventSurvivesARecording(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, file := randomRecording(t)
		got, err := input.ReadRecording("run.rec", bytes.NewReader(file))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
	})
}

func TestVersionSavesAndHashesSurviveARecording(t *testing.T) {
	want := &input.Recording{
		Header:      input.Header{Step: 5, Version: "1.2 \"b\"", Saves: map[string]string{"a b": strings.Repeat("é\x00\n", 200_000), "empty": ""}},
		Checkpoints: []input.Checkpoint{{Tick: 10, Hash: 1 << 63}}, End: 15, CutShort: true,
	}
	var file bytes.Buffer
	recorder, err := input.NewRecorder(&file, want.Header)
	if err != nil || recorder.Check(want.Checkpoints[0]) != nil {
		t.Fatal(err)
	}
	if got, err := input.ReadRecording("run.rec", &file); err != nil || !cmp.Equal(want, got) {
		t.Error("it reads back differently:", err)
	}
}

func TestACutRecordingGivesItsWholeEventsOrAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want, file := randomRecording(t)
		cut := file[:rapid.IntRange(0, len(file)-2).Draw(t, "cut")]
		got, err := input.ReadRecording("run.rec", bytes.NewReader(cut))
		events := bytes.Count(cut, []byte("\n")) - 3
		if (err != nil) != (events < 0) {
			t.Fatalf("error %v with %d events", err, events)
		}
		if err == nil && (!got.CutShort || !slices.Equal(got.Events, want.Events[:events])) {
			t.Fatalf("got %+v", got)
		}
	})
}

const sample = `tickhud-recording 1
seed 7
step 5
0 key-press key=W
10 text-input text="é \"end"
10 mouse-press x=1.5 y=20 button=MouseLeft clicks=1
25 end
`

func TestRecordingsOpenAsEditorsSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	want := &input.Recording{Header: input.Header{Seed: 7, Step: 5}, End: 25, Events: []input.Stamped{
		{Tick: 0, Event: press(input.KeyW)},
		{Tick: 10, Event: input.Event{Kind: input.TextInput, Text: `é "end`}},
		{Tick: 10, Event: input.Event{Kind: input.MousePress, Pos: [2]float32{1.5, 20}, Button: input.MouseLeft, Clicks: 1}},
	}}
	for name, file := range map[string]string{
		"plain": sample, "BOM": "\ufeff" + sample, "UTF-16": utf16, "no last break": strings.TrimSpace(sample),
		"CR":       strings.ReplaceAll(sample, "\n", "\r"),
		"CRLF":     strings.ReplaceAll(sample, "\n", "\r\n"),
		"comments": "# a bug\n\n" + strings.ReplaceAll(sample, "\n", " \t\n\n  "),
	} {
		got, err := input.ReadRecording("run.rec", strings.NewReader(file))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Error(name, err, diff)
		}
	}
}

func TestBadRecordingsNameLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, bad, want string }{
		{"recording 1", "recording 3", "run.rec:1: the recording has format version 3"},
		{"seed ", "rules new\nseed ", `run.rec:2: rules "new" is not a whole number`},
		{"tickhud-", "", "run.rec:1: not a recording"},
		{"seed 7", "seed -7", `run.rec:2: seed "-7"`},
		{"seed 7", "", "run.rec:4: the seed line is missing"},
		{"step 5", "step 0", `run.rec:3: step "0"`},
		{"key=W", "key=Wow", `run.rec:4: "key=Wow": unknown name`},
		{"key-press", "key-smash", `run.rec:4: unknown event "key-smash"`},
		{"x=1.5", "x=1,5", `run.rec:6: "x=1,5": not a number`},
		{"clicks=", "clocks=", `run.rec:6: "clocks=1": unknown field`},
		{"25 end", "5 end", "run.rec:7: tick 5 comes after tick 10"},
		{"25 end", "26 end", "run.rec:7: tick 26 is not a multiple"},
		{"25 end", "step 1", "run.rec:7: step must come before"},
		{"25 end", "25 end\n30 end", "run.rec:8: there is more after"},
		{"key=W", strings.Repeat("x", 2<<20), "run.rec:4: line is longer"},
	} {
		_, err := input.ReadRecording("run.rec", strings.NewReader(strings.Replace(sample, c.old, c.bad, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// longRecordings are each larger in one way.
func longRecordings(n int) map[string]string {
	const head = "tickhud-recording 1\nseed 1\nstep 1\n"
	return map[string]string{
		"events":           head + strings.Repeat("1 key-press key=W\n1 hash ff\n1 update \"a\" 1\n", n),
		"pieces of a save": head + strings.Repeat("save \"a\" \"twenty bytes of text\"\n", n),
		"a long line":      head + "1 key-press" + strings.Repeat(" key=W x=1 text=\"abcdef\"", n) + "\n",
	}
}

func readingCost(file string) (bytes uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err = input.ReadRecording("run.rec", strings.NewReader(file))
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}

func TestMemoryGrowsInStepWithTheRecording(t *testing.T) {
	const n, most = 1000, 16 // lists that grow by doubling make up to twice the ideal of 8
	for name, file := range longRecordings(n) {
		small, _ := readingCost(file)
		if large, err := readingCost(longRecordings(8 * n)[name]); err != nil || large > most*small {
			t.Errorf("%s: %d bytes become %d: %v", name, small, large, err)
		}
	}
}

func TestALineOverTheLimitIsNotReadToItsEnd(t *testing.T) {
	if taken, err := readingCost(strings.Repeat("x", 16<<20)); fmt.Sprint(err) != "run.rec:1: line is longer than 1048576 bytes" || taken > 3<<20 {
		t.Errorf("got %v, for %d bytes of memory", err, taken)
	}
}

// BenchmarkGrowth should give both sizes of a file about the same time for each item.
func BenchmarkGrowth(b *testing.B) {
	for name := range longRecordings(0) {
		for _, n := range []int{5000, 40_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				file := longRecordings(n)[name]
				for b.Loop() {
					if _, err := input.ReadRecording("run.rec", strings.NewReader(file)); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/item")
			})
		}
	}
}

func written(r *input.Recording) string {
	var file strings.Builder
	recorder, _ := input.NewRecorder(&file, r.Header) // a builder takes all
	checks := r.Checkpoints
	for i := 0; i <= len(r.Events); i++ {
		for ; len(checks) > 0 && checks[0].After == i; checks = checks[1:] {
			_ = recorder.Check(checks[0])
		}
		switch {
		case i == len(r.Events):
		case r.Events[i].Update.Name != "":
			_ = recorder.Update(r.Events[i].Tick, r.Events[i].Update)
		default:
			_ = recorder.Record(r.Events[i].Tick, r.Events[i].Event)
		}
	}
	if !r.CutShort {
		_ = recorder.End(r.End)
	}
	return file.String()
}

// FuzzRecording writes back whatever is read, which must then read the same.
func FuzzRecording(f *testing.F) {
	const header = "tickhud-recording 1\nseed 1\nstep 1\nversion \"1.0\"\nsave \"a\" \"{\"\nsave \"a\" \"}\"\n"
	for _, seed := range []string{sample, header + "1 update \"n\" [1, 2]\n2 hash ff\n2 key-press key=Left mods=1 repeat=true rune=97 value=-0 wheel-x=1e9\n"} {
		if _, err := input.ReadRecording("run.rec", strings.NewReader(seed)); err != nil {
			f.Fatal(err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		want, err := input.ReadRecording("run.rec", strings.NewReader(file))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "run.rec:") {
				t.Fatal(err)
			}
			return
		}
		got, err := input.ReadRecording("run.rec", strings.NewReader(written(want)))
		if err != nil || !cmp.Equal(want, got, cmpopts.EquateNaNs()) {
			t.Fatal(err, cmp.Diff(want, got))
		}
	})
}
