// Generate paints the demo's pictures, builds its models and synthesises its
// sounds, writing them to art/, model/ and sound/ under the current directory.
// It writes the art and sound of the showcase HUDs to huds/, and the files of
// cmd/quest to quest/. All randomness is seeded, so every run makes the same
// files. The music needs oggenc, of vorbis-tools.
//
// With arguments, it makes only the parts that they name: "game", "quest", or a
// folder of huds/ such as "racer".
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	parts := os.Args[1:]
	if len(parts) == 0 {
		parts = allParts()
	}
	for _, part := range parts {
		if err := generate(".", part); err != nil {
			log.Fatal(err)
		}
	}
}

const gamePart, questPart = "game", "quest"

func allParts() []string {
	return append([]string{gamePart, questPart}, slices.Sorted(maps.Keys(hudFolders))...)
}

func generate(dir, part string) error {
	switch part {
	case gamePart:
		return generateGame(dir)
	case questPart:
		return generateQuest(filepath.Join(dir, questPart))
	}
	files, ok := hudFolders[part]
	if !ok {
		return fmt.Errorf("there is no part %q; the parts are %v", part, allParts())
	}
	for _, f := range files() {
		if err := encodeAndSave(dir, filepath.Join("huds", part, f.name), f.encode); err != nil {
			return err
		}
	}
	return nil
}

func generateGame(dir string) error {
	for _, p := range pictures {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, p.render()); err != nil {
			return fmt.Errorf("encode %s: %w", p.path, err)
		}
		if err := save(filepath.Join(dir, p.path), encoded.Bytes()); err != nil {
			return err
		}
	}
	for _, s := range sheets {
		if err := encodeAndSave(dir, s.path, s.encode); err != nil {
			return err
		}
	}
	for _, m := range models {
		if err := encodeAndSave(dir, m.path, m.build().encode); err != nil {
			return err
		}
	}
	for _, s := range sounds {
		if err := save(filepath.Join(dir, s.path), encodeWAV(s.render())); err != nil {
			return err
		}
	}
	return encodeAndSave(dir, musicOggPath, func() ([]byte, error) {
		wav, err := os.ReadFile(filepath.Join(dir, musicPath))
		if err != nil {
			return nil, err
		}
		return encodeOgg(wav)
	})
}

func encodeAndSave(dir, path string, encode func() ([]byte, error)) error {
	data, err := encode()
	if err != nil {
		return fmt.Errorf("encode %s: %w", path, err)
	}
	return save(filepath.Join(dir, path), data)
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
