package pack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/prose"
)

// place is where in JSON some levels are.
type place struct {
	path   string // such as worlds[].levels
	kind   placeKind
	offset int // of the first, unless they are sure
}

type placeKind int

const (
	sure    placeKind = iota // level objects, or a list that is named as one of levels
	bare                     // any other list of boards, which is levels only if the file has no sure ones
	unsure                   // a level under a key such as goal
	damaged                  // an object that has a board, but not by that name
)

// justHere holds the places of a value that is itself a level or a list of them. It must not be changed.
var justHere = [...][]place{sure: {{kind: sure}}, damaged: {{kind: damaged}}}

// addPlaces adds those of a value further down. Of each kind it keeps one more than can be listed.
func addPlaces(places []place, step string, inner []place) []place {
	for _, found := range inner {
		isKnown, count := false, 0
		for _, known := range places {
			if rest, isPrefix := strings.CutPrefix(known.path, step); known.kind == found.kind {
				isKnown, count = isKnown || isPrefix && rest == found.path, count+1
			}
		}
		if !isKnown && count <= mostListed {
			found.path = step + found.path
			places = append(slices.Clip(places), found)
		}
	}
	return places
}

func hasKind(places []place, kind placeKind) bool {
	return slices.ContainsFunc(places, func(p place) bool { return p.kind == kind })
}

func areDamaged(places []place) bool {
	return places != nil && !slices.ContainsFunc(places, func(p place) bool { return p.kind != damaged })
}

func areInDoubt(places []place) bool {
	return hasKind(places, unsure) || hasKind(places, bare) && hasKind(places, sure)
}

// filePlaces gathers those of a whole file. Once they are in doubt, no more levels are given out, but the rest is still
// searched, so that the advice can name every place.
type filePlaces struct {
	all       []place
	isInDoubt bool
	doubtLine int
	met       []lead
}

func (p *filePlaces) add(found place, line int) {
	p.all = addPlaces(p.all, "", []place{found})
	if p.isInDoubt = areInDoubt(p.all); p.doubtLine == 0 {
		p.doubtLine = line
	}
}

func (p *filePlaces) meet(ended []lead) {
	for _, l := range ended {
		if !slices.Contains(p.met, l) {
			p.met = append(p.met, l)
		}
	}
}

// paths lists those of some kinds.
func (p *filePlaces) paths(kinds ...placeKind) (paths []string) {
	for _, found := range p.all {
		if slices.Contains(kinds, found.kind) && !slices.Contains(paths, found.path) {
			paths = append(paths, found.path)
		}
	}
	return paths
}

// inWords names the places other than the root, for the summary.
func (p *filePlaces) inWords() string {
	paths := slices.DeleteFunc(p.paths(sure, bare), func(path string) bool { return path == "." })
	if len(paths) > mostListed {
		paths = append(paths[:mostListed], "others")
	}
	return fmt.Sprintf("%.400s", strings.Join(paths, " and "))
}

// levelsFlags returns the flags that name some paths. If those are too many, it does not seem to name them all.
func levelsFlags(paths []string) string {
	if len(paths) > mostListed {
		return "a --levels for each place that holds levels"
	}
	var flags []string
	for _, path := range paths {
		flags = append(flags, "--levels "+prose.ForShell(path))
	}
	return strings.Join(flags, " ")
}

// doubt returns the error of places that are in doubt.
func (p *filePlaces) doubt() error {
	all := levelsFlags(p.paths(sure, bare, unsure))
	if hasKind(p.all, unsure) {
		return errors.New("a level whose key is goal, target or solution may belong to another; " +
			"if it is a level too, add " + all + "; if not, name only the levels with that flag")
	}
	return fmt.Errorf("the boards under %s may not be levels; if they are not, add %s; if they are, add %s",
		strings.Join(p.paths(bare), " and "), levelsFlags(p.paths(sure)), all)
}

// unmet returns the error of a path of --levels that led to no level.
func (p *filePlaces) unmet(paths []string) error {
	for _, path := range paths {
		if !slices.Contains(p.met, lead{path: path}) {
			return fmt.Errorf("--levels %s names no levels of this file; it takes a path in JSON, such as "+
				"worlds[].levels", prose.ForShell(path))
		}
	}
	return nil
}
