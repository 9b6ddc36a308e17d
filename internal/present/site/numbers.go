package site

import (
	"fmt"
	"html/template"
	"math/big"
	"strings"

	"lightsout/internal/prose"
)

const mostBitsInFull = 33

// shortCount writes a count in full if it is short, and otherwise as a power.
func shortCount(n *big.Int) template.HTML {
	base, exponent, _ := strings.Cut(prose.Factors(n), "^")
	switch {
	case n.BitLen() <= mostBitsInFull:
		return template.HTML(prose.Commas(n))
	case isPower(n, base, exponent):
		return template.HTML(fmt.Sprintf("%s<sup>%s</sup>", base, exponent))
	}
	return "about " + scientific(n)
}

func isPower(n *big.Int, base, exponent string) bool {
	b, _ := new(big.Int).SetString(base, 10)
	e, whole := new(big.Int).SetString(exponent, 10)
	return whole && b.Exp(b, e, nil).Cmp(n) == 0
}

func scientific(n *big.Int) template.HTML {
	digits, exponent, _ := strings.Cut(new(big.Float).SetPrec(64).SetInt(n).Text('e', 2), "e+")
	return template.HTML(fmt.Sprintf("%s×10<sup>%s</sup>", digits, strings.TrimPrefix(exponent, "0")))
}

// shortCell keeps a table narrow enough to read.
func shortCell(cell string) template.HTML {
	n, isCount := new(big.Int).SetString(strings.ReplaceAll(cell, ",", ""), 10)
	if isCount && n.BitLen() > mostBitsInFull {
		return scientific(n)
	}
	return template.HTML(template.HTMLEscapeString(cell))
}
