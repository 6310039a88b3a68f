//go:build !amd64 || purego

package bytescan

import "testing"

// eachKernel runs a test with the one kernel that this build has.
func eachKernel(t *testing.T, test func(*testing.T)) {
	t.Helper()
	test(t)
}
