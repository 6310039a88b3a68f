package input

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// A file server holds a lease on a file that a client has open, and gives it up when asked.
func TestFolderWithLeasedFile(t *testing.T) {
	dir := t.TempDir()
	file, err := os.Create(filepath.Join(dir, "a.md"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGIO)
	defer close(asked)
	defer signal.Stop(asked)
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, file.Fd(), syscall.F_SETLEASE, syscall.F_WRLCK); errno != 0 {
		t.Skip("no leases here:", errno)
	}
	go func() {
		<-asked
		time.Sleep(20 * time.Millisecond)
		file.Close()
	}()

	in, err := Open([]string{dir}, nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for batch := range in.Read {
		if batch.Err != nil {
			t.Error(batch.Err)
		}
	}
}
