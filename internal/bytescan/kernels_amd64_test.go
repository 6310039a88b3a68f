//go:build !purego

package bytescan

import "testing"

// eachKernel runs a test with every kernel that this processor can run.
func eachKernel(t *testing.T, test func(*testing.T)) {
	t.Helper()
	defer func(avx512, avx2 bool) { hasAVX512, hasAVX2 = avx512, avx2 }(hasAVX512, hasAVX2)
	if hasAVX512 {
		t.Run("AVX-512", test)
	}
	if hasAVX512 = false; hasAVX2 {
		t.Run("AVX2", test)
	}
	hasAVX2 = false
	t.Run("portable", test)
}
