package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/jsontree"
)

func isArray(text string) bool { return strings.HasPrefix(text, "[") }

// parseObject returns the plain text of each member of some valid JSON.
func parseObject(text string, keys []string) (map[string]string, error) {
	if !strings.HasPrefix(text, "{") {
		return nil, fmt.Errorf("it is not an object with the keys %s", strings.Join(keys, ", "))
	}
	fields := map[string]string{}
	for written, value := range jsontree.Members(text) {
		key := strings.ToLower(written)
		if _, repeated := fields[key]; repeated {
			return nil, fmt.Errorf("the key %q is given twice", key)
		} else if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%.60q is not a key; use %s", written, strings.Join(keys, ", "))
		}
		fields[key] = jsontree.Plain(value)
	}
	return fields, nil
}
