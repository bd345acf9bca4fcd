package lesson

import (
	"example.com/oware"
	"example.com/oware/internal/coach/motif"
	"example.com/oware/internal/locale"
)

// facts are what a praise may quote of the board.
func (try attempt) facts() locale.With {
	_, lost := motif.BiggestHarvest(try.next)
	kroo := try.kroo()
	facts := locale.With{
		"Pit": try.Move, "Seeds": try.Harvested(), "Lost": lost,
		"Hand": motif.MovesInHand(try.next, oware.South), "Size": kroo.Seeds, "End": kroo.Landing,
	}
	if danger := motif.Threat(try.game, oware.North); danger.Harvested() > 0 {
		facts["Attacker"], facts["Target"], facts["Risk"] = danger.Move, danger.Landing(), danger.Harvested()
	}
	if aim := motif.Threat(try.next, oware.South); aim.Harvested() > 0 {
		facts["Aiming"], facts["Aim"] = aim.Move, aim.Landing()
	}
	return facts
}

// kroo is the learner's, as the try sows it or else as the try leaves it.
func (try attempt) kroo() motif.Kroo {
	if try.Skipped {
		return ownKroo(try.game)
	}
	return ownKroo(try.next)
}

func ownKroo(game *oware.Game) motif.Kroo {
	if kroos := motif.Kroos(game); len(kroos) > 0 && kroos[0].Pit.Side() == oware.South {
		return kroos[0]
	}
	return motif.Kroo{}
}
