package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// appManifest asks for the awareness of displays' scales that SDL itself asks for when
// game/app sets SDL_WINDOWS_DPI_SCALING. Older systems read the older of the two settings.
const appManifest = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
    <security><requestedPrivileges><requestedExecutionLevel level="asInvoker" uiAccess="false"/></requestedPrivileges></security>
  </trustInfo>
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/pm</dpiAware>
      <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2, PerMonitor</dpiAwareness>
    </windowsSettings>
  </application>
</assembly>
`

// resources are what Windows shows of a program.
type resources struct {
	file, product, description, version string
	icon                                image.Image
}

// compile returns the path of an object file for the linker, which it makes in a folder.
func (r resources) compile(ctx context.Context, windres tool, folder string) (string, error) {
	if err := os.MkdirAll(folder, programMode); err != nil {
		return "", err
	}
	for name, data := range map[string][]byte{"game.rc": []byte(r.script()), "game.ico": iconFile(r.icon), "game.manifest": []byte(appManifest)} {
		if err := os.WriteFile(filepath.Join(folder, name), data, plainMode); err != nil {
			return "", err
		}
	}
	command := windres.command(ctx, "--output-format=coff", "game.rc", "game.o")
	command.Dir = folder
	_, err := commandOutput(command)
	return filepath.Join(folder, "game.o"), err
}

// script gives the icon the first number, as SDL takes the first for its windows. 24 is the type of a manifest.
func (r resources) script() string {
	numbers := versionNumbers(r.version)
	version := r.version
	if version == "" {
		version = "0.0.0"
	}
	return fmt.Sprintf(`1 ICON "game.ico"
1 24 "game.manifest"
1 VERSIONINFO
FILEVERSION %[1]s
PRODUCTVERSION %[1]s
FILEOS 0x40004
FILETYPE 1
BEGIN
	BLOCK "StringFileInfo"
	BEGIN
		BLOCK "040904B0"
		BEGIN
			VALUE "FileDescription", %[2]s
			VALUE "FileVersion", %[3]s
			VALUE "OriginalFilename", %[4]s
			VALUE "ProductName", %[5]s
			VALUE "ProductVersion", %[3]s
		END
	END
	BLOCK "VarFileInfo"
	BEGIN
		VALUE "Translation", 0x409, 1200
	END
END
`, numbers, wideString(r.description), wideString(version), wideString(r.file), wideString(r.product))
}

var (
	dottedNumbers = regexp.MustCompile(`^[vV]?(\d+(?:\.\d+){0,3})`)
	commitHash    = regexp.MustCompile(`^[0-9a-f]{7,}`)
)

// versionNumbers returns the four that Windows compares: "1,2,0,0" for v1.2-beta, and zeros for a commit's hash.
func versionNumbers(version string) string {
	numbers := []string{"0", "0", "0", "0"}
	if match := dottedNumbers.FindStringSubmatch(version); match != nil && !commitHash.MatchString(version) {
		for i, part := range strings.Split(match[1], ".") {
			number, _ := strconv.ParseUint(part, 10, 16) // one that is too large becomes the largest
			numbers[i] = strconv.FormatUint(number, 10)
		}
	}
	return strings.Join(numbers, ",")
}

// wideString escapes every character, so that none means anything to windres.
func wideString(s string) string {
	var literal strings.Builder
	for _, unit := range utf16.Encode([]rune(s)) {
		fmt.Fprintf(&literal, `\x%04x`, unit)
	}
	return `L"` + literal.String() + `"`
}

// iconFile returns a .ico with the sizes that Windows shows at its usual scales.
func iconFile(picture image.Image) []byte {
	const headerSize, entrySize = 6, 16
	sides := []int{16, 24, 32, 48, 64, iconSide}
	order := binary.LittleEndian
	directory := order.AppendUint16([]byte{0, 0, 1, 0}, uint16(len(sides)))
	var pictures bytes.Buffer
	for _, side := range sides {
		data := iconPNG(picture, side)
		// The sides, where 0 means 256; no palette; one plane; and 32 bits a pixel.
		directory = append(directory, byte(side), byte(side), 0, 0, 1, 0, 32, 0)
		directory = order.AppendUint32(directory, uint32(len(data)))
		directory = order.AppendUint32(directory, uint32(headerSize+entrySize*len(sides)+pictures.Len()))
		pictures.Write(data)
	}
	return append(directory, pictures.Bytes()...)
}
