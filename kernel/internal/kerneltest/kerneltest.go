// Package kerneltest supports the kernel's tests.
package kerneltest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
)

// root is found before a test can change directory. A source path would not do, as
// -trimpath hides it.
var root = func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}()

// Root returns the directory of this module.
func Root() string { return root }

// Source returns the least of this module that a kernel can be built on, and
// the given directories. It panics if one cannot be read.
func Source(more ...string) fs.FS {
	module, files := os.DirFS(root), fstest.MapFS{}
	paths := append([]string{"go.mod", "go.sum", "internal/host", "kernel/display"}, more...)
	for _, name := range []string{"hooks", "mangle", "protocol", "render", "standalone", "worker"} {
		paths = append(paths, "kernel/internal/"+name)
	}
	for _, path := range paths {
		err := fs.WalkDir(module, path, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name] = &fstest.MapFile{}
				files[name].Data, err = fs.ReadFile(module, name)
			}
			return err
		})
		if err != nil {
			panic(err)
		}
	}
	return files
}
