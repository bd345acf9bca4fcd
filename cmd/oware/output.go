package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/oware"
)

func registerJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

// printResult writes a result as one line of JSON, or as text for people.
func printResult(w io.Writer, asJSON bool, object any, text string) error {
	if asJSON {
		return json.NewEncoder(w).Encode(object)
	}
	_, err := fmt.Fprintln(w, text)
	return err
}

// orNull makes an empty word JSON's null.
func orNull[T ~string](word T) *T {
	if word == "" {
		return nil
	}
	return &word
}

func sideName(s oware.Side) string { return [...]string{"South", "North"}[s] }

// thousands writes a count with commas.
func thousands(n uint64) string {
	if n < 1000 {
		return strconv.FormatUint(n, 10)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

// counted writes a number of things, given the word for one.
func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%s %ss", thousands(uint64(n)), thing)
}

// perSecond returns the rate of n things in a time, which a coarse clock may give as 0.
func perSecond(n uint64, elapsed time.Duration) uint64 {
	return uint64(float64(n) / max(elapsed, time.Microsecond).Seconds())
}
