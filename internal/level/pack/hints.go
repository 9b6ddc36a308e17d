package pack

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lightsout/puzzle"
)

// This file says what names and values hint at.

// wordsIn splits a name at capitals, digits and punctuation, into words in lower case.
func wordsIn(name string) (words []string) {
	letters, start := append([]rune(name), ' '), 0
	for at, letter := range letters {
		// The last capital of a run starts a word, as in UIMode, unless only an s follows it.
		startsWord := at > start && unicode.IsUpper(letter) && (!unicode.IsUpper(letters[at-1]) ||
			unicode.IsLower(letters[at+1]) && (letters[at+1] != 's' || unicode.IsLower(letters[at+2])))
		if unicode.IsLetter(letter) && !startsWord {
			continue
		}
		if at > start {
			words = append(words, strings.ToLower(string(letters[start:at])))
		}
		if start = at; !startsWord {
			start++
		}
	}
	return words
}

var gameParts = puzzle.Parts()

func partNamed(name string) puzzle.Part {
	if at := slices.IndexFunc(gameParts, func(p puzzle.Part) bool { return p.Name == name }); at >= 0 {
		return gameParts[at]
	}
	return puzzle.Part{}
}

func isSwitch(part string) bool { own := partNamed(part); return own.Name != "" && own.IsSwitch() }

// partOfWord has each part's words, without any final s. The part "game" stands for any words of a game's text.
var partOfWord = sync.OnceValue(func() map[string]string {
	all := map[string]string{"mode": "game", "variant": "game", "type": "game", "kind": "game"}
	for _, part := range gameParts {
		for _, word := range append(slices.Clip(part.Words), strings.ReplaceAll(part.Name, "_", "")) {
			all[strings.TrimSuffix(word, "s")] = part.Name
		}
	}
	return all
})

// partsHintedBy returns the parts of a game that have a word, or two in a row, in a name.
func partsHintedBy(name string) (parts []string) {
	if isOneOf(name[strings.LastIndex(name, ".")+1:], "game") {
		return []string{"game"}
	}
	words := wordsIn(name)
	for at, word := range words {
		part := partOfWord()[strings.TrimSuffix(word, "s")]
		if part == "" && at > 0 {
			part = partOfWord()[strings.TrimSuffix(words[at-1]+word, "s")]
		}
		if part != "" && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}

// partSaidBy returns the part that a short value has a word for, as "torus" and "Lit-only mode" have, or "".
func partSaidBy(value string) string {
	const mostBytes, mostWords = 40, 3
	if len(value) > mostBytes {
		return ""
	}
	words := wordsIn(value)
	if len(words) == 0 || len(words) > mostWords || saysNo(words[0]) || words[0] == "not" {
		return ""
	}
	for _, part := range gameParts {
		isWord := func(word string) bool { return slices.Contains(part.Words, word) }
		if slices.ContainsFunc(words, isWord) || part.IsSwitch() && slices.Contains(partsHintedBy(value), part.Name) {
			return part.Name
		}
	}
	return ""
}

// People and their spreadsheets say yes and no in these ways.
var (
	wordsForYes = strings.Fields(`true t yes y on 1 1.0 x ✓ ✔ ✔️ ☑ ✅ wahr ja vrai oui verdadero sí si vero sì
		verdadeiro sim waar sant sann prawda tak pravda ano tosi kyllä igaz igen doğru evet истина да はい 是 예`)
	wordsForNo = strings.Fields(`false f no n off 0 0.0 ✗ ✘ ☐ ❌ falsch nein faux non falso
		não onwaar nee falskt usann nej nei fałsz nie nepravda ne epätosi ei hamis nem yanlış hayır
		ложь нет いいえ 否 아니요`)
	// These say no only under a switch.
	wordsForNothing = strings.Fields(`- – — none n/a disabled flat`)
)

func saysYes(text string) bool { return slices.Contains(wordsForYes, strings.ToLower(text)) }

func saysNo(text string) bool {
	text = strings.ToLower(text)
	return slices.Contains(wordsForNo, text) || slices.Contains(wordsForNothing, text)
}

// asTruth writes a yes or a no as a switch takes it. Any other text stays.
func asTruth(text string) string {
	if saysYes(text) {
		return "true"
	} else if saysNo(text) {
		return "false"
	}
	return text
}

func isEmpty(text string) bool {
	return text == "" || (isArray(text) || isObject(text)) && strings.Trim(text, "[]{} \t\r\n") == ""
}

// hasRowsOrObjects is a quick test that nearly all values fail.
func hasRowsOrObjects(text string) bool {
	for i := range len(text) {
		if startsRowOrObject[text[i]] {
			return true
		}
	}
	return false
}

var startsRowOrObject = [256]bool{'/': true, '|': true, ';': true, '\n': true, '[': true, '{': true}

func hasRows(text string) bool {
	return !isObject(text) &&
		(strings.ContainsAny(text, rowEnds+"\n") || strings.Count(text, "[") > 1 || strings.HasPrefix(text, `["`))
}

// mayFit reports whether a text has no object, and not plainly more cells than any board.
func mayFit(text string) bool {
	return !strings.Contains(text, "{") && strings.Count(text, ",") <= puzzle.MaxCells
}

// mayBeBoard reports whether a text has rows, each within a cell of the one above as on hexagons, in any symbols.
func mayBeBoard(text string) bool {
	if isArray(text) || !hasRows(text) {
		return hasRows(text) && mayFit(text)
	}
	above := 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return isRowEnd(r) || r == '\n' }) {
		if cells := cellsIn(line); above > 0 && cells > 0 && max(cells-above, above-cells) > 1 {
			return false
		} else if cells > 0 {
			above = cells
		}
	}
	return above > 0
}

