//go:build !purego

package bytescan

import "golang.org/x/sys/cpu"

// hasAVX2 is read by the assembly, which jumps to the portable twin without it.
var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 //nolint:unused // see above
var hasAVX512 = hasAVX2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI
