package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"

	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/text"
)

// groupForm is a group as it is being written.
type groupForm struct{ Name, Names string }

func (h *Home) groupsPage(w http.ResponseWriter, r *http.Request) {
	var draft groupForm
	edited, err := groups.In(h.store.Dir).Find(r.URL.Query().Get("edit"))
	if err == nil {
		draft = groupForm{edited.Name, strings.Join(edited.Members, "\n")}
	}
	h.showGroups(w, draft, nil)
}

// showGroups keeps what was written in the form, so that a refusal loses none of it.
func (h *Home) showGroups(w http.ResponseWriter, draft groupForm, refusal error) {
	book := groups.In(h.store.Dir)
	all, err := book.All()
	status := http.StatusOK
	frame := homeFrame{Title: "Groups"}
	if refusal != nil {
		status = http.StatusUnprocessableEntity
		err = refusal
	}
	if err != nil {
		frame.Problem = text.Sentence(err.Error())
	}
	page := struct {
		Groups  []groups.Group
		Removed []string
		Draft   groupForm
	}{all, book.Removed(), draft}
	show(w, language.English, status, frame, "home-groups", page)
}

func (h *Home) changeGroup(w http.ResponseWriter, r *http.Request) {
	err := r.ParseMultipartForm(maxRequest)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		h.showGroups(w, groupForm{}, groups.ErrLongList)
		return
	}
	book := groups.In(h.store.Dir)
	draft := groupForm{r.PostFormValue("name"), r.PostFormValue("names")}
	switch {
	case r.PostForm.Has("remove"):
		err = book.Remove(r.PostFormValue("remove"))
	case r.PostForm.Has("restore"):
		_, err = book.Restore(r.PostFormValue("restore"))
	default:
		err = keepGroup(book, draft, sentFile(r))
	}
	if err != nil {
		h.showGroups(w, draft, err)
		return
	}
	h.redirect(w, r, "groups#kept")
}

// sentFile is the content of the form's file, if it has one.
func sentFile(r *http.Request) []byte {
	file, _, err := r.FormFile("file")
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	content, _ := io.ReadAll(file) // it is in memory, and within the request's limit
	return content
}

func keepGroup(book groups.Book, draft groupForm, file []byte) error {
	list := bytes.TrimSpace([]byte(draft.Names))
	if len(list) > 0 && len(file) > 0 {
		return errors.New("give the names in the box or in a file, but not in both")
	}
	members, err := groups.ReadNames(append(list, file...), draft.Name)
	if err != nil {
		return err
	}
	_, err = book.Keep(draft.Name, members)
	return err
}
