//go:build linux || darwin

package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// accessList is the extended attribute in which Linux keeps a file's ACL.
const accessList = "system.posix_acl_access"

// keepAttributes gives a file the extended attributes of the one that it replaces. Only the loss of an ACL is an error:
// with one, the group's bits of the mode are a mask, which would become the group's own rights.
func keepAttributes(file *os.File, oldPath string) error {
	const mostBytes = 64 << 10                        // of all names, and of a value, on Linux
	_ = unix.Fremovexattr(int(file.Fd()), accessList) // It may have come by one from its folder.
	buffer := make([]byte, mostBytes)
	length, err := unix.Listxattr(oldPath, buffer)
	if errors.Is(err, unix.ENOTSUP) {
		return nil
	} else if err != nil {
		return fmt.Errorf("its extended attributes cannot be read: %w", err)
	}
	for name := range strings.SplitSeq(string(buffer[:length]), "\x00") {
		// These vouch for the old contents, and the system drops them at any write.
		if name == "" || name == "security.capability" || name == "security.ima" || name == "security.evm" {
			continue
		}
		length, err := unix.Getxattr(oldPath, name, buffer)
		if err == nil {
			err = unix.Fsetxattr(int(file.Fd()), name, buffer[:length], 0)
		}
		if err != nil && strings.HasPrefix(name, "system.") {
			return fmt.Errorf("its ACL cannot be kept: %w", err)
		}
	}
	return nil
}
