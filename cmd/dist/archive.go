package main

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"
)

// archiveMark starts the comment of each archive. By it dist knows one that it may replace, even if the folder is gone.
const archiveMark = "Packed by tickhud's dist"

// A format is a kind of archive.
type format struct {
	extension string
	flat      bool // the files are at its root, and not in a folder
	write     func(io.Writer, []member) error
}

// A member is a file in an archive.
type member struct {
	name, from string
	info       fs.FileInfo
}

func formatFor(target string) format {
	if target == "linux" {
		return format{extension: ".tar.gz", write: writeTar}
	}
	return format{extension: ".zip", flat: target == "web", write: writeZip}
}

// mode does not depend on the builder's umask.
func (m member) mode() fs.FileMode {
	if m.info.Mode()&0o100 != 0 {
		return programMode
	}
	return plainMode
}

func (f format) create(archive string, s stage, folder string, files []string) error {
	if f.flat {
		folder = ""
	}
	var members []member
	for _, name := range files {
		info, err := os.Stat(s.path(name))
		if err != nil {
			return err
		}
		members = append(members, member{path.Join(folder, name), s.path(name), info})
	}
	file, err := os.Create(archive)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	return errors.Join(f.write(buffer, members), buffer.Flush(), file.Close())
}

func writeTar(w io.Writer, members []member) error {
	compressor := gzip.NewWriter(w)
	compressor.Comment = archiveMark // which is lost if anything is added, as that takes compressing again
	archive := tar.NewWriter(compressor)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Size: m.info.Size(), Mode: int64(m.mode()), ModTime: m.info.ModTime().Truncate(time.Second)}); err != nil {
			return err
		}
		if _, err := copyFrom(archive, m.from); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

func writeZip(w io.Writer, members []member) error {
	archive := zip.NewWriter(w)
	var headers []zip.FileHeader
	for _, m := range members {
		header := zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: m.info.ModTime()}
		header.SetMode(m.mode())
		body, err := archive.CreateHeader(new(header))
		if err != nil {
			return err
		}
		sum := crc32.NewIEEE()
		if _, err := copyFrom(io.MultiWriter(body, sum), m.from); err != nil {
			return err
		}
		header.CRC32 = sum.Sum32()
		headers = append(headers, header)
	}
	return errors.Join(archive.SetComment(zipComment(headers)), archive.Close())
}

// zipComment has a checksum of the members, since a zip keeps its comment when they are changed.
func zipComment(headers []zip.FileHeader) string {
	sum := crc32.NewIEEE()
	for _, header := range headers {
		fmt.Fprintln(sum, header.Name, header.CRC32)
	}
	return fmt.Sprintf("%s (%08x)", archiveMark, sum.Sum32())
}

// isOwnArchive reports whether a file is an archive as dist wrote it.
func isOwnArchive(path string) bool {
	info, err := os.Lstat(path)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return false
	case strings.HasSuffix(path, ".zip"):
		return isOwnZip(path)
	}
	return strings.HasSuffix(path, ".tar.gz") && isOwnTar(path)
}

func isOwnZip(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer archive.Close()
	var headers []zip.FileHeader
	for _, file := range archive.File {
		headers = append(headers, file.FileHeader)
	}
	return archive.Comment == zipComment(headers)
}

func isOwnTar(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	compressed, err := gzip.NewReader(file)
	return err == nil && compressed.Comment == archiveMark
}
