// Package digest holds a test's results to a checksum that is kept in a file.
package digest

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"testing"
)

var update = flag.Bool("update", false, "record the checksums in testdata anew")

// Check fails t unless all that write writes has the SHA-256 sum in a file. With
// -update it records the sum first.
func Check(t *testing.T, file string, write func(w io.Writer)) {
	t.Helper()
	hash := sha256.New()
	write(hash)
	got := fmt.Sprintf("%x\n", hash.Sum(nil))
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("the results sum to %s, but %s has %s", got, file, want)
	}
}
