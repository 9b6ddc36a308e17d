package audit

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/prose"
)

// judgeClaim leaves an unsolvable level its claims, which its maker will want when they have repaired it.
func (j *judgement) judgeClaim(level *answer.Answer, claim *pack.Claim) {
	text := claim.Value.Trimmed()
	if text == "" && j.holdsOthers != nil && j.holdsOthers(claim.Name) {
		return
	}
	isFilled := text != "" || j.isMending && level.Proven
	if isFilled && claim.Kind != pack.Allowance {
		j.claims++
	}
	if !level.Solvable || level.Proven && claim.Presses == level.MinPresses {
		return
	}
	finding := Finding{Kind: "wrong_claim", Claim: strconv.Itoa(claim.Presses)}
	if claim.Presses == pack.NoNumber {
		finding.Claim = fmt.Sprintf("%.60q", text)
	}
	subject := "claim of " + finding.Claim
	if len(level.Claims) > 1 && claim.Name != "" {
		subject += " in " + claim.Name
	}
	switch truth := truthAgainst(level, claim); {
	case text == "" && level.Proven && claim.Kind == pack.Minimum:
		finding.Kind, finding.Message = "missing_claim", claim.Name+" is empty; "+truth
	case text == "", claim.Kind == pack.Allowance && truth == "":
		return
	case truth == "":
		finding.Kind, finding.Message = "unverified", "could not verify the "+subject+": "+level.WhyUnproven()
	default:
		finding.Message = "wrong " + subject + "; " + truth + level.UnderGameLine()
	}
	switch {
	case !level.Proven, claim.Kind == pack.Allowance:
	case claim.Presses == pack.NoNumber && !isNumber(text) && !pack.IsPlaceholder(text):
		finding.Message += "; it may say more than a number would, so --fix leaves it"
	case claim.Kind == pack.Minimum:
		finding.Fix = fixOf("min_presses", level, claim.Name, claim.Value)
		finding.Fix.New += agreeingWord(claim, level.MinPresses)
	default:
		finding.Message += "; it may be a limit, so --fix changes it only with --column min_presses=" +
			prose.ForShell(claim.Name)
	}
	j.report(finding)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil
}

// truthAgainst returns what is known to contradict a claim, or "".
func truthAgainst(level *answer.Answer, claim *pack.Claim) string {
	isNumber, found := claim.Presses != pack.NoNumber, 0
	if !level.Proven {
		found = len(level.Buttons(level.Game))
	}
	switch {
	case claim.Kind == pack.Allowance && (!isNumber || claim.Presses >= max(level.MinPresses, level.AtLeast)):
	case level.Proven:
		return "the minimum is " + level.Way(level.Result)
	case !isNumber || claim.Presses > found:
		return fmt.Sprint("it can be solved in ", found)
	case claim.Presses < level.AtLeast:
		return fmt.Sprint("it needs at least ", level.AtLeast)
	}
	return ""
}

var wordAfterNumber = regexp.MustCompile(`^\d+(\s*(?i:(press)|move|click|tap|step))(\w*)$`)

// agreeingWord returns the word after a claim in a pack of text, such as " presses", made to agree with a number.
func agreeingWord(claim *pack.Claim, number int) string {
	word := wordAfterNumber.FindStringSubmatch(claim.Value.Text)
	switch {
	case word == nil || claim.Name != "":
		return ""
	case number == 1:
		return word[1]
	case word[2] != "":
		return word[1] + cmp.Or(word[3], "es")
	}
	return word[1] + cmp.Or(word[3], "s")
}
