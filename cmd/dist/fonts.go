package main

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tickhud/tickhud/sprite/text"
)

// fontFolder is where fonts are sought, and where those from elsewhere are packed.
const fontFolder = "fonts"

func isFont(name string) bool {
	return slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc", ".woff"}, strings.ToLower(filepath.Ext(name)))
}

func fontsAmong(files []file) []file {
	return slices.DeleteFunc(files, func(f file) bool { return !isFont(f.path) })
}

func (f *finder) addUsualFonts() error {
	_, files, err := f.usualFolder(fontFolder)
	if err != nil || f.builtIn(files) {
		return err
	}
	for _, font := range fontsAmong(files) {
		if err := checkFont(font.from); err != nil {
			f.warn(fmt.Sprintf("text will not fall back on %v", err))
		} else if err := f.addFont(font); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) addGivenFonts(values []string) error {
	for _, value := range values {
		fonts, err := f.fontsAt(value)
		if err != nil {
			return fmt.Errorf("-fonts %s: %w", value, err)
		}
		for _, font := range fonts {
			if err := checkFont(font.from); err != nil {
				return fmt.Errorf("-fonts: %w", err)
			}
			if err := f.addFont(font); err != nil {
				return err
			}
		}
	}
	return nil
}

// fontsAt returns the file, whatever its name, or the fonts under the folder.
func (f *finder) fontsAt(value string) ([]file, error) {
	from, err := filepath.Abs(value)
	if err != nil {
		return nil, err
	}
	if !isFolder(from) {
		return f.walk(from, path.Join(fontFolder, filepath.Base(from)), nil)
	}
	files, err := f.walk(from, fontFolder, nil)
	fonts := fontsAmong(files)
	if err == nil && len(fonts) == 0 {
		err = errors.New("it has no .ttf, .otf, .ttc, .otc or .woff file")
	}
	return fonts, err
}

func checkFont(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if _, err := text.ParseFont(data, 0); err != nil {
		return fmt.Errorf("%s: %w", shortPath(file), err)
	}
	return nil
}

func (f *finder) addFont(font file) error {
	// One that is among the assets is not packed twice.
	if i := slices.IndexFunc(f.files, func(each file) bool { return each.from == font.from }); i >= 0 {
		font = f.files[i]
	}
	if slices.Contains(f.fonts, font.path) && f.packedAt[font.path] == font.from {
		return nil
	}
	if err := f.add(font); err != nil {
		return err
	}
	f.fonts = append(f.fonts, font.path)
	f.say("font", fmt.Sprintf("%s, %s, from %s", font.path, describeSize(font.size), shortPath(font.from)))
	return nil
}
