package vorbis

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/anim/sound/internal/ogg"
	"github.com/tickhud/tickhud/anim/sound/internal/pcm"
	"pgregory.net/rapid"
)

func open(file []byte) (pcm.Decoder, pcm.Info, error) {
	source, err := pcm.NewSource(bytes.NewReader(file))
	if err != nil {
		return nil, pcm.Info{}, err
	}
	return Open(source, 0)
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// rest returns the samples from a frame to the end.
func rest(t failer, d pcm.Decoder, info pcm.Info, from int64) (samples []float32) {
	t.Helper()
	if from == info.Frames {
		return nil
	}
	start, err := d.SeekFrame(from)
	for err == nil {
		var block []float32
		block, err = d.Next()
		samples = append(samples, block...)
	}
	if err != io.EOF || start > from || int64(len(samples)) != (info.Frames-start)*int64(info.Channels) {
		t.Fatalf("got %d samples from frame %d, and %v, of %+v", len(samples), start, err, info)
	}
	return samples[(from-start)*int64(info.Channels):]
}

func decode(t failer, file []byte) ([]float32, pcm.Info) {
	t.Helper()
	d, info, err := open(file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return rest(t, d, info, 0), info
}

// run passes input through one of Xiph.Org's programs.
func run(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s, of vorbis-tools, is not installed", program)
	}
	name := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(name, input, 0o644); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command(program, append(args, "--quiet", "--raw", "--output=-", name)...).Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return output
}

// encoded returns chords, noise and drum beats, which make the encoder use both sizes of block.
func encoded(t testing.TB, rate, channels, frames int, args ...string) []byte {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var raw []byte
	for i := range frames {
		at := float64(i) / float64(rate)
		beat := math.Exp(-40 * math.Mod(at, 0.3))
		for channel := range channels {
			tone := 0.2*math.Sin(1400*at) + 0.2*math.Sin(float64(2100+700*channel)*at)
			sample := tone + (0.02+0.4*beat)*(2*random.Float64()-1)
			raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(sample*math.MaxInt16)))
		}
	}
	return run(t, raw, "oggenc", append(args, fmt.Sprint("--raw-rate=", rate), fmt.Sprint("--raw-chan=", channels))...)
}

// expectAsOggdec compares every sample with the reference's, which is rounded to 16 bits.
func expectAsOggdec(t *testing.T, file []byte) {
	t.Helper()
	raw := run(t, file, "oggdec")
	got, info := decode(t, file)
	if len(got) != len(raw)/2 {
		t.Fatalf("got %d samples, want %d", len(got), len(raw)/2)
	}
	telling := 0
	for i, sample := range got {
		want := float64(int16(binary.LittleEndian.Uint16(raw[2*i:])))
		if scaled := min(max(float64(sample)*32768, -32768), 32767); !(math.Abs(scaled-want) <= 0.75) {
			t.Fatalf("frame %d, channel %d: got %.2f, want %.0f", i/info.Channels, i%info.Channels, scaled, want)
		}
		if want != 0 && math.Abs(want) < 32767 {
			telling++
		}
	}
	if telling < len(got)/20 {
		t.Errorf("only %d of %d samples are neither silent nor clipped", telling, len(got))
	}
}

func TestTheEncodersFilesDecodeAsInOggdec(t *testing.T) {
	for _, c := range []struct {
		rate, channels, frames int
		option                 string
	}{
		{44100, 2, 50001, "--quality=3"}, {44100, 2, 30000, "--quality=-1"}, {48000, 2, 30000, "--quality=10"},
		{44100, 2, 30000, "--bitrate=64"}, {8000, 1, 9000, "--quality=0"}, {22050, 1, 20000, "--quality=5"},
		{96000, 2, 40000, "--quality=6"}, {44100, 3, 9000, "--quality=3"}, {48000, 6, 20000, "--quality=2"},
		{44100, 255, 3000, "--quality=1"}, {44100, 1, 1, "--quality=3"}, {44100, 2, 700, "--quality=3"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) { expectAsOggdec(t, encoded(t, c.rate, c.channels, c.frames, c.option)) })
	}
}

func TestEveryFloorAndResidueDecodesAsInOggdec(t *testing.T) {
	for seed := range 72 {
		d := design{floor: seed % 2, residue: seed / 2 % 3, channels: []int{1, 2, 3, 5}[seed/6%4]}
		t.Run(fmt.Sprintf("%d %+v", seed, d), func(t *testing.T) {
			expectAsOggdec(t, randomStream(uint64(seed), d, 30).file(layout{}))
		})
	}
}

var stereo = design{channels: 2, floor: 1, residue: interleavedResidue}

