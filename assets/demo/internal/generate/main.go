// Generate paints the demo's pictures, builds its models and synthesises its
// sounds, writing them to art/, model/ and sound/ under the current directory.
// All randomness is seeded, so every run makes the same files.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if err := generate("."); err != nil {
		log.Fatal(err)
	}
}

func generate(dir string) error {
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
	return nil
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
