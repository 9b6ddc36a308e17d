package cli

import (
	"runtime/debug"
	"testing"

	"lightsout/internal/testkit"
)

func TestTheVersionNamesTheCommit(t *testing.T) {
	build := &debug.BuildInfo{Settings: []debug.BuildSetting{
		{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: "false"},
	}}
	testkit.Want(t, "a clean checkout", currentVersion(build), "(devel), commit 0123456789ab")
	build.Settings[1].Value = "true"
	testkit.Want(t, "an edited one", currentVersion(build), "(devel), commit 0123456789ab, modified")
	testkit.Want(t, "no build information", currentVersion(nil), "(devel)")
}
