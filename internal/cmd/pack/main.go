// Command pack turns the extension's shared library into a file that DuckDB
// loads, and can lay out a repository from which DuckDB installs that file.
//
//	pack -version V -o FILE [-repository DIR -duckdb v1.4.3,v1.5.1] LIBRARY
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("pack: ")
	var j job
	flag.StringVar(&j.version, "version", "dev", "the extension's version")
	flag.StringVar(&j.platform, "platform", platform(runtime.GOOS, runtime.GOARCH), "DuckDB's name for the library's platform")
	flag.StringVar(&j.output, "o", "", "the extension `file` to write")
	flag.StringVar(&j.repository, "repository", "", "the `folder` of a repository to add the extension to")
	flag.StringVar(&j.duckdbVersions, "duckdb", "", "the DuckDB `versions` that the repository serves, with commas between")
	flag.Parse()
	j.library = flag.Arg(0)
	if err := j.run(); err != nil {
		log.Fatal(err)
	}
}

type job struct {
	library, output            string
	version, platform          string
	repository, duckdbVersions string
}

func (j job) run() error {
	if j.library == "" || j.output == "" || (j.repository == "") != (j.duckdbVersions == "") {
		return errors.New("usage: pack -version V -o FILE [-repository DIR -duckdb VERSIONS] LIBRARY")
	}
	library, err := os.ReadFile(j.library)
	if err != nil {
		return err
	}
	extension, err := appendFooter(library, j.version, j.platform)
	if err != nil {
		return err
	}
	if err := replace(j.output, extension); err != nil || j.repository == "" {
		return err
	}
	return j.publish(extension)
}

func (j job) publish(extension []byte) error {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	if _, err := w.Write(extension); err != nil {
		return err
	}
	if err := w.Close(); err != nil {
		return err
	}
	for version := range strings.SplitSeq(j.duckdbVersions, ",") {
		path := filepath.Join(j.repository, version, j.platform, "urlpattern.duckdb_extension.gz")
		if err := replace(path, compressed.Bytes()); err != nil {
			return err
		}
	}
	return nil
}

const (
	fieldSize     = 32
	signatureSize = 256
)

// appendFooter adds the metadata that DuckDB reads backwards from the end of
// the file, and an empty signature.
func appendFooter(library []byte, version, platform string) ([]byte, error) {
	const abi, apiVersion, magic = "C_STRUCT", "v1.2.0", "4"
	for _, field := range []string{"", "", "", abi, version, apiVersion, platform, magic} {
		if len(field) > fieldSize {
			return nil, fmt.Errorf("%q is longer than the %d bytes that DuckDB allows", field, fieldSize)
		}
		library = append(library, field...)
		library = append(library, make([]byte, fieldSize-len(field))...)
	}
	return append(library, make([]byte, signatureSize)...), nil
}

// platform returns DuckDB's name for a Go platform.
func platform(goos, goarch string) string {
	if goos == "darwin" {
		goos = "osx"
	}
	return goos + "_" + goarch
}

// replace writes a new file in place of the old, which a running DuckDB may
// have mapped into memory.
func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data, 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
