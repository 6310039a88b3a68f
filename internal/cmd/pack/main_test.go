package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestFooter(t *testing.T) {
	file, err := appendFooter([]byte("library"), "v0.1.0", platform("darwin", "arm64"))
	if err != nil {
		t.Fatal(err)
	}
	footer, ok := bytes.CutPrefix(file, []byte("library"))
	if !ok || len(footer) != 512 {
		t.Fatalf("got %q, want the library and 512 bytes", file)
	}
	var fields []string
	for field := range slices.Chunk(footer, fieldSize) {
		fields = append(fields, strings.TrimRight(string(field), "\x00"))
	}
	if got, want := strings.Join(fields, ","), ",,,C_STRUCT,v0.1.0,v1.2.0,osx_arm64,4,,,,,,,,"; got != want {
		t.Errorf("got fields %s, want %s", got, want)
	}
	if _, err := appendFooter(nil, strings.Repeat("1", 33), "linux_amd64"); err == nil {
		t.Error("a version of 33 bytes was accepted")
	}
}

func TestRepository(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := replace("lib.so", []byte("library")); err != nil {
		t.Fatal(err)
	}
	j := job{library: "lib.so", output: "out", platform: "linux_amd64", repository: "repo", duckdbVersions: "v1.4.3,v2.0.0"}
	if err := j.run(); err != nil {
		t.Fatal(err)
	}
	want, _ := appendFooter([]byte("library"), "", "linux_amd64")
	for _, version := range []string{"v1.4.3", "v2.0.0"} {
		compressed, err := os.ReadFile(filepath.Join("repo", version, "linux_amd64", "urlpattern.duckdb_extension.gz"))
		if err != nil {
			t.Fatal(err)
		}
		r, err := gzip.NewReader(bytes.NewReader(compressed))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %q, %v", version, got, err)
		}
	}
}
