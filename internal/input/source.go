package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/urlpattern-go/urlpattern/internal/tabular"
)

// A Source is one file, or standard input.
type Source struct {
	Name string // as given, or under the folder that was given; "-" for standard input
	Note string // on a guess made in opening it, for the summary; most often ""

	resolver resolver
	stdin    io.Reader // in place of a file
	urls     []string  // or these
	walked   bool      // it was found in a folder
	aside    bool      // that folder has documents, so a table in it need not hold URLs
	err      error     // why it cannot be read, once that is known

	// These are set by open.
	format  Format
	file    *os.File
	stream  *stream
	reopens bool  // it is a regular file, which may be closed and read again
	table   table // for the formats that DuckDB reads
	column  int   // of the URL in a row
	keep    []int // the columns to carry through
}

// walk returns the source at a path, or those under a folder in lexical order.
// Hidden names are left out, and links to folders are not followed.
func walk(root string, resolver resolver) []*Source {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []*Source{{Name: root, resolver: resolver}}
	}
	var sources []*Source
	root = filepath.Clean(root) + string(filepath.Separator) // the separator leads through a link
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := path != root && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case err != nil, !hidden && isRegular(path, entry):
			within := strings.TrimPrefix(path, root)
			sources = append(sources, &Source{Name: path, resolver: resolver.forFile(within), walked: true, err: err})
		}
		return nil // every error has become a source
	})
	hasDocuments := slices.ContainsFunc(sources, func(s *Source) bool { return formatByName(s.Name).isDocument() })
	for _, source := range sources {
		source.aside = hasDocuments
	}
	return sources
}

func isRegular(path string, entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// open readies a source for cutting, unless it is ready: it settles the format
// and, for tabular input, the columns.
func (in *Input) open(s *Source) error {
	if s.err == nil && s.stream == nil && s.urls == nil {
		if s.err = in.openStream(s); s.err == nil && s.format.isTabular() {
			s.err = in.openColumns(s)
		}
	}
	return s.err
}

const zipMagic = "PK\x03\x04"

func (in *Input) openStream(s *Source) (err error) {
	raw, size := s.stdin, int64(-1)
	if raw == nil {
		if s.file, err = s.openFile(); err != nil {
			return err
		}
		info, err := s.file.Stat()
		if err != nil {
			return err
		}
		if raw, s.reopens = s.file, info.Mode().IsRegular(); s.reopens {
			size = info.Size()
		}
		if s.walked && os.SameFile(info, in.options.Output) {
			return errSkipped
		}
	}
	s.stream = newStream(raw, size, &in.read)
	s.format = cmp.Or(in.options.Format, formatByName(s.Name))
	if s.stream.decode(); s.stream.hasPrefix(parquetMagic) && s.format == "" {
		s.format = Parquet
	}
	switch binary := s.format != Parquet && s.stream.isBinary(); {
	case binary && s.walked && formatByName(s.Name) == "":
		return ErrSkippedBinary
	case binary && s.stream.hasPrefix(zipMagic):
		return errors.New("a zip archive or a workbook; unpack it, or save the sheet as CSV")
	case binary:
		return errors.New("not UTF-8 text, nor UTF-16 with a byte-order mark")
	case s.format == "":
		s.format = formatByContent(s.stream.firstLines(), s.Name)
	}
	return nil
}

// openFile is os.Open, less the four system calls that os spends on trying
// O_NONBLOCK. A file found in a folder is regular, so its reads ignore that flag.
func (s *Source) openFile() (*os.File, error) {
	if s.walked {
		file, err := os.OpenFile(s.Name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if !errors.Is(err, syscall.EWOULDBLOCK) { // else a file server has a lease on it, which takes waiting
			return file, err
		}
	}
	return os.Open(s.Name)
}

func (in *Input) openColumns(s *Source) (err error) {
	var columns []tabular.Column
	if s.format == Log {
		columns = logColumns
		s.column, err = columnNamed(columns, cmp.Or(in.options.Column, "target"))
	} else if s.table, err = in.openTable(s); err == nil {
		if columns = s.table.columns(); len(columns) == 0 {
			return errSkipped // it is empty
		}
		if s.column, err = in.urlColumn(s.table); s.aside && errors.Is(err, errNoURLColumn) {
			return ErrSkippedTable
		}
	}
	if err != nil {
		return err
	}
	return in.keep(s, columns)
}

// close releases what open took, and returns how many bytes had been read.
func (s *Source) close() (read int64) {
	if s.stream != nil {
		read = s.stream.close()
	}
	if s.file != nil {
		s.file.Close()
	}
	s.file, s.stream, s.table = nil, nil, nil
	return read
}

// ReadText returns the whole text of a file, or of standard input for "-",
// decompressed and decoded like any other input.
func ReadText(path string, stdin io.Reader) (string, error) {
	in := Input{options: Options{Format: Text}}
	source := &Source{Name: path}
	if path == "-" {
		source.stdin = stdin
	}
	defer source.close()
	if err := in.open(source); err != nil {
		return "", source.named(err)
	}
	text, err := source.stream.all(maxDocument)
	if err != nil {
		return "", source.named(err)
	}
	return text, nil
}

// size returns the number of bytes stored, or -1 if that is not known.
func (s *Source) size() int64 {
	info, err := os.Stat(s.Name)
	if file, ok := s.stdin.(*os.File); ok {
		info, err = file.Stat()
	}
	switch {
	case err != nil:
		return 0
	case info.Mode().IsRegular():
		return info.Size()
	}
	return -1
}

// IsTabular reports whether the source's items are rows, which have no column and no text.
func (s *Source) IsTabular() bool { return s.format.isTabular() }

// named starts an error with the source's name.
func (s *Source) named(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if s.stdin != nil {
		return fmt.Errorf("standard input: %w", err)
	}
	return fmt.Errorf("%s: %w", s.Name, err)
}
