package store

import (
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	// longestName is the most bytes that the common file systems allow in a name.
	longestName = 255
	// longestStem is how many bytes of an unusable name are kept, for people to know the folder by.
	longestStem = 64
)

// device matches the names that Windows keeps for devices, which an extension does not free.
var device = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$)`)

// GameFolder returns the folder in parent for a game's saves. It has the game's
// name if every system allows that, and otherwise one made from it.
func GameFolder(parent, game string) (string, error) {
	if game == "" {
		return "", errors.New("the game has no name")
	}
	plain := filepath.Join(parent, game)
	if portable(game) {
		return plain, nil
	}
	// Earlier releases used any name that this system allowed, and players have saves there.
	substitute := filepath.Join(parent, substituteName(game))
	if !isFolder(substitute) && CheckName(game) == nil && isFolder(plain) {
		return plain, nil
	}
	return substitute, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func forbidden(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) }

// portable reports whether Linux, macOS and Windows all take a name as it is, and do not hide it.
func portable(name string) bool {
	switch {
	case len(name) > longestName, !utf8.ValidString(name), strings.ContainsFunc(name, forbidden):
		return false
	case strings.HasPrefix(name, "."), strings.HasSuffix(name, "."), strings.HasSuffix(name, " "):
		return false
	}
	return !device.MatchString(name)
}

// substituteName ends in a hash of the whole name, so that "a:b" and "a?b" stay
// apart. Saves are found by it, so it must never change.
func substituteName(name string) string {
	var stem strings.Builder
	for _, r := range name {
		if forbidden(r) || r == '.' || r == utf8.RuneError {
			r = '_'
		}
		if stem.Len()+utf8.RuneLen(r) > longestStem {
			break
		}
		stem.WriteRune(r)
	}
	hash := fnv.New32a()
	hash.Write([]byte(name))
	return fmt.Sprintf("%s-%08x", stem.String(), hash.Sum32())
}
