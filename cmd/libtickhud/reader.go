package main

/*
#include "border.h"
*/
import "C"

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"time"
	"unsafe"
)

// largestFile is what a host's callback may give, since it is copied.
const largestFile = 256 << 20

// A reader is the host's callback as a file system. It has no folders to list.
type reader struct {
	host *C.tickhud_reader // nil once it has been freed
	// kept is nil but during a load, which looks at a file several times.
	kept map[string]*hostFile
}

func newReader(host *C.tickhud_reader) *reader { return &reader{host: cloneInC(host)} }

// free takes nil for no reader.
func (r *reader) free() {
	if r != nil {
		freeInC(r.host)
		r.host = nil
	}
}

// keep has each file read only once, until what it returns is called. It takes nil for no reader.
func (r *reader) keep() (end func()) {
	if r == nil {
		return func() {}
	}
	r.kept = map[string]*hostFile{}
	return func() { r.kept = nil }
}

func (r *reader) Open(name string) (fs.File, error) {
	f, err := r.read(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return openFile{bytes.NewReader(f.data), f}, nil
}

func (r *reader) read(name string) (*hostFile, error) {
	if f := r.kept[name]; f != nil {
		return f, nil
	}
	if r.host == nil || name == "." || !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	var size C.size_t
	var data C.Bytes
	lend(name, func(name C.Text) { data = C.hostRead(r.host, name, &size) })
	if data == nil {
		return nil, fs.ErrNotExist
	}
	defer C.hostRelease(r.host, data)
	if size > largestFile {
		return nil, fmt.Errorf("its %d bytes are more than the limit of %d", size, largestFile)
	}
	f := &hostFile{name: name, data: bytes.Clone(unsafe.Slice((*byte)(data), size))}
	if r.kept != nil {
		r.kept[name] = f
	}
	return f, nil
}

// A hostFile is an fs.FileInfo.
type hostFile struct {
	name string
	data []byte
}

func (f *hostFile) Name() string    { return path.Base(f.name) }
func (f *hostFile) Size() int64     { return int64(len(f.data)) }
func (*hostFile) Mode() fs.FileMode { return 0o444 }
func (*hostFile) IsDir() bool       { return false }
func (*hostFile) Sys() any          { return nil }

// ModTime changes with the contents, which is all that a reload wants of it.
func (f *hostFile) ModTime() time.Time { return time.Unix(int64(crc32.ChecksumIEEE(f.data)), 0) }

type openFile struct {
	*bytes.Reader
	info *hostFile
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (openFile) Close() error                 { return nil }
