package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

// layers lists the folders from the bottom up. Each may import only those before it.
var layers = strings.Fields(`games scripts internal/pool internal/prose internal/limits internal/jsontree
	internal/automorphism puzzle internal/testkit internal/storage internal/engine output internal/verify analyze
	enumerate report internal/level internal/present internal/cli`)

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return strings.HasPrefix(path+"/", layer+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	for own, layer := range layers {
		testkit.Check(filepath.WalkDir(layer, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			for _, spec := range testkit.Must(parser.ParseFile(token.NewFileSet(), path, nil,
				parser.ImportsOnly)).Imports {
				imported, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "lightsout/")
				if isOurs && (layerOf(imported) < 0 || layerOf(imported) > own) {
					t.Errorf("%s imports %s, which is not below it", path, imported)
				}
			}
			return nil
		}))
	}
}
