package roster

import (
	"slices"
	"strings"
)

// sense is what the words of a column's heading speak of.
type sense int

const (
	aName sense = 1 << iota
	aPerson
	given
	family
	whole
	first
	ordinal
	filler
)

var senses = func() map[string]sense {
	senses := map[string]sense{}
	for meaning, words := range map[sense]string{
		aName: "name names nom noms nombre nombres nome nomes",
		aPerson: `player players pupil pupils student students member members participant participants child children entrant
			jugador jugadora jugadors jugadores alumne alumna alumnes alumnat alumno alumnos alumnado estudiant estudiante estudiantes
			membre membres miembro miembros soci socis socio socios participante participantes
			joueur joueuse joueurs eleve eleves adherent adherents jogador jogadora jogadores aluno aluna alunos estudante membro membros`,
		given:           "firstname givenname forename forenames prenom prenoms",
		given | filler:  "given christian proprio pila",
		family:          "surname surnames lastname familyname cognom cognoms cognom1 cognom2 apellido apellidos apellido1 apellido2 apelido apelidos sobrenome",
		family | filler: "last family famille familia ultimo",
		whole | filler:  "full complet completo",
		whole:           "fullname",
		aName | aPerson: "playername studentname",
		first | filler:  "first primer primeiro 1r 1er",
		ordinal:         "1 2 2n 1º 2º second segon segundo paterno materno",
		filler:          "of the and s a as i y e et de del d du do da l la",
	} {
		for word := range strings.FieldsSeq(words) {
			senses[word] = meaning
		}
	}
	return senses
}()

// senseOf is whole, given, family, aName or aPerson, or 0 for a heading such as "Club name" or "Pupil ID".
func senseOf(cell string) sense {
	var all sense
	// Beside "name", a word such as "apellidos" or "prénom" is the other half, where "last" or "given" would only qualify it.
	text, telling, otherHalf := plain(cell), false, false
	for word := range strings.FieldsSeq(text) {
		if senses[word] == 0 {
			return 0
		}
		all, telling = all|senses[word], telling || senses[word]&(filler|ordinal) == 0
		otherHalf = otherHalf || senses[word] == given || senses[word] == family
	}
	has := func(s sense) bool { return all&s == s }
	switch {
	case text == "first":
		return given
	case text == "last":
		return family
	case !telling, has(ordinal) && !has(family):
		return 0
	case has(whole), has(given | family), has(first | family | aName), has(aName) && otherHalf:
		return whole
	case has(family):
		return family
	case has(given), has(first | aName):
		return given
	case has(aName):
		return aName
	}
	return all & aPerson
}

// heading is what a row of headings says of the rows below it.
type heading struct {
	names []int // the columns to join; nil if the row is no heading
	width int
	// vague is for a word such as "Pupil", which could also be a title, or somebody's role.
	vague bool
	// torn is for two columns with an equal claim.
	torn bool
}

func (r row) heading() heading {
	columns := map[sense][]int{}
	for column, cell := range r.cells {
		if cell != "" {
			meaning := senseOf(cell)
			columns[meaning] = append(columns[meaning], column)
		}
	}
	h := heading{width: len(r.cells)}
	switch firsts, lasts, either := columns[given], columns[family], columns[aName]; {
	case firsts != nil && lasts != nil:
		h.names, h.torn = slices.Concat(firsts, lasts), len(firsts) > 1
	case columns[whole] != nil:
		h.names, h.torn = columns[whole], len(columns[whole]) > 1
	case firsts != nil || lasts != nil || either != nil:
		// "Nom" is the surname beside "Prénom", and the first name beside "Cognoms".
		h.names, h.torn = slices.Concat(firsts, either, lasts), len(firsts) > 1 || len(either) > 1
	default:
		h.names, h.torn, h.vague = columns[aPerson], len(columns[aPerson]) > 1, true
	}
	return h
}
