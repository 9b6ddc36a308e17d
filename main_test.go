package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts lightsout on the PATH of every test in this package.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"lightsout": main}) }
