package web

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// key is the secret part of an address.
type key string

var soundKey = text.Pattern(`^[A-Z2-7]{26,64}$`)

func newKey() key { return key(rand.Text()) }

// digest stands for a key in a map, where a near miss must take as long as any other.
type digest [sha256.Size]byte

func (k key) digest() digest { return sha256.Sum256([]byte(k)) }

// ticket is what lets open pages find a game again after a restart.
type ticket struct {
	Key key `json:"key"`
	// Watch is a second key, which only shows the game. Earlier releases kept none.
	Watch key    `json:"watch,omitempty"`
	Port  uint16 `json:"port"`
	// AtHome means that it was last served beside a home page.
	AtHome bool `json:"at_home,omitempty"`
	// Address is the value of --share that it was last served with. Earlier releases kept none.
	Address string `json:"address,omitempty"`
	// Language is the code of the table's language, unless that is English.
	Language string `json:"language,omitempty"`
	// Restarts is counted before anything is served, so even a killed run has had its own revisions.
	Restarts uint32 `json:"restarts"`
}

// revisionsARun is far more changes than one run can hold.
const revisionsARun = 1_000_000_000

func newTicket() ticket { return ticket{Key: newKey(), Watch: newKey()} }

// base is added to a session's revisions, which start again in every run.
func (t ticket) base() scene.Revision { return scene.Revision(t.Restarts) * revisionsARun }

func ticketDir(s store.Store) string { return filepath.Join(s.Dir, "sharing") }

const ticketExtension = ".json"

func ticketPath(s store.Store, name string) string {
	return filepath.Join(ticketDir(s), name+ticketExtension)
}

// ticketNames lists every name that a ticket is kept under.
func ticketNames(s store.Store) (names []string) {
	entries, _ := os.ReadDir(ticketDir(s)) // there is none until something is shared
	for _, entry := range entries {
		name, isTicket := strings.CutSuffix(entry.Name(), ticketExtension)
		if isTicket {
			names = append(names, name)
		}
	}
	return names
}

// keptTicket is the ticket that was kept under a name, if there is a sound one.
func keptTicket(s store.Store, name string) (t ticket, found bool) {
	if name == "" {
		return ticket{}, false
	}
	raw, err := os.ReadFile(ticketPath(s, name))
	if err != nil {
		return ticket{}, false
	}
	err = json.Unmarshal(raw, &t)
	if err != nil || !soundKey().MatchString(string(t.Key)) {
		return ticket{}, false
	}
	if !soundKey().MatchString(string(t.Watch)) {
		t.Watch = ""
	}
	return t, true
}

func (t ticket) keep(s store.Store, name string) error {
	raw, _ := json.Marshal(t) // it has only strings and numbers
	return store.Replace(ticketPath(s, name), raw)
}

// LastShared is where a saved game or a course was last shared, if it ever was.
func LastShared(s store.Store, name string) (address Address, shared bool) {
	t, shared := keptTicket(s, name)
	address, _ = ParseAddress(t.Address) // failing that, the local network
	return address, shared
}

// Forget makes a game's address useless, so that it gets a new one if it is shared again.
func Forget(s store.Store, name string) {
	_ = os.Remove(ticketPath(s, name)) // most games were never shared
}

// language is English for a ticket that names none, or one that is not known.
func (t ticket) language() language.Language {
	l, _ := language.Parse(t.Language)
	return l
}
