// Package sorting sorts short slices with one implementation for all element types.
//
// Each instantiation of [slices.SortFunc] adds about 5 kB to the page's gzipped download.
// That is worth it only for long slices, where it is several times faster than this.
package sorting

import "sort"

// Stable is like [slices.SortStableFunc].
func Stable[T any](elements []T, compare func(a, b T) int) {
	if len(elements) > 1 {
		sort.SliceStable(elements, func(i, j int) bool { return compare(elements[i], elements[j]) < 0 })
	}
}
