//go:build ignore

// To use this file, run `go get golang.org/x/text` and delete the first line.

package main

import "golang.org/x/text/unicode/norm"

// isNFC reports whether text is in Unicode Normalization Form C.
//
// Do not pass a whole record to norm.NFC.IsNormal, or compare it with norm.NFC.String. Both refuse more than 30
// combining characters or Korean jamo in a row, which are valid. So this function tests two characters at a time.
func isNFC(text string) bool {
	base, previous := "", uint8(0) // The last character of combining class 0, and the previous character's class.
	for _, code := range text {
		char := string(code)
		class := norm.NFC.PropertiesString(char).CCC()
		if class != 0 && class < previous {
			return false // The marks are out of order.
		}
		pair := char
		if previous == 0 || previous < class { // No mark in between keeps it from combining with the base.
			pair = base + char
		}
		if norm.NFC.String(pair) != pair {
			return false
		}
		if class == 0 {
			base = char
		}
		previous = class
	}
	return true
}
