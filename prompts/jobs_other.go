//go:build !unix

package prompts

import "os"

// Only Unix shells can stop a program and go on with it.

func stopProcess() {}

func notifyContinued(chan<- os.Signal) (stop func()) { return func() {} }
