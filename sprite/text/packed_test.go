package text

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	blockFont    = "../../.ci/testdata/game/fonts/block.ttf" // has only 口
	japaneseFont = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf"
	emojiFont    = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
	symbolFont   = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
)

// packedChoice returns the index of the packed font that draws a grapheme, or -1.
func packedChoice(s *Setter, grapheme, languageTag string) int {
	chosen := s.faceFor([]rune(grapheme), s.chain(), languageTag)
	for i, f := range s.packed.faces {
		if f == chosen {
			return i
		}
	}
	return -1
}

func TestPackedFontsComeAfterTheChainAndBeforeTheInstalledOnes(t *testing.T) {
	s := Setter{packed: &packedFonts{unread: []string{blockFont, symbolFont, emojiFont, japaneseFont}}}
	for _, c := range []struct {
		grapheme, language string
		want, read         int
	}{
		{"a", "", -1, 0},
		{"口", "", 0, 1},
		{"ب", "", 1, 2},
		{"😀", "", 2, 3}, // in colour, though DejaVu has an outline
		{"😀\ufe0e", "", 1, 3},
		{"語", "", 3, 4},
		{"口", "ja-JP", 3, 4},
		{"口", "zh-Hans", 0, 4},
	} {
		if got := packedChoice(&s, c.grapheme, c.language); got != c.want || len(s.packed.faces) != c.read {
			t.Errorf("%s in %q is from font %d with %d read, want %d with %d", c.grapheme, c.language, got, len(s.packed.faces), c.want, c.read)
		}
	}
	if s.system != nil {
		t.Error("the installed fonts have been searched")
	}
}

func TestAnUnreadablePackedFontIsLoggedOnceAndLeftOut(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	whole, err := os.ReadFile(blockFont)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	short := filepath.Join(folder, "short.ttf")
	if err := os.WriteFile(short, whole[:len(whole)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	s := Setter{NoSystemFonts: true, packed: &packedFonts{unread: []string{"missing.ttf", short, folder, blockFont}}}
	s.NewBlock("語 口 語", Style{}).Size()
	if got := packedChoice(&s, "口", ""); got != 0 || s.Err() != nil {
		t.Errorf("口 is from font %d, or the setter has failed", got)
	}
	if said := logged.String(); strings.Count(said, "\n") != 3 || !strings.Contains(said, "short.ttf: byte") {
		t.Errorf("the log has %q", said)
	}
}
