package pack

import "testing"

func TestAHeadingIsADoubtOnlyIfItWouldChangeTheGame(t *testing.T) {
	checkReadings(t, []reading{
		{none, "board,width,height\n,3,3\n110/100/000,,", "B"},
		{none, "board,width,height\n,9,1\n110/100/000,,", "! *say so with --size*"},
		{none, "board,width,height,wrap\n,3,3,yes\n110/100/000,,,", "! *say so with --wrap*"},
		{none, "board,wrap\n,no\n,yes\n110/100/000,", "! *line 3*say so with --wrap*"},
	})
}

func TestAnUnusedBoardIsJudgedAgainstEachLevel(t *testing.T) {
	checkReadings(t, []reading{
		{none, `{"art": "110/100/000", "levels": ["110/100/000", "111/111/111"]}`, "B\n! *\"art\" looks like*goal*"},
		{none, "board,icon\n110/100/000,11/10", "B"},
		{none, "board,icon\n110/100/000,111111111/", "B"},
		{flags("symbols", "RG"), "board,art\nGGR/GRR/RRR,GGG/GGG/GGG", "! *\"art\" looks like*goal*"},
	})
}

func TestAnEmptyFieldInAListIsNoDoubt(t *testing.T) {
	checkReadings(t, []reading{
		{flags("wrap", "true"), `[{"board": "110/100/000", "tags": [{"torus": ""}]}]`, "B wrap"},
		{flags("wrap", "true"), `[{"board": "110/100/000", "tags": [{"torus": "no"}]}]`, "! *looks like*wrap*"},
	})
}

func TestAValueMaySayAGameAsAListOrAsOneRunOfCells(t *testing.T) {
	checkReadings(t, []reading{
		{none, `[{"board": "110/100/000", "mode": ["easy", "torus"]}]`, "! *say so with --wrap*"},
		{none, "board,target\n110/100/000,111111111", "! *looks like*goal*"},
		{none, "board,target\n11/10,1111", "11/10"},
	})
}
