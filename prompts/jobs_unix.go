//go:build unix

package prompts

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// stopProcess stops the program as Ctrl-Z would, and returns once it goes on.
func stopProcess() {
	continued := make(chan os.Signal, 1)
	defer notifyContinued(continued)()
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(100 * time.Millisecond): // with no shell to go back to, the signal is ignored
	}
}

// notifyContinued signals whenever the program goes on after a stop, until told not to.
func notifyContinued(continued chan<- os.Signal) (stop func()) {
	signal.Notify(continued, syscall.SIGCONT)
	return func() { signal.Stop(continued) }
}