func TestOddStreamsDecodeAsInOggdec(t *testing.T) {
	one, two := randomStream(1, stereo, 40), randomStream(2, stereo, 40)
	whole := one.file(layout{})
	for name, file := range map[string][]byte{
		"cut at the end":   one.file(layout{cut: 11}),
		"cut at the start": one.file(layout{shift: -13, cut: 5}),
		"joined late":      one.file(layout{shift: 1 << 40, cut: 5}),
		"truncated":        whole[:len(whole)*2/3],
		"chained":          slices.Concat(one.file(layout{cut: 9}), two.file(layout{serial: 1, cut: 3})),
		"with a tag after": append(slices.Clone(whole), "TAG and a title"...),
	} {
		t.Run(name, func(t *testing.T) { expectAsOggdec(t, file) })
	}
}

func TestOtherStreamsAndLinksLeaveTheSamplesAlone(t *testing.T) {
	one, two := randomStream(1, stereo, 20), randomStream(2, stereo, 20)
	first, _ := decode(t, one.file(layout{}))
	second, _ := decode(t, two.file(layout{}))
	video := randomStream(3, stereo, 20)
	video.packets[0] = []byte("\x80theora")
	var interleaved []byte
	videoPages := video.pages(layout{serial: 7})
	for i, page := range one.pages(layout{}) {
		interleaved = slices.Concat(interleaved, videoPages[min(i, len(videoPages)-1)], page)
	}
	mono := randomStream(2, design{channels: 1, floor: 1}, 20)
	for name, c := range map[string]struct {
		file    []byte
		want    []float32
		warning string
	}{
		"beside a video":  {interleaved, first, ""},
		"the same serial": {slices.Concat(one.file(layout{}), two.file(layout{})), slices.Concat(first, second), ""},
		"an empty link":   {slices.Concat(one.file(layout{}), randomStream(4, stereo, 0).file(layout{}), two.file(layout{})), slices.Concat(first, second), ""},
		"a boastful end":  {one.file(layout{cut: -1 << 50}), first, ""},
		"another format":  {slices.Concat(one.file(layout{}), mono.file(layout{})), first, "the rate or the number of channels changes"},
	} {
		got, info := decode(t, c.file)
		if !slices.Equal(got, c.want) || !strings.Contains(info.Warning, c.warning) || c.warning == "" && info.Warning != "" {
			t.Errorf("%s: got %d samples and the warning %q, want %d and %q", name, len(got), info.Warning, len(c.want), c.warning)
		}
	}
}

func TestADamagedPageIsPassedOverWithAWarning(t *testing.T) {
	pages := randomStream(1, stereo, 200).pages(layout{})
	whole, _ := decode(t, slices.Concat(pages...))
	pages[4][40]++
	got, info := decode(t, slices.Concat(pages...))
	if want := fmt.Sprintf("byte %d: a page's checksum is wrong", len(slices.Concat(pages[:4]...))); info.Warning != want {
		t.Errorf("the warning is %q, want %q", info.Warning, want)
	}
	if half := len(whole) / 2; len(got) >= len(whole) || !slices.Equal(got[len(got)-half:], whole[len(whole)-half:]) {
		t.Errorf("the %d samples do not end as the %d of the whole file", len(got), len(whole))
	}
}

func TestSeekingGivesTheSamplesOfPlayingThrough(t *testing.T) {
	pages := randomStream(1, stereo, 250).pages(layout{shift: -7, cut: 3})
	file := slices.Concat(slices.Concat(slices.Delete(pages, 5, 6)...), randomStream(2, stereo, 30).file(layout{serial: 1, shift: -2}))
	if len(file) < 2*markBytes {
		t.Fatalf("a file of %d bytes has too few marks", len(file))
	}
	whole, _ := decode(t, file)
	d, info, _ := open(file)
	rapid.Check(t, func(t *rapid.T) {
		from := int64(rapid.Float64Range(0, 1).Draw(t, "share") * float64(info.Frames))
		if !slices.Equal(rest(t, d, info, from), whole[2*from:]) {
			t.Fatalf("the samples from frame %d differ", from)
		}
	})
}

func TestLoopPointsAreReadAsPeopleWriteThem(t *testing.T) {
	for texts, want := range map[string][2]int64{
		"LOOPSTART=10 LOOPLENGTH=20":         {10, 30},
		"looplength=20 TITLE=x LoopStart=10": {10, 30},
		"LOOP_START=10 LOOP_END=20":          {10, 20},
		"LOOPSTART=\t10\r":                   {10, 0},
		"LOOPSTART=0.5 LOOPEND=1:02.25":      {500, 62250},
		"LOOPSTART=-4 LOOPEND=soon":          {0, 0},
		"LOOPSTART=NaN LOOPEND=1e300":        {0, 0},
	} {
		start, end := loopOf(comments(strings.Split(texts, " ")...)[len(commentHeader):], 1000)
		if got := [2]int64{start, end}; got != want {
			t.Errorf("%q: got %d, want %d", texts, got, want)
		}
	}
}

