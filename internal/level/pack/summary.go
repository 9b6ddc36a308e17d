package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// summary gathers the one line that says what an input was read as. A reader that infers can always be fooled, so
// whenever it has inferred anything, or left anything unused, it says so. Its memory does not grow with the input.
type summary struct {
	sizes      []sizeCount // in the order that they were met
	areRecords bool
	inferred   []string // phrases that follow the count, such as "one to a line"
	places     filePlaces
	skipped    []string
	boardless  int             // records that were skipped
	leftOut    int             // items that --levels does not name
	unused     []string        // the names of fields
	isUsed     map[string]bool // for each of those: a later record took it after all
	inClaim    string          // the first of those that is a member of an object such as par
	isNamed    bool            // a board took its name from the line above
}

type sizeCount struct {
	size   puzzle.Size
	boards int
}

const (
	mostListed = 10
	// mostRemembered bounds the unused names, since each record could bring new ones.
	mostRemembered = 10_000
)

func (s *summary) countSize(size puzzle.Size) {
	at := slices.IndexFunc(s.sizes, func(known sizeCount) bool { return known.size == size })
	if at < 0 && len(s.sizes) <= mostListed {
		s.sizes = append(s.sizes, sizeCount{size: size})
	}
	if at < 0 { // past the sizes that are listed, the last entry stands for all others
		at = len(s.sizes) - 1
	}
	s.sizes[at].boards++
}

func addOnce(list *[]string, phrase string) {
	if phrase != "" && len(*list) < mostListed && !slices.Contains(*list, phrase) {
		*list = append(*list, phrase)
	}
}

func (s *summary) infer(phrase string) { addOnce(&s.inferred, phrase) }

func (s *summary) leaveUnused(name string) {
	name = fmt.Sprintf("%.60s", cmp.Or(strings.TrimSpace(name), "a column with no name"))
	if _, isKnown := s.isUsed[name]; !isKnown && len(s.unused) < mostRemembered {
		s.unused, s.isUsed[name] = append(s.unused, name), false
	}
}

// takeAlias records a field that was taken under another name.
func (s *summary) takeAlias(name, takenFor string) {
	s.isUsed[strings.TrimSpace(name)] = true
	s.infer(fmt.Sprintf("with %.40q as %s", name, takenFor))
}

// line returns "" if there is nothing to say.
func (s *summary) line(unusedAdvice string) string {
	unused := slices.DeleteFunc(slices.Clone(s.unused), func(name string) bool { return s.isUsed[name] })
	if s.boardless > 0 {
		s.skipped = append(s.skipped, prose.Count(s.boardless, "row")+" with no board")
	}
	if s.leftOut > 0 {
		s.skipped = append(s.skipped, prose.Count(s.leftOut, "item")+" outside --levels")
	}
	places := s.places.inWords()
	if len(s.inferred)+len(places)+len(s.skipped)+len(unused) == 0 || len(s.sizes) == 0 {
		return ""
	}
	text := "read " + s.counts()
	if places != "" {
		text += " from " + places
	}
	text = strings.Join(append([]string{text}, s.inferred...), ", ")
	if s.isNamed {
		text += ", with the words above a board as its name"
	}
	if len(s.skipped) > 0 {
		text += "; skipped " + strings.Join(s.skipped, ", ")
	}
	if len(unused) == 0 {
		return text
	}
	text += "; not used: " + strings.Join(unused[:min(len(unused), mostListed)], ", ")
	if more := len(unused) - mostListed; len(s.unused) == mostRemembered {
		text += fmt.Sprintf(" and at least %d more", more)
	} else if more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	if s.inClaim != "" {
		return text + " (--column min_presses=" + prose.ForShell(s.inClaim) + " uses that as the claim)"
	}
	return text + " (" + cmp.Or(unusedAdvice, "--column FIELD=NAME uses one") + ")"
}

func (s *summary) counts() string {
	noun := "board"
	if s.areRecords {
		noun = "level"
	}
	text := ""
	for i, c := range s.sizes {
		switch i {
		case 0:
			text = fmt.Sprint(prose.Count(c.boards, noun), " of ", c.size)
		case mostListed:
			text += fmt.Sprintf(" and %d of other sizes", c.boards)
		default:
			text += fmt.Sprintf(" and %d of %s", c.boards, c.size)
		}
	}
	return text
}