var (
	pressName = regexp.MustCompile(`(?i)\bR\d+C\d+\b`)
	letter    = regexp.MustCompile(`[\pL?]`)
)

// looksLikeLevel reports whether a row has a claim, or any value that spells a board or lists presses.
func (o *Options) looksLikeLevel(in Input) bool {
	for _, claim := range in.claims {
		if _, isWhole := WholeNumber(in.Values[claim.at].Trimmed()); isWhole {
			return true
		}
	}
	for column := range in.Values {
		text, f := in.Values[column].Text, in.fieldAt[column]
		isPart := f != nil && f.IsRead() && fieldNamed(f.Name).mayHoldBoards()
		if isPart || isObject(text) || o.passesOver(nil, in.Name(column)) {
			continue
		}
		isPresses := o.PressesAs.IsNumbers() && isArray(text) && strings.ContainsAny(text, "0123456789") ||
			pressName.MatchString(text) && strings.Trim(pressName.ReplaceAllString(text, ""), "[]\"',; \t\r\n") == ""
		if isPresses || o.spellsRows(text) || boardStretch.MatchString(text) || o.isSurelyBoard(text) {
			return true
		}
	}
	return false
}

// spellsRows reports whether a text has the rows of a board, with at most one kind of slip: from three by three, any
// symbols will do if the rows are even, and any rows if the symbols are right.
func (o *Options) spellsRows(text string) bool {
	const fewestCells = 8
	if !hasRows(text) || !mayFit(text) {
		return false
	}
	if level, err := o.parse(text); err == nil {
		return level.Game.Size.Height > 1
	}
	rows := strings.Split(text, "/")
	isUneven := func(row string) bool { return len(row) != len(rows[0]) || strings.Contains(row, " ") }
	board, _ := puzzle.ParseBoard(text)
	cells := strings.ReplaceAll(text, `"`, "")
	if isArray(text) {
		cells = strings.Replace(cells, letter.FindString(cells), "", 1)
	}
	return min(board.Size().Width, board.Size().Height) >= 3 ||
		min(len(rows), len(rows[0])) >= 3 && !slices.ContainsFunc(rows, isUneven) ||
		cellsIn(cells) >= fewestCells && hasOnlyCells(cells, o.notation()) && !o.isListOfLevels(text)
}

// isSurelyBoard reports whether a text reads as a board that is too large to be one by chance.
func (o *Options) isSurelyBoard(text string) bool {
	const leastSide = 3
	if len(text) < leastSide*leastSide || o.Numbers || !mayFit(text) {
		return false
	}
	board, err := o.notation().Parse(text)
	return err == nil && min(board.Size().Width, board.Size().Height) >= leastSide &&
		(hasRows(text) || board.Count() > 0)
}

// holdsBoard reports whether a value under a name such as "layout" is meant as a board, however mistyped.
func (o *Options) holdsBoard(text string) bool {
	if isPlainBoard(text) || isPlainMatrix(text) {
		return true
	} else if text == "" || isObject(text) {
		return false
	}
	if level, err := o.parse(text); err == nil {
		return level.Game.Size.Cells() > 1
	}
	board, _ := puzzle.ParseBoard(text)
	return board.Size().Cells() > 1 || hasRows(text) && !isWords(text, o.notation()) || boardStretch.MatchString(text)
}
