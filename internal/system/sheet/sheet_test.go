package sheet

import (
	"encoding/csv"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

func written(t *testing.T, rows ...[]any) string {
	var file strings.Builder
	testkit.Must(t, Write(&file, rows))
	return file.String()
}

func TestNumbersStayNumbers(t *testing.T) {
	got := written(t, []any{"Name", "Points"}, []any{"Puig, \"Núria\"\r\n", 2.5, -3, nil, int64(7)})
	if want := "\ufeffName,Points\r\n\"Puig, \"\"Núria\"\"\",2.5,-3,,7\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	for _, text := range []string{"=1+1", "@x", "-A", "+34", "007", "1/2", "1e5", "27-21", "(5)", "5%", "3 PM", "May 5", "2 de març", "TRUE", "#N/A", "'=1", "＝1"} {
		if got := guard(text); got != "'"+text {
			t.Errorf("%s is written %s", text, got)
		}
	}
	for _, text := range []string{"", "Ama", "May", "Marta 2", "4 S 1", "R2-D2", "Jean-Luc", "'t Hart", "½", "王小明"} {
		if got := guard(text); got != text {
			t.Errorf("%s is written %s", text, got)
		}
	}
	if got := written(t, []any{"\t=1", "x;=1"}); got != "\ufeff'=1,x;'=1\r\n" {
		t.Errorf("got %q", got)
	}
}

func FuzzTextComesBack(f *testing.F) {
	for _, text := range []string{"''007", "a;'=1;-2", `"=1",`, "'t Hart"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.Join(strings.Fields(text), " ")
		cells, err := csv.NewReader(strings.NewReader(written(t, []any{1, text}))).Read()
		testkit.Must(t, err)
		if Text(cells[1]) != text || strings.IndexAny(cells[1], "=+-@") == 0 {
			t.Errorf("%q is written %q, and comes back %q", text, cells[1], Text(cells[1]))
		}
	})
}
