package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tickhud/tickhud/assets/internal/source"
)

var (
	limits                  = source.Limits{ImageSide: 32768, ImagePixels: 1 << 27}
	red, green, blue, white = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}, color.NRGBA{255, 255, 255, 255}
	fourColors              = [4]color.NRGBA{red, green, blue, white}
)

func words(values ...uint32) string {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return string(data)
}

func tgaFile(kind, depth, descriptor byte, palette, pixels string) string {
	return string([]byte{0, byte(min(len(palette), 1)), kind, 0, 0, byte(len(palette) / 3), 0, 24, 0, 0, 0, 0, 2, 0, 2, 0, depth, descriptor}) + palette + pixels
}

func bmpFile(header, pixels string) string {
	return "BM" + words(0, 0, uint32(14+len(header))) + header + pixels
}

func bmpInfo(height int32, depth, compression uint32) string {
	return words(40, 2, uint32(height), 1|depth<<16, compression, 0, 0, 0, 0, 0)
}

func ddsFile(flags uint32, code string, depth uint32, layout masks, caps uint32, pixels string) string {
	return "DDS " + words(124, 0, 2, 2) + strings.Repeat("\x00", 56) + words(32, flags) + code +
		words(depth, layout.r, layout.g, layout.b, layout.a, 0, caps, 0, 0, 0) + pixels
}

type sample struct {
	name, data string
	want       [4]color.NRGBA
}

// samples are all 2×2.
func samples() []sample {
	const top, bottom = "\x00\x00\xff\x00\xff\x00", "\xff\x00\x00\xff\xff\xff"
	const noCode, redToBlue = "\x00\x00\x00\x00", "\x00\xf8\x1f\x00\x04\x0e\x00\x00"
	palette := words(0xff0000, 0xff00, 0xff, 0xffffff)
	ramp := func(alphas ...uint8) [4]color.NRGBA {
		return [4]color.NRGBA{{255, 0, 0, alphas[0]}, {0, 0, 255, alphas[1]}, {170, 0, 85, alphas[2]}, {85, 0, 170, alphas[3]}}
	}
	return []sample{
		{"bottom-up.tga", tgaFile(2, 24, 0, "", bottom+top), fourColors},
		{"top-down.TGA", tgaFile(2, 24, tgaTopDown, "", top+bottom), fourColors},
		{"unused-alpha.tga", tgaFile(2, 32, tgaTopDown, "", palette), fourColors},
		{"16-bit.tga", tgaFile(2, 16, tgaTopDown, "", "\x00\x7c\xe0\x03\x1f\x00\xff\x7f"), fourColors},
		{"mapped.tga", tgaFile(1, 8, tgaRightToLeft, top+bottom, "\x03\x02\x01\x00"), fourColors},
		{"runs.tga", tgaFile(10, 32, tgaTopDown|8, "", "\x82\x00\x00\xff\xff\x00\xff\x00\x00\x80"), [4]color.NRGBA{red, red, red, {0, 0, 255, 128}}},
		{"grey.tga", tgaFile(11, 8, 0, "", "\x83\xff"), [4]color.NRGBA{white, white, white, white}},
		{"24-bit.bmp", bmpFile(bmpInfo(2, 24, 0), bottom+"\x00\x00"+top), fourColors},
		{"555.bmp", bmpFile(bmpInfo(-2, 16, 0), "\x00\x7c\xe0\x03\x1f\x00\xff\x7f"), fourColors},
		{"565.bmp", bmpFile(bmpInfo(-2, 16, 3)+words(0xf800, 0x7e0, 0x1f), "\x00\xf8\xe0\x07\x1f\x00\xff\xff"), fourColors},
		{"rle8.bmp", bmpFile(bmpInfo(2, 8, 1)+palette, "\x01\x02\x01\x03\x00\x00\x00\x02\x01\x00\x01\x01\x00\x01"), [4]color.NRGBA{{}, green, blue, white}},
		{"rle4.bmp", bmpFile(bmpInfo(2, 4, 2)+palette, "\x02\x23\x00\x00\x00\x03\x01\x00\x00\x01"), fourColors},
		{"os2.bmp", bmpFile(words(12, 2|2<<16, 1|4<<16)+top+bottom, "\x23\x00\x00\x00\x01"), fourColors},
		{"plain.dds", ddsFile(0x40, noCode, 24, masks8888(), 0, top+bottom), fourColors},
		{"dxt1.dds", ddsFile(ddsFourCC, "DXT1", 0, masks{}, 0, redToBlue), ramp(255, 255, 255, 255)},
		{"clear.dds", ddsFile(ddsFourCC, "DXT1", 0, masks{}, 0, "\x1f\x00\x00\xf8\x04\x0e\x00\x00"), [4]color.NRGBA{blue, red, {128, 0, 128, 255}, {}}},
		{"dxt3.dds", ddsFile(ddsFourCC, "DXT3", 0, masks{}, 0, "\x1f\x00\x32\x00\x00\x00\x00\x00"+redToBlue), ramp(255, 17, 34, 51)},
		{"dxt5.dds", ddsFile(ddsFourCC, "DXT5", 0, masks{}, 0, "\x50\x0a\x08\xa0\x03\x00\x00\x00"+redToBlue), ramp(80, 10, 70, 20)},
		{"dx10.dds", ddsFile(ddsFourCC, "DX10", 0, masks{}, 0, words(71, 3, 0, 1, 0)+redToBlue), ramp(255, 255, 255, 255)},
	}
}

