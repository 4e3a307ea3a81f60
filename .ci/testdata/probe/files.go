package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing/fstest"
)

func printFile(path string) {
	data, err := os.ReadFile(path)
	fmt.Printf("read %q: %v\n", data, err)
}

// tryFiles uses a folder as a game with files of its own would.
func tryFiles() error {
	everyByte := make([]byte, 20_000)
	for i := range everyByte {
		everyByte[i] = byte(i)
	}
	err := errors.Join(
		os.MkdirAll("mine/deep/er", 0o755),
		os.WriteFile("mine/deep/draft", everyByte, 0o644),
		os.Rename("mine/deep/draft", "mine/deep/er/all.bin"),
		os.WriteFile("mine/log", []byte("a longer text"), 0o644),
		os.WriteFile("mine/log", []byte("one"), 0o644),
		appendTo("mine/log", " two"),
		fstest.TestFS(os.DirFS("mine"), "log", "deep/er/all.bin"),
		expect("mine/deep/er/all.bin", everyByte),
		expect("mine/../mine/log", []byte("one two")),
		os.RemoveAll("mine/deep"),
	)
	if _, gone := os.Stat("mine/deep"); !errors.Is(gone, fs.ErrNotExist) {
		err = errors.Join(err, fmt.Errorf("a removed folder gives %v", gone))
	}
	if os.WriteFile("nowhere/file", nil, 0o644) == nil {
		err = errors.Join(err, errors.New("a file needs no folder"))
	}
	return err
}

func appendTo(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

func expect(path string, want []byte) error {
	got, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(got, want) {
		err = fmt.Errorf("%s holds %.40q", path, got)
	}
	return err
}
