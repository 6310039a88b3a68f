package bytescan

import "unsafe"

// View returns b as a string without copying it, so that a buffer can be
// scanned. The string is valid only until b is changed.
func View(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
