// Package toolchain drives the Go compiler and linker: it builds the worker and
// the library once into a cache, fetches and compiles imports, and turns the
// source of a cell into a plugin.
package toolchain

import (
	"context"
	"errors"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/gamenotes/gamenotes/kernel/internal/proc"
)

// Library is the module that cells build on.
type Library struct {
	// Source holds the module's go.mod, go.sum and Go files.
	Source fs.FS
	// Predeclared lists the packages that cells use with no import.
	Predeclared []string
	// Renderer, if set, is a package whose func Render(any) (display.Data, bool)
	// draws values.
	Renderer string
}

// Package is a package that cells can import.
type Package struct {
	Path, Name string
	Dir        string // of its source
	Archive    string // empty if it is not compiled yet
	Size       int64  // of the archive
	BuildID    string
	Module     Module
}

// Module is a module at a version. It is empty for the standard library.
type Module struct {
	Path, Version string
	Replace       *Module `json:",omitempty"`
}

func (m Module) isDirectory() bool { return m.Replace != nil && m.Replace.Version == "" }

// Progress is told how many of a long build's packages are done.
type Progress func(done, total int)

// Toolchain builds the code of one notebook. It is not safe for concurrent use.
type Toolchain struct {
	library Library
	root    string // the cache
	scratch string // the notebook's own module, removed when the kernel ends
	keeper  *proc.Keeper
	locks   []*os.File

	env          goEnv
	buildDir     string
	manifest     manifest
	sourceDigest string

	packages map[string]Package
	importer types.Importer
	required map[string]string // versions that the notebook asked for, by module
	local    map[string]string // stamps of the source of the user's own packages
}

// New claims a scratch directory in the cache. Follow it with [Toolchain.Prepare].
func New(library Library) (*Toolchain, error) {
	root, err := cacheRoot()
	if err != nil {
		return nil, err
	}
	t := &Toolchain{library: library, root: root}
	if err := t.claimScratch(); err != nil {
		return nil, fmt.Errorf("cannot write to the cache (set GAMENOTES_CACHE to move it): %w", err)
	}
	if t.keeper, err = proc.NewKeeper(t.scratch); err != nil {
		return nil, errors.Join(err, os.RemoveAll(t.scratch))
	}
	return t, nil
}

// Prepare finds the compilers, and builds the worker and the library unless the
// cache has them. It may be called again after a failure.
func (t *Toolchain) Prepare(ctx context.Context, progress Progress) error {
	if err := t.findGo(ctx); err != nil {
		return err
	}
	if err := t.openBuild(ctx, progress); err != nil {
		return err
	}
	return errors.Join(t.writeLinker(ctx), t.Reset())
}

// Reset forgets the packages loaded since Prepare, so that a new worker can
// have other versions of them.
func (t *Toolchain) Reset() error {
	t.packages = maps.Clone(t.manifest.Packages)
	t.required, t.local = map[string]string{}, map[string]string{}
	t.importer = importer.ForCompiler(token.NewFileSet(), "gc", t.openArchive)
	return t.writeModule()
}

// Close ends every process started for the notebook and removes its files.
func (t *Toolchain) Close() error {
	err := t.keeper.Close()
	for _, lock := range t.locks {
		err = errors.Join(err, lock.Close())
	}
	return err
}

// Keeper returns the keeper of the notebook's processes.
func (t *Toolchain) Keeper() *proc.Keeper { return t.keeper }

// Worker returns the path of the program that loads and runs plugins.
func (t *Toolchain) Worker() string { return filepath.Join(t.buildDir, "worker") }

// Packages returns the standard library, and every other package loaded so far,
// by path. The caller must not change the map.
func (t *Toolchain) Packages() map[string]Package { return t.packages }

// SourceDigest identifies the library's source.
func (t *Toolchain) SourceDigest() string { return t.sourceDigest }

// BuildIDs identifies the code of those packages that come from other modules.
func (t *Toolchain) BuildIDs(paths []string) (ids string) {
	for _, path := range paths {
		if _, known := t.manifest.Packages[path]; !known {
			ids += " " + t.packages[path].BuildID
		}
	}
	return ids
}

// Import returns the types of a package that is compiled already.
func (t *Toolchain) Import(path string) (*types.Package, error) { return t.importer.Import(path) }

func (t *Toolchain) openArchive(path string) (io.ReadCloser, error) {
	archive := t.packages[path].Archive
	if archive == "" {
		return nil, fmt.Errorf("package %s is not compiled", path)
	}
	return os.Open(archive)
}

func (t *Toolchain) goModPath() string { return filepath.Join(t.scratch, "go.mod") }

func (t *Toolchain) tempDir() string { return filepath.Join(t.scratch, "tmp") }
