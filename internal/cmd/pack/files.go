package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"path"
	"time"
)

// A file is part of a release, not yet written.
type file struct {
	name       string // with slashes
	data       []byte
	executable bool
}

// tarball archives files under one folder, after which it is named. It records
// no owner and a fixed time, so that the same files give the same bytes.
func tarball(folder string, files []file) (file, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, f := range files {
		header := tar.Header{
			Name:    path.Join(folder, f.name),
			Size:    int64(len(f.data)),
			Mode:    0o644,
			ModTime: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC),
		}
		if f.executable {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(&header); err != nil {
			return file{}, err
		}
		if _, err := w.Write(f.data); err != nil {
			return file{}, err
		}
	}
	if err := w.Close(); err != nil {
		return file{}, err
	}
	compressed, err := compress(archive.Bytes())
	return file{name: folder + ".tar.gz", data: compressed}, err
}

func compress(data []byte) ([]byte, error) {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err := w.Close()
	return compressed.Bytes(), err
}

// checksums lists files as sha256sum does.
func checksums(files []file) file {
	var list []byte
	for _, f := range files {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return file{name: "SHA256SUMS", data: list}
}
