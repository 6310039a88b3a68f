package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
)

const licensesName = "THIRD-PARTY-LICENSES.txt"

// A release is one platform's build. It is written as
//
//	SHA256SUMS
//	urlpattern_VERSION_OS_ARCH.tar.gz
//	repository/DUCKDB_VERSION/PLATFORM/urlpattern.duckdb_extension.gz
//
// and the repositories of several platforms merge by copying.
type release struct {
	version, goos, goarch string
	command, library      string   // the compiler's output
	documents             []string // go into the archive as they are
	duckdbVersions        []string
	licenses              licenseSources
}

func (r release) write(folder string) error {
	extension, err := readExtension(r.library, r.version, duckdbPlatform(r.goos, r.goarch))
	if err != nil {
		return err
	}
	archive, err := r.archive(extension)
	if err != nil {
		return err
	}
	repository, err := r.repository(extension)
	if err != nil {
		return err
	}
	files := append([]file{archive}, repository...)
	for _, f := range append(files, checksums(files)) {
		if err := replace(filepath.Join(folder, f.name), f.data); err != nil {
			return err
		}
	}
	return nil
}

func (r release) archive(extension []byte) (file, error) {
	command, err := os.ReadFile(r.command)
	if err != nil {
		return file{}, err
	}
	licenses, err := r.licenses.collect("./cmd/urlpattern", "./cmd/extension")
	if err != nil {
		return file{}, err
	}
	files, err := r.completions()
	if err != nil {
		return file{}, err
	}
	files = append(files,
		file{name: "urlpattern", data: command, executable: true},
		file{name: extensionName, data: extension},
		file{name: licensesName, data: licenses})
	for _, name := range r.documents {
		data, err := os.ReadFile(name)
		if err != nil {
			return file{}, err
		}
		files = append(files, file{name: name, data: data})
	}
	return tarball(fmt.Sprintf("urlpattern_%s_%s_%s", r.version, r.goos, r.goarch), files)
}

// completions asks the command for its scripts, and names each as its shell expects.
func (r release) completions() ([]file, error) {
	var files []file
	for _, shell := range []struct{ name, script string }{
		{"bash", "urlpattern.bash"}, {"fish", "urlpattern.fish"}, {"zsh", "_urlpattern"},
	} {
		script, err := outputOf(r.command, "completion", shell.name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: path.Join("completions", shell.script), data: script})
	}
	return files, nil
}

// repository holds one copy of the extension for each DuckDB version: the file
// suits them all, but each looks only in the folder of its exact version.
func (r release) repository(extension []byte) ([]file, error) {
	licenses, err := r.licenses.collect("./cmd/extension")
	if err != nil {
		return nil, err
	}
	own, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, err
	}
	compressed, err := compress(extension)
	if err != nil {
		return nil, err
	}
	files := []file{{name: "repository/LICENSE", data: own}, {name: "repository/" + licensesName, data: licenses}}
	for _, version := range r.duckdbVersions {
		name := path.Join("repository", version, duckdbPlatform(r.goos, r.goarch), extensionName+".gz")
		files = append(files, file{name: name, data: compressed})
	}
	return files, nil
}

// outputOf runs a program, whose complaints go to our standard error.
func outputOf(program string, args ...string) ([]byte, error) {
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmd, err)
	}
	return output, nil
}
