package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"testing"
)

func TestTarball(t *testing.T) {
	archive, err := tarball("top", []file{{"run", []byte("code"), true}, {"docs/a.md", []byte("text"), false}})
	if err != nil || archive.name != "top.tar.gz" {
		t.Fatalf("got %q, %v", archive.name, err)
	}
	inflated, err := gzip.NewReader(bytes.NewReader(archive.data))
	if err != nil {
		t.Fatal(err)
	}
	r := tar.NewReader(inflated)
	for _, want := range []string{"top/run 755 code", "top/docs/a.md 644 text"} {
		header, err := r.Next()
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(r)
		if got := fmt.Sprintf("%s %o %s", header.Name, header.Mode, data); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestChecksums(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a/b\n"
	if got := checksums([]file{{name: "a/b", data: []byte("abc")}}); string(got.data) != want {
		t.Errorf("got %q, want %q", got.data, want)
	}
}
