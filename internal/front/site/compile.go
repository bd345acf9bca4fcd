package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"
)

const (
	// loaderFile is Go's own script, which must come from the compiler that made the module.
	loaderFile = "wasm_exec.js"
	// packedExtension marks a file that the worker unpacks, since a plain host may not compress. No host touches a .bin.
	packedExtension = ".bin"
)

// cold are the packages that are compiled without inlining, to be smaller. No search or solver spends its time in them.
var cold = []string{
	"./cmd/...", "./internal/app/...", "./internal/coach/...", "./internal/locale", "./record", "./engine",
	"./internal/core/book", "./internal/system/wasm", "github.com/...", "golang.org/...",
	"bufio", "bytes", "context", "encoding/base64", "encoding/csv", "encoding/json", "fmt", "internal/bisect", "internal/fmtsort",
	"internal/godebug", "internal/poll", "internal/reflectlite", "internal/strconv", "io/...", "os", "path/...", "reflect", "regexp/...",
	"sort", "strconv", "strings", "syscall", "time", "unicode",
}

// Compile builds the core from the source whose root is given, and writes into a folder what Build needs of it.
func Compile(ctx context.Context, source, folder string) error {
	goTool := func(args ...string) (string, error) {
		cmd := exec.CommandContext(ctx, "go", args...)
		cmd.Dir, cmd.Env, cmd.Stderr = source, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return "", fmt.Errorf("go %s: %w", args[0], err)
		}
		return strings.TrimSpace(string(out)), nil
	}
	goRoot, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "oware-core")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	module := filepath.Join(scratch, "core.wasm")
	// With no commit stamped in it, a core that has not changed is not downloaded again.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-tags=fetchnetwork,hostkernel", "-ldflags=-s -w", "-o", module}
	for _, packages := range cold {
		build = append(build, "-gcflags="+packages+"=-l")
	}
	if _, err := goTool(append(build, "./cmd/oware-worker")...); err != nil {
		return err
	}
	core, err := os.ReadFile(module)
	if err == nil {
		core, err = joinSegments(core)
	}
	if err != nil {
		return err
	}
	eraseLines(core)
	return errors.Join(
		publish(filepath.Join(folder, loaderFile), filepath.Join(goRoot, "lib", "wasm", loaderFile), unindented),
		writeFile(filepath.Join(folder, "core"+packedExtension), packed(core)),
		publish(filepath.Join(folder, "network"+packedExtension), filepath.Join(source, "internal", "core", "nnet", "network.bin"), packed),
		publish(filepath.Join(folder, "book"+packedExtension), filepath.Join(source, "internal", "core", "book", "book.bin"), packed),
		publish(filepath.Join(folder, "puzzles"+packedExtension), filepath.Join(source, "internal", "coach", "puzzle", "puzzles.txt"), packed),
	)
}

func publish(to, from string, prepare func([]byte) []byte) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return writeFile(to, prepare(content))
}

// packed is a file in Zstandard, which is a tenth smaller than gzip here and quicker to unpack in a script.
func packed(content []byte) []byte {
	packer, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithWindowSize(1<<20), zstd.WithSingleSegment(false)) // the options are valid
	return packer.EncodeAll(content, nil)
}

// unindented spares a first visit some bytes that come before the core.
func unindented(script []byte) []byte {
	var out []byte
	for line := range bytes.Lines(script) {
		out = append(out, bytes.TrimLeft(line, "\t")...)
	}
	return out
}
