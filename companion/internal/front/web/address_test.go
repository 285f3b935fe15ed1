package web

import "testing"

func TestReadingAnAddress(t *testing.T) {
	for value, want := range map[string]Address{
		Network: {}, "Local": {"127.0.0.1", 0}, "[::1]:80": {"::1", 80}, ":8080": {"0.0.0.0", 8080}, "laptop.local:0": {"laptop.local", 0},
	} {
		got, err := ParseAddress(value)
		if got != want || err != nil {
			t.Errorf("%s is %+v, %v", value, got, err)
		}
	}
}