func decode(t testing.TB, name string, data []byte) image.Image {
	t.Helper()
	img, err := Decode(name, data, limits)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return img
}

func TestEveryFormGivesItsPixels(t *testing.T) {
	for _, s := range samples() {
		img := decode(t, s.name, []byte(s.data))
		for i, want := range s.want {
			if got := img.At(i%2, i/2); got != want {
				t.Errorf("%s: pixel %d = %v, want %v", s.name, i, got, want)
			}
		}
	}
}

func TestTruncatedFilesAreErrors(t *testing.T) {
	for _, s := range samples() {
		for size := range len(s.data) {
			if _, err := Decode(s.name, []byte(s.data[:size]), limits); err == nil {
				t.Errorf("%s cut to %d bytes was accepted", s.name, size)
			}
		}
	}
}

func plainPNG(t testing.TB) []byte {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func TestRefusalsNameTheCause(t *testing.T) {
	boastful := plainPNG(t)
	copy(boastful[16:], "\x00\x00\x27\x10\x00\x00\x27\x10")
	binary.BigEndian.PutUint32(boastful[29:], crc32.ChecksumIEEE(boastful[12:29]))
	for want, data := range map[string]string{
		"cannot hold 10000×10000":  string(boastful),
		"cube map":                 ddsFile(ddsFourCC, "DXT1", 0, masks{}, ddsCubeMap, ""),
		`"ATI2" is not supported`:  ddsFile(ddsFourCC, "ATI2", 0, masks{}, 0, ""),
		"over the limit":           bmpFile(bmpInfo(1<<20, 24, 0), ""),
		"colour 9 is not in the c": tgaFile(1, 8, 0, "abc", "\x00\x09\x00\x00"),
	} {
		if _, err := Decode("a.tga", []byte(data), limits); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDamagedOptionalPNGChunkIsDropped(t *testing.T) {
	const afterHeader = 33
	data := slices.Insert(plainPNG(t), afterHeader, []byte("\x00\x00\x00\x03tEXta\x00bJUNK")...)
	if size := decode(t, "a.png", data).Bounds().Size(); size != image.Pt(3, 2) {
		t.Errorf("size = %v", size)
	}
}

func TestSmallGIFFrameLiesOnItsCanvas(t *testing.T) {
	var encoded bytes.Buffer
	frame := image.NewPaletted(image.Rect(2, 1, 3, 2), color.Palette{red})
	if err := gif.EncodeAll(&encoded, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 4, Height: 3}}); err != nil {
		t.Fatal(err)
	}
	img := decode(t, "a.gif", encoded.Bytes())
	if img.Bounds() != image.Rect(0, 0, 4, 3) || img.At(2, 1) != red || img.At(0, 0) != (color.NRGBA{}) {
		t.Errorf("got %v", img)
	}
}

func TestVideoRangeReachesBlackAndWhite(t *testing.T) {
	img := &image.YCbCr{Y: []byte{16, 235}, Cb: []byte{128, 128}, Cr: []byte{128, 128}, YStride: 2, CStride: 2, Rect: image.Rect(0, 0, 2, 1)}
	if got := fromVideoRange(img, func(int, int) uint8 { return 255 }).Pix; string(got) != "\x00\x00\x00\xff\xff\xff\xff\xff" {
		t.Errorf("got %v", got)
	}
}

// fuzzFrom holds what Open says of a file against what decoding it gives.
func fuzzFrom(f *testing.F, extension string, seeds ...[]byte) {
	for _, s := range samples() {
		if strings.EqualFold(path.Ext(s.name), extension) {
			seeds = append(seeds, []byte(s.data))
		}
	}
	for _, seed := range seeds {
		decode(f, "a"+extension, seed)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Open("a"+extension, data, source.Limits{ImageSide: 256, ImagePixels: 1 << 16})
		if err != nil {
			return
		}
		img, err := file.Decode()
		if err != nil {
			return
		}
		if img.Bounds().Empty() || img.Bounds() != (image.Rectangle{Max: file.Size}) || file.Opaque && !Straight(img).Opaque() {
			t.Errorf("a file of %v, opaque: %v, is an image of %v, opaque: %v", file.Size, file.Opaque, img.Bounds(), Straight(img).Opaque())
		}
	})
}

func FuzzTGA(f *testing.F) { fuzzFrom(f, ".tga") }
func FuzzBMP(f *testing.F) { fuzzFrom(f, ".bmp") }
func FuzzDDS(f *testing.F) { fuzzFrom(f, ".dds") }

func FuzzPNGAndJPEG(f *testing.F) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewRGBA(image.Rect(0, 0, 9, 9)), nil); err != nil {
		f.Fatal(err)
	}
	fuzzFrom(f, ".png", plainPNG(f), photo.Bytes())
}
