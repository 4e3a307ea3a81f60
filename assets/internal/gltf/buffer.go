package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strings"
)

func (r *reader) view(index int) (data []byte, stride int64, err error) {
	v, err := item(r.BufferViews, index, "buffer view")
	if err == nil {
		data, err = converted(r.buffers, r.Buffers, v.Buffer, "buffer", r.buffer)
	}
	switch {
	case err != nil:
		return nil, 0, err
	case v.ByteOffset < 0 || v.ByteLength < 0 || v.ByteLength > int64(len(data))-v.ByteOffset:
		return nil, 0, fmt.Errorf("buffer view %d: %d bytes from byte %d do not fit buffer %d of %d bytes", index, v.ByteLength, v.ByteOffset, v.Buffer, len(data))
	case v.ByteStride < 0 || v.ByteStride > math.MaxUint16:
		return nil, 0, fmt.Errorf("buffer view %d: a stride of %d is out of range", index, v.ByteStride)
	}
	return data[v.ByteOffset:][:v.ByteLength], v.ByteStride, nil
}

func (r *reader) buffer(b *buffer) ([]byte, error) {
	switch {
	case b.URI == "" && r.blob == nil:
		return nil, errors.New("it has no uri, and the file has no binary chunk")
	case b.URI == "":
		return r.blob, nil
	case isData(b.URI):
		return decodeData(b.URI)
	}
	reference, err := relative(b.URI)
	if err != nil {
		return nil, err
	}
	name, err := r.load.Files.Find(r.load.Name, reference)
	if err != nil {
		return nil, err
	}
	if data, ok := r.files[name]; ok {
		return data, nil
	}
	data, err := r.load.Files.Read(name, r.load.Files.Limits.ModelBytes)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	r.files[name] = data
	r.load.Earn(len(data))
	return data, r.load.Spend(len(data), 1)
}

func isData(uri string) bool { return strings.HasPrefix(uri, "data:") }

func decodeData(uri string) ([]byte, error) {
	head, body, _ := strings.Cut(uri, ",")
	if !strings.HasSuffix(head, ";base64") {
		text, err := url.PathUnescape(body)
		return []byte(text), err
	}
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(body, "="))
}

// relative returns the path in a URI. Exporters also leave a bare % in names.
func relative(uri string) (string, error) {
	if scheme, _, ok := strings.Cut(uri, "://"); ok && scheme != "file" {
		return "", fmt.Errorf("%.200q: only files and data: are read", uri)
	}
	if path, err := url.PathUnescape(uri); err == nil {
		return path, nil
	}
	return uri, nil
}
