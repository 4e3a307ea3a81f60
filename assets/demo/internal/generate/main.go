// Generate paints the demo's pictures and synthesises its sounds, writing them
// to art/ and sound/ under the current directory. All randomness is seeded, so
// every run makes the same files.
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
		data, err := s.encode()
		if err != nil {
			return fmt.Errorf("encode %s: %w", s.path, err)
		}
		if err := save(filepath.Join(dir, s.path), data); err != nil {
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

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
