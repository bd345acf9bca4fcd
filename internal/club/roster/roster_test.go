package roster

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"example.com/oware/internal/app/play"
	"example.com/oware/internal/system/sheet"
	"example.com/oware/internal/testkit"
)

func expect(t *testing.T, file string, want ...string) {
	t.Helper()
	if got, err := Read([]byte(file)); err != nil || !slices.Equal(got, want) {
		t.Errorf("%q: got %q, %v", file, got, err)
	}
}

func TestAClassSavedInAnyWay(t *testing.T) {
	data, err := os.ReadFile("testdata/class.csv")
	testkit.Must(t, err)
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, edits := range [][]string{{}, {",", ";", ".", ",", "\n", "\r\n"}, {",", "\t", "\n", "\r"}, {",", " , "}, {",", "|"}, {"\n", ",,\n,,,\n"}} {
			file, err := e.NewEncoder().String(strings.NewReplacer(edits...).Replace(string(data)))
			testkit.Must(t, err)
			expect(t, file, "Inês Gonçalves", "Kofi Mensah", "Núria Puig i Solà", "Zoé O'Neill")
		}
	}
}

// spellings are all the same list. A capital letter in brackets stands for a person.
var spellings = []string{
	"[A]\n[B]\n[C]", "\n  [A] \n\n\t[B]\n[C]\t\n\n", "[A], [B], [C]", "[A] <a@example.org>; [B] <b@example.org>; [C]", "[A],\n[B],\n[C]",
	"1. [A]\n2) [B]\n3 - [C]", "1 [A]\n2 [B]\n3 [C]", "• [A]\n- [B]\n* [C]", "1\t[A]\n2\t[B]\n3\t[C]\n4\t\n",
	"Class 5B\n[A]\n[B]\n[C]\n3 pupils", "Coming on Friday:\n[A]\n[B]\n[C]\n3", "# from the office\n[A]\n[B]\n[C]\n---\nPrinted 3/4/2026",
	"[A],5B,F,a@example.org\n[B],5A,M,\n[C],5B,F,c@example.org", "[A], 1500\n[B], 1400\n[C]", "Inês;Sá\nKofi;Mensah\nAna Maria;Puig",
	"Name\n[A]\n[B]\n[C]\nTotal: 3", "Name:\n\"[A]\"\n\"[B]\" \n[C]", "Alumnes\n[A]\n[B]\n[C]", "Spring Open\n\nPlayer\n[A]\n[B]\n[C]",
	"sep=;\nNom i cognoms;Nota\n[A];7,5\n[B];8,5\n[C];9,5\nMitjana;8,5",
	"Pupils;;\nMrs Owusu;;\nPupil ID;Pupil's name;Parent name\n1;[A];Rui\n2;[B];Yaw\n3;[C];Pau\nTotal;3;",
	"Nom;Prénom\nSá;Inês\nMensah;Kofi\nPuig;Ana Maria", "Cognoms, Nom\nSá, Inês\nMensah, Kofi\nPuig, Ana Maria",
	"Apellido 1,Apellido 2,Nombre\nSá,,Inês\nMensah,,Kofi\nPuig,,Ana Maria", "NOME PRÓPRIO\tAPELIDO\nInês\tSá\nKofi\tMensah\nAna\tMaria Puig",
	"last_name,first_name,Role\nSá,Inês,Student\nMensah,Kofi,Student\nPuig,Ana Maria,Member", "Prénom,Nom complet\nInês,[A]\nKofi,[B]\nAna,[C]",
	"Name,Notes\n[A],\"late,\nagain\"\n[B],5'3\"\n=\"[C]\",", "Name,Club\n[A],Porto\nName,Club\n[B],Accra\n\nClub,Name\nVic,[C]",
	"Élève;Classe\n[A];CM2\nÉlève;Classe\n[B];CM1\n[C];CM1",
}

var people = strings.NewReplacer("[A]", "Inês Sá", "[B]", "Kofi Mensah", "[C]", "Ana Maria Puig")

func TestOtherSpellingsGiveTheSameNames(t *testing.T) {
	for _, file := range spellings {
		expect(t, people.Replace(file), "Inês Sá", "Kofi Mensah", "Ana Maria Puig")
	}
	expect(t, norm.NFD.String("Prénom\nIne\u200b\u0302s"), "Inês")
}

