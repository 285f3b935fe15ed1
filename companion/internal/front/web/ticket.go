package web

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
)

// ticket is what lets open pages find a game again after a restart.
type ticket struct {
	Key  string `json:"key"`
	Port uint16 `json:"port"`
	// Restarts is counted before anything is served, so even a killed run has had its own revisions.
	Restarts uint32 `json:"restarts"`
}

// revisionsARun is far more changes than one sitting can hold.
const revisionsARun = 1_000_000_000

var soundKey = pattern(`^[A-Z2-7]{26,64}$`)

func newTicket() ticket { return ticket{Key: rand.Text()} }

// base is added to a session's revisions, which start again in every run.
func (t ticket) base() scene.Revision { return scene.Revision(t.Restarts) * revisionsARun }

func ticketPath(s store.Store, name string) string {
	return filepath.Join(s.Dir, "sharing", name+".json")
}

// nextTicket is the ticket that was kept under a name, for one more run, or else a new one.
func nextTicket(s store.Store, name string) (t ticket) {
	raw, err := os.ReadFile(ticketPath(s, name))
	if err != nil || json.Unmarshal(raw, &t) != nil || !soundKey().MatchString(t.Key) {
		return newTicket()
	}
	t.Restarts++
	return t
}

func (t ticket) keep(s store.Store, name string) error {
	raw, _ := json.Marshal(t) // it has only a string and numbers
	return store.Replace(ticketPath(s, name), raw)
}

// Forget makes a game's address useless, so that it gets a new one if it is shared again.
func Forget(s store.Store, name string) {
	_ = os.Remove(ticketPath(s, name)) // most games were never shared
}
