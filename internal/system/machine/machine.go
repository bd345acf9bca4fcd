// Package machine tells how much room this computer has, gives it hints about memory, and shares its time.
package machine

import "fmt"

// Bytes writes a size for people, in decimal units.
func Bytes(n uint64) string {
	size, units := float64(n)/1e3, []string{"kB", "MB", "GB", "TB"}
	for ; size >= 999.5 && len(units) > 1; units = units[1:] {
		size /= 1e3
	}
	return fmt.Sprintf("%.3g %s", size, units[0])
}