func TestBadFilesNamePlaceAndCauseAndTakeLittleMemory(t *testing.T) {
	with := func(index int, packet []byte) []byte {
		s := randomStream(1, stereo, 2)
		s.packets[index] = packet
		return s.file(layout{})
	}
	book := func(entries, length int) []byte {
		w := &bitWriter{data: []byte(setupHeader + "\x00BCV\x01\x00"), count: 8 * 13}
		w.put(24, entries)
		w.put(1, 1)
		w.put(5, length-1)
		w.put(widthOf(entries), entries)
		return append(w.data, 0, 0)
	}
	good := randomStream(1, stereo, 2)
	damaged := good.pages(layout{})[0]
	damaged[30]++
	for want, file := range map[string][]byte{
		"byte 0: the Ogg file holds Opus":                      with(0, []byte("OpusHead")),
		"byte 0: the Vorbis identification header: the header": with(0, good.packets[0][:20]),
		"byte 58: the Vorbis comment header is damaged":        with(1, []byte("text")),
		"byte 58: the Vorbis setup header: codebook":           with(2, good.packets[2][:60]),
		"codebook 0: the tables would be larger":               with(2, book(1<<24-1, 24)),
		"codebook 0: it has more codewords":                    with(2, book(3, 1)),
		"byte 0: the file ends in the middle of a page":        good.file(layout{})[:40],
		"more than 1024 pages are damaged":                     bytes.Repeat(damaged, 2000),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := open(file)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), want) || taken > 1<<20 {
			t.Errorf("got %v, for %d bytes of memory; want %s", err, taken, want)
		}
	}
}

// FuzzVorbis changes packets, and puts them on pages whose checksums are right.
func FuzzVorbis(f *testing.F) {
	for seed := range 6 {
		s := randomStream(uint64(seed), design{channels: 1 + seed%3, floor: seed % 2, residue: seed / 2}, 1)
		f.Add(s.packets[0], comments("LOOPSTART=1:2.5"), s.packets[2], s.packets[3][:min(len(s.packets[3]), 400)], int64(seed-3))
	}
	f.Fuzz(func(t *testing.T, identification, comment, setup, audio []byte, shift int64) {
		s := testStream{[][]byte{identification, comment, setup}, []int64{0, 0, 0}}
		for i := range 5 {
			s.packets = append(s.packets, audio[i*len(audio)/5:])
			s.frames = append(s.frames, int64(100*i))
		}
		expectErrorOrAllFrames(t, s.file(layout{shift: shift}))
	})
}

// FuzzOgg changes pages, and then puts their checksums right.
func FuzzOgg(f *testing.F) {
	small := randomStream(1, design{channels: 1, floor: 1}, 6)
	for i := 3; i < len(small.packets); i++ {
		small.packets[i] = small.packets[i][:min(len(small.packets[i]), 30*i)]
	}
	f.Add(slices.Concat(small.file(layout{shift: -3}), small.file(layout{serial: 1, cut: 4})))
	f.Fuzz(func(t *testing.T, file []byte) {
		file = slices.Clone(file)
		for page := file; len(page) > 27 && len(page) >= 27+int(page[26]); {
			size := 27 + int(page[26])
			for _, segment := range page[27:size] {
				size += int(segment)
			}
			size = min(size, len(page))
			binary.LittleEndian.PutUint32(page[22:], ogg.Checksum(page[:size]))
			page = page[size:]
		}
		expectErrorOrAllFrames(t, file)
	})
}

func expectErrorOrAllFrames(t *testing.T, file []byte) {
	d, info, err := open(file)
	if err != nil {
		if !strings.HasPrefix(err.Error(), "byte ") {
			t.Fatalf("the error %q names no place", err)
		}
		return
	}
	rest(t, d, info, 0)
	rest(t, d, info, info.Frames/2)
}

// BenchmarkVorbis decodes stereo at 44.1 kHz. The times include opening the file.
func BenchmarkVorbis(b *testing.B) {
	const seconds = 20
	for _, quality := range []string{"3", "6", "10"} {
		b.Run("quality="+quality, func(b *testing.B) {
			file := encoded(b, 44100, 2, seconds*44100, "--quality="+quality)
			for b.Loop() {
				d, _, err := open(file)
				if err == nil {
					_, err = d.SeekFrame(0)
				}
				for err == nil {
					_, err = d.Next()
				}
				if err != io.EOF {
					b.Fatal(err)
				}
			}
			b.ReportMetric(seconds*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(len(file))*8/1000/seconds, "kbit/s")
		})
	}
}
