package toolchain

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

const (
	kernelPath = "github.com/gamenotes/gamenotes/kernel"
	// HooksPath is the package that compiled cells call into.
	HooksPath = kernelPath + "/internal/hooks"
	// WorkerPath is the package that runs them.
	WorkerPath = kernelPath + "/internal/worker"
	// StandalonePath is the package that runs them in a built notebook.
	StandalonePath = kernelPath + "/internal/standalone"
	// DisplayPath is the package for rich output.
	DisplayPath = kernelPath + "/display"
)

// everyday are compiled ahead, so that importing one costs no wait.
var everyday = strings.Fields(`bufio bytes cmp container/heap container/list context encoding/binary
	encoding/csv encoding/hex encoding/json errors flag fmt hash/fnv hash/maphash image/color image/png io
	io/ioutil iter log maps math math/big math/bits math/cmplx math/rand math/rand/v2 os os/exec
	path/filepath reflect regexp runtime/cgo slices sort strconv strings sync sync/atomic text/tabwriter
	time unicode unicode/utf8 unique`)

// manifest describes a finished build. It is written last.
type manifest struct {
	Packages   map[string]Package
	WorkerSize int64
}

// openBuild finds or makes the build for this source and toolchain. Worker and
// plugins must be linked from the very same archives, so they are kept together.
func (t *Toolchain) openBuild(ctx context.Context, progress Progress) error {
	files, err := sourceFiles(t.library.Source)
	if err != nil {
		return err
	}
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(files[name]), files[name])
	}
	t.sourceDigest = fmt.Sprintf("%x", hash.Sum(nil))
	fmt.Fprintln(hash, t.root, t.env, t.library.Predeclared, t.workerSource())
	t.buildDir = filepath.Join(t.root, "builds", fmt.Sprintf("%x", hash.Sum(nil)[:10]))
	if err := t.hold(ctx, t.buildDir); err != nil {
		return err
	}
	lock, err := acquire(ctx, filepath.Join(t.buildDir, "building"), syscall.LOCK_EX)
	if err != nil {
		return err
	}
	if !t.readManifest() {
		if err = t.build(ctx, files, progress); err != nil {
			err = fmt.Errorf("building the library: %w", err)
		}
		removeUnused(filepath.Dir(t.buildDir), keptBuilds)
	}
	return errors.Join(err, lock.Close())
}

func sourceFiles(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || name == "notebooks" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case entry.IsDir(), strings.HasSuffix(name, "_test.go"):
			return nil
		}
		files[name], err = fs.ReadFile(source, name)
		return err
	})
	return files, err
}

// readManifest reports whether the build is finished and still whole.
func (t *Toolchain) readManifest() bool {
	data, err := os.ReadFile(t.manifestPath())
	if err != nil || json.Unmarshal(data, &t.manifest) != nil || fileSize(t.Worker()) != t.manifest.WorkerSize {
		return false
	}
	for _, pkg := range t.manifest.Packages {
		if pkg.Archive != "" && fileSize(pkg.Archive) != pkg.Size {
			return false
		}
	}
	return fileSize(filepath.Join(t.sourceDir(), "go.mod")) > 0
}

func (t *Toolchain) build(ctx context.Context, files map[string][]byte, progress Progress) error {
	if err := os.RemoveAll(t.manifestPath()); err != nil {
		return err
	}
	for name, content := range files {
		if err := writeFile(filepath.Join(t.sourceDir(), name), content); err != nil {
			return err
		}
	}
	if err := t.writeModule(); err != nil {
		return err
	}
	roots := slices.Concat(everyday, t.library.Predeclared, []string{HooksPath, WorkerPath})
	if t.library.Renderer != "" {
		roots = append(roots, t.library.Renderer)
	}
	standard, err := t.list(ctx, nil, "std")
	if err != nil {
		return err
	}
	compiled, err := t.compileAll(ctx, roots, dynamicLinking, progress)
	if err != nil {
		return err
	}
	t.packages = map[string]Package{}
	for _, pkg := range standard {
		t.packages[pkg.Path] = pkg
	}
	if err := t.adopt(compiled, filepath.Join(t.buildDir, "pkg")); err != nil {
		return err
	}
	if err := t.linkWorker(ctx); err != nil {
		return err
	}
	t.manifest = manifest{Packages: t.packages, WorkerSize: fileSize(t.Worker())}
	data, err := json.Marshal(t.manifest)
	if err != nil {
		return err
	}
	return writeFile(t.manifestPath(), data)
}

// adopt copies archives into dir, since Go trims its own cache at any time.
func (t *Toolchain) adopt(packages []Package, dir string) error {
	for _, pkg := range packages {
		if pkg.Archive == "" || t.packages[pkg.Path].Archive != "" {
			continue
		}
		content, err := os.ReadFile(pkg.Archive)
		if err != nil {
			return err
		}
		pkg.Archive, pkg.Size = filepath.Join(dir, pkg.Path+".a"), int64(len(content))
		if err := writeFile(pkg.Archive, content); err != nil {
			return err
		}
		t.packages[pkg.Path] = pkg
	}
	return nil
}

func (t *Toolchain) manifestPath() string { return filepath.Join(t.buildDir, "manifest.json") }

func (t *Toolchain) sourceDir() string { return filepath.Join(t.buildDir, "src") }

// writeFile writes a file whole or not at all, creating its directory.
func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	if err := os.WriteFile(partial, content, 0o600); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return -1
	}
	return info.Size()
}
