package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
)

// encodeOgg turns a WAV file into Ogg Vorbis. Each comment is like "LOOPSTART=0".
func encodeOgg(wav []byte, comments ...string) ([]byte, error) {
	// The serial number would otherwise be random.
	args := []string{"--quiet", "--quality=5", "--serial=1", "--output=-"}
	for _, comment := range comments {
		args = append(args, "--comment="+comment)
	}
	encoder := exec.Command("oggenc", append(args, "-")...)
	encoder.Stdin = bytes.NewReader(wav)
	encoder.Stderr = os.Stderr
	file, err := encoder.Output()
	if err != nil {
		return nil, fmt.Errorf("oggenc, of vorbis-tools: %w", err)
	}
	return file, nil
}