func TestANameStaysAsWritten(t *testing.T) {
	for _, names := range [][]string{
		{"Mensah, Kofi", "Sá, Inês", "Yaw"}, {"Mensah, Kofi"}, {"Ama", "Ama"}, {"50 Cent", "Player 1", "007", "Suma", "Li"}, {`Kofi "KK" Mensah`, `"Q" Owusu`}, {"王", "李"},
	} {
		expect(t, strings.Join(names, "\n"), names...)
		expect(t, "Name\n"+strings.Join(names, "\n"), names...)
	}
}

func TestOurOwnExportComesBack(t *testing.T) {
	names := []string{"=1+1", "@x", "-A", "007", "1/2", "Puig, Núria", `"Q"`, "a;=b", "'t Hart", "#N/A", "12"}
	rows := [][]any{{"Rank", "Name", "Points"}}
	for i, name := range names {
		rows = append(rows, []any{i + 1, name, 2.5})
	}
	var file strings.Builder
	testkit.Must(t, sheet.Write(&file, rows))
	expect(t, file.String(), names...)
}

func TestProblemsHaveALineAndACause(t *testing.T) {
	for file, want := range map[string]Problem{
		"PK\x03\x04..xl/workbook.xml":                  {Workbook, 0, ".xlsx"},
		"PK\x03\x04vnd.oasis.opendocument.spreadsheet": {Workbook, 0, ".ods"},
		"%PDF-1.7":                                    {Cause: NotText},
		"<!DOCTYPE html>\n<p>Ama":                     {Cause: NotText},
		"GIF89a\x00\x01":                              {Cause: NotText},
		strings.Repeat(" ", MaxBytes+1):               {Cause: TooLarge},
		strings.Repeat("Ama\n", MaxNames+1):           {TooMany, MaxNames + 1, "Ama"},
		"":                                            {Cause: Empty},
		"Name,Class\n,\n":                             {Cause: Empty},
		"Ama\n\"Kofi\nYaw":                            {OpenQuote, 2, `"Kofi`},
		"Ama Owusu;Accra\nKofi Mensah;Tema":           {WhichColumn, 1, "Ama Owusu | Accra"},
		"Ama;Student\nKofi;Student\nYaw;Student":      {WhichColumn, 1, "Ama | Student"},
		"Naam;Punten\nAma;1\nKofi;2":                  {WhichColumn, 1, "Naam | Punten"},
		"Name,Name\nAma,Kofi":                         {WhichColumn, 1, "Name | Name"},
		"Ama Owusu\nKofi Mensah,Accra\nYaw Boateng":   {WhichColumn, 2, "Kofi Mensah | Accra"},
		"1,2\n3,4":                                    {WhichColumn, 1, "1 | 2"},
		"Ama\nKofi\nName\nYaw":                        {AboveHeading, 2, "Kofi"},
		"Name,Class\nMensah, Kofi,5B":                 {ExtraCells, 2, "Mensah | Kofi | 5B"},
		"Name,Mail\nAma,\n\n,k@example.org":           {NoName, 4, "k@example.org"},
		"Ama\n#REF!":                                  {NoName, 2, "#REF!"},
		"Ama\n" + strings.Repeat("é", play.MaxName+1): {LongName, 2, strings.Repeat("é", play.MaxName+1)},
		"In\ufffds":                                   {LostLetters, 1, "In\ufffds"},
	} {
		names, err := Read([]byte(file))
		if got, ok := errors.AsType[*Problem](err); !ok || *got != want {
			t.Errorf("%.40q: got %.5q and %v, want %v", file, names, err, &want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range spellings {
		f.Add([]byte(people.Replace(file)))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		names, err := Read(file)
		if problem, ok := errors.AsType[*Problem](err); ok == (len(names) > 0) || ok && problem.Line > 1+bytes.Count(file, []byte("\n"))+bytes.Count(file, []byte("\r")) {
			t.Fatalf("got %q and %v", names, err)
		}
		for _, name := range names {
			if tidy, fits := play.TidyName(name); !fits || tidy != name || name == "" {
				t.Errorf("%q is not tidy", name)
			}
		}
	})
}
