package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"lightsout/internal/testkit"
)

// session drives a browser other than Chromium, through the WebDriver protocol.
type session struct {
	*testing.T
	address string
}

// driverCommands start each browser's driver, given a port. WebKit has no headless mode, so it gets a virtual screen.
var driverCommands = map[string]func(port string) []string{
	"geckodriver": func(port string) []string { return []string{"geckodriver", "--port", port} },
	"WebKitWebDriver": func(port string) []string {
		return []string{"xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=" + port}
	},
}

func startSession(t *testing.T, driver string) *session {
	t.Helper()
	if testkit.Need(t, driver); testing.Short() {
		t.Skip("starts a browser")
	}
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	testkit.Check(listener.Close())
	// timeout passes a signal on to all that it started, so no screen or browser is left behind.
	process := exec.Command("timeout", append([]string{"180"}, driverCommands[driver](port)...)...)
	testkit.Check(process.Start())
	t.Cleanup(func() {
		testkit.Check(process.Process.Signal(syscall.SIGTERM))
		_ = process.Wait() // It reports that signal.
	})
	s := &session{t, "http://127.0.0.1:" + port + "/session"}
	s.until("the driver", func() bool {
		connection, err := net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil && connection.Close() == nil
	})
	started := s.send("POST", "", `{"capabilities": {"alwaysMatch": {"moz:firefoxOptions": {"args": ["-headless"]}}}}`)
	s.address += fmt.Sprint("/", started.(map[string]any)["sessionId"])
	t.Cleanup(func() { s.send("DELETE", "", "") })
	return s
}

func (s *session) send(method, path, body string) any {
	s.Helper()
	request := testkit.Must(http.NewRequest(method, s.address+path, bytes.NewBufferString(body)))
	response := testkit.Must(http.DefaultClient.Do(request))
	var reply struct{ Value any }
	testkit.Check(json.NewDecoder(response.Body).Decode(&reply))
	testkit.Check(response.Body.Close())
	if response.StatusCode != http.StatusOK {
		s.Fatalf("%s %s: %v", path, body, reply.Value)
	}
	return reply.Value
}

func (s *session) until(what string, isDone func() bool) {
	s.Helper()
	for deadline := time.Now().Add(time.Minute); !isDone(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("waited in vain for %s", what)
		}
	}
}

func (s *session) text(expression string) string {
	s.Helper()
	script := testkit.Must(json.Marshal("return String(" + expression + ")"))
	return fmt.Sprint(s.send("POST", "/execute/sync", fmt.Sprintf(`{"args": [], "script": %s}`, script)))
}

func (s *session) wait(expression string) {
	s.Helper()
	s.until(expression, func() bool { return s.text(expression) == "true" })
}

func (s *session) visit(page string) {
	s.send("POST", "/url", fmt.Sprintf(`{"url": %q}`, "file://"+page))
}

func (s *session) reload() {
	s.Helper()
	s.text(markPage)
	s.send("POST", "/refresh", "{}")
	s.wait(isReloaded)
}

func (s *session) click(selectors ...string) {
	s.Helper()
	for _, selector := range selectors {
		s.text(pauseBetweenTaps)
		found := s.send("POST", "/element", fmt.Sprintf(`{"using": "css selector", "value": %q}`, selector))
		for _, id := range found.(map[string]any) {
			s.send("POST", fmt.Sprint("/element/", id, "/click"), "{}")
		}
	}
}

func TestThePagesWorkInFirefoxAndWebKit(t *testing.T) {
	t.Parallel()
	const status = `document.getElementById("status").textContent`
	for driver := range driverCommands {
		t.Run(driver, func(t *testing.T) {
			s := startSession(t, driver)
			pageFor := func(game string) string {
				return filepath.Join(publish(t, Content{Figures: figuresOf(t, game)}), PageName)
			}
			s.visit(pageFor("5x5") + "#" + fivePresses + ".")
			s.wait(inView("#board, #status"))
			s.click("#wiring", "#board button")
			testkit.Want(t, "the lights of a corner", s.text(reachedCells), "0,1,5")
			for range 5 {
				s.click("#hint", "#board .hint")
			}
			testkit.Want(t, "the status", s.text(status), "Solved in 5 presses: the minimum!")

			s.visit(pageFor("19x19")) // which is solved in a worker
			s.wait(status + `.endsWith("The minimum is 5.")`)

			s.visit(longPack(t))
			place, before := topOf("card-41"), scrollToCard(s, "card-41")
			s.click("#card-41 a")
			s.wait(inView("#board") + ` && document.title.startsWith("Level 41 ")`)
			s.click("#next")
			s.wait(`document.title.startsWith("Level 42 ")`)
			s.text("history.go(-2)")
			s.wait(`document.activeElement.parentElement.id === "card-41" && Math.abs(` + place + " - " + before +
				") < 2")

			s.visit(thousandsOfLevels(t))
			keepThePlaceAmongThousands(t, s)
		})
	}
}
