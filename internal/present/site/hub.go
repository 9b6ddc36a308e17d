package site

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// HubFolderFiles is the most files that a folder on Hugging Face may hold.
const HubFolderFiles = 10_000

// hubLicenses are the IDs that Hugging Face has for licences of data and code.
var hubLicenses = strings.Fields(`
	afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0 c-uda
	cc cc0-1.0 cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cc-by-nc-2.0 cc-by-nc-3.0
	cc-by-nc-4.0 cc-by-nd-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0
	cdla-permissive-1.0 cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0 epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 eupl-1.2
	gfdl gpl gpl-2.0 gpl-3.0 isc lgpl lgpl-2.1 lgpl-3.0 lgpl-lr lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1
	openmdw-1.0 openrail openrail++ osl-3.0 pddl postgresql unknown unlicense wtfpl zlib`)

var notInID = regexp.MustCompile(`[^a-z0-9.+]+`)

// hubLicense returns the hub's ID for a licence as people write it, or else "other" and a name in the
// only characters that the hub allows there.
func hubLicense(license string) (id, name string) {
	spelled := strings.Trim(notInID.ReplaceAllString(strings.ToLower(license), "-"), "-")
	short := strings.NewReplacer("-license", "", "-licence", "", "-international", "", "-universal",
		"").Replace(spelled)
	spellings := []string{short, short + ".0", strings.TrimSuffix(short, "-1.0")}
	if !slices.Contains(hubLicenses, short+"-2.0") { // so that no other version can be meant
		spellings = append(spellings, short+"-1.0")
	}
	for _, spelling := range spellings {
		if slices.Contains(hubLicenses, spelling) {
			return spelling, ""
		}
	}
	return "other", cmp.Or(strings.Trim(strings.ReplaceAll(spelled, "+", "-plus"), "-"), "other")
}
