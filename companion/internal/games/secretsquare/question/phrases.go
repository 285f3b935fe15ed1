package question

import "example.com/tableside.git/companion/internal/games/secretsquare/pictures"

// role is the part that a phrase plays in a clause.
type role uint8

const (
	quality  role = iota + 1 // "red"
	contrary                 // "small": a quality that denies its trait
	kind                     // "fruit"
	part                     // "has wings"
	deed                     // "flies", "you eat"
)

// follows reports whether two phrases in a row both describe the thing. "A red
// fruit" does; "pet food" and "big wheels" do not.
func (r role) follows(last role) bool {
	switch last {
	case quality, contrary:
		return r != part
	case kind:
		return r != kind
	}
	return last == 0
}

// phrase is one way to ask about a trait, over the words that gist leaves.
type phrase struct {
	trait pictures.Trait
	role  role
	words pattern
}

const (
	dwells pattern = "you? live|lives|living|found|find|see|belong|belongs|go|goes|keep|kept|use|used|have|stay|stays? "
	shade  pattern = " colour|color|coloured|colored|in_colour|in_color?"
	tinted pattern = "colour|color|coloured|colored|bright|dark|light* "
	box    pattern = " than breadbox|bread_box|breadbin|bread_bin|loaf_of_bread|loaf|shoebox|shoe_box|microwave|toaster"
)

var phrases = []phrase{
	{pictures.Alive, quality, "alive|living|live|lives|breathe|breathes|living_being|organism"},
	{pictures.Alive, contrary, "inanimate|nonliving|lifeless"},
	{pictures.Animal, kind, "animal|animals|creature|beast|critter"},
	{pictures.Bird, kind, "bird|birds|birdie"},
	{pictures.Bird, part, "have? feathers|feathered|beak"},
	{pictures.Pet, kind, "pet|pets"},
	{pictures.Pet, deed, "you? keep|kept|have|own as|for pet|pets"},
	{pictures.Pet, deed, "make|makes? good pet"},
	{pictures.Plant, kind, "plant|plants"},
	{pictures.Food, kind, "food|foods|snack"},
	{pictures.Food, quality, "edible|eatable|eaten|yummy|tasty"},
	{pictures.Food, contrary, "inedible"},
	{pictures.Food, deed, "you|good|safe|okay|ok eat"},
	{pictures.Food, deed, "for eating"},
	{pictures.Fruit, kind, "fruit|fruits"},
	{pictures.Vegetable, kind, "vegetable|vegetables|veg|veggie|veggies"},
	{pictures.Sweet, quality, "taste|tastes? sweet|sugary"},
	{pictures.Made, quality, "manmade|you_made|artificial|manufactured"},
	{pictures.Made, deed, "made|built|created|invented by_you|in_factory"},
	{pictures.Made, deed, "you make|build"},
	{pictures.Made, contrary, "natural|from_nature|part_of_nature|found_in_nature|in_nature"},
	{pictures.Vehicle, kind, "means_of? vehicle|vehicles|transport|transportation"},
	{pictures.Vehicle, deed, "you travel|ride in|by|inside"},
	{pictures.Vehicle, deed, "you travel on?"},
	{pictures.Vehicle, deed, "used? for transport|transportation|travel|travelling|traveling"},
	{pictures.Clothing, kind, "of|article_of? clothing|clothes|garment"},
	{pictures.Clothing, deed, "you? wear|worn|wearable|for_wearing"},
	{pictures.Clothing, deed, "you put on"},
	{pictures.Toy, kind, "toy|toys|plaything"},
	{pictures.Toy, deed, "you? play have"},
	{pictures.Toy, deed, "for playing have?"},
	{pictures.Tool, kind, "tool|tools|utensil"},
	{pictures.Instrument, kind, "musical|music? instrument|instruments"},
	{pictures.Instrument, deed, "you? make|makes|play|plays music have|on?"},
	{pictures.Instrument, quality, "musical"},
	{pictures.Electric, quality, "electric|electrical|electronic"},
	{pictures.Electric, deed, "use|uses|need|needs|run_on|runs_on|powered_by|work_have? electricity|power"},
	{pictures.Electric, deed, "you? plug|plugs|plugged in"},
	{pictures.Flies, deed, "fly|flies|flying in_sky|in_air|through_air|around?"},
	{pictures.Flies, deed, "go|goes up? in sky|air"},
	{pictures.Water, deed, dwells + "in|under|on water"},
	{pictures.Water, deed, "swim|swims in_water?"},
	{pictures.Water, deed, dwells + "in|under sea|ocean"},
	{pictures.Water, deed, dwells + "underwater"},
	{pictures.Water, quality, "aquatic"},
	{pictures.Water, kind, "water|sea animal|creature"},
	{pictures.Wheels, part, "have|on|go_on|goes_on|roll_on|move_on? wheels|wheel|wheeled|tyres|tires"},
	{pictures.Legs, part, "have? legs|leg|feet"},
	{pictures.Wings, part, "have? wings|wing|winged"},
	{pictures.Fur, part, "have|covered_in|covered_have? fur|hair"},
	{pictures.Fur, quality, "furry|hairy|fluffy|fuzzy"},
	{pictures.Tail, part, "have? tail|tails"},
	{pictures.Big, quality, "big|large"},
	{pictures.Big, quality, "bigger|larger" + box},
	{pictures.Big, contrary, "small|little"},
	{pictures.Big, contrary, "smaller|littler" + box},
	{pictures.Big, contrary, "fit|fits in|inside|into breadbox|bread_box|breadbin|bread_bin|shoebox|shoe_box"},
	{pictures.Indoors, deed, dwells + "in|inside|at|around house|home|houses|homes"},
	{pictures.Indoors, deed, dwells + "indoors|inside"},
	{pictures.Indoors, quality, "indoor|household"},
	{pictures.Round, quality, "round|circular|spherical|rounded shape|shaped|in_shape?"},
	{pictures.Round, quality, "shaped_like|shape_of ball|circle"},
	{pictures.Round, quality, "ball|circle shape|shaped"},
	{pictures.Noisy, deed, "make|makes noise|noises|sound|sounds"},
	{pictures.Noisy, deed, "you hear"},
	{pictures.Noisy, quality, "noisy|loud"},
	{pictures.Noisy, contrary, "silent|quiet"},
	{pictures.Red, quality, tinted + "red|reddish" + shade},
	{pictures.Orange, quality, tinted + "orange" + shade},
	{pictures.Yellow, quality, tinted + "yellow|yellowish" + shade},
	{pictures.Green, quality, tinted + "green|greenish" + shade},
	{pictures.Blue, quality, tinted + "blue|bluish" + shade},
	{pictures.Purple, quality, tinted + "purple|violet" + shade},
	{pictures.Pink, quality, tinted + "pink|pinkish" + shade},
	{pictures.Brown, quality, tinted + "brown|brownish" + shade},
	{pictures.Black, quality, tinted + "black" + shade},
	{pictures.White, quality, tinted + "white" + shade},
	{pictures.Grey, quality, tinted + "grey|gray" + shade},
}

// wording is how the companion itself speaks of a trait.
type wording struct {
	trait           pictures.Trait
	gloss, question string
}

var wordings = []wording{
	{pictures.Alive, "is alive", "Is it alive?"},
	{pictures.Animal, "is an animal", "Is it an animal?"},
	{pictures.Made, "is made by people", "Is it made by people?"},
	{pictures.Food, "is food", "Can you eat it?"},
	{pictures.Big, "is bigger than a breadbox", "Is it bigger than a breadbox?"},
	{pictures.Indoors, "is found in a home", "Is it found in a home?"},
	{pictures.Flies, "can fly", "Can it fly?"},
	{pictures.Water, "lives in water", "Does it belong in water?"},
	{pictures.Legs, "has legs", "Does it have legs?"},
	{pictures.Wheels, "has wheels", "Does it have wheels?"},
	{pictures.Wings, "has wings", "Does it have wings?"},
	{pictures.Fur, "has fur", "Does it have fur?"},
	{pictures.Tail, "has a tail", "Does it have a tail?"},
	{pictures.Noisy, "makes a sound", "Does it make a sound?"},
	{pictures.Bird, "is a bird", "Is it a kind of bird?"},
	{pictures.Pet, "is a pet", "Is it a pet?"},
	{pictures.Plant, "is a plant", "Is it a kind of plant?"},
	{pictures.Fruit, "is a fruit", "Is it a fruit?"},
	{pictures.Vegetable, "is a vegetable", "Is it a vegetable?"},
	{pictures.Sweet, "is sweet", "Is it sweet?"},
	{pictures.Vehicle, "is a vehicle", "Is it a vehicle?"},
	{pictures.Clothing, "is worn", "Can you wear it?"},
	{pictures.Toy, "is a toy", "Is it a toy?"},
	{pictures.Tool, "is a tool", "Is it a tool?"},
	{pictures.Instrument, "makes music", "Is it a musical instrument?"},
	{pictures.Electric, "uses electricity", "Does it use electricity?"},
	{pictures.Round, "is round", "Is it round?"},
	{pictures.Red, "is red", "Is it red?"},
	{pictures.Orange, "is orange", "Is it orange in colour?"},
	{pictures.Yellow, "is yellow", "Is it yellow?"},
	{pictures.Green, "is green", "Is it green?"},
	{pictures.Blue, "is blue", "Is it blue?"},
	{pictures.Purple, "is purple", "Is it purple?"},
	{pictures.Pink, "is pink", "Is it pink?"},
	{pictures.Brown, "is brown", "Is it brown?"},
	{pictures.Black, "is black", "Is it black?"},
	{pictures.White, "is white", "Is it white?"},
	{pictures.Grey, "is grey", "Is it grey?"},
}

func wordingOf(trait pictures.Trait) wording {
	for _, w := range wordings {
		if w.trait == trait {
			return w
		}
	}
	// A column heading may be a noun, a verb or an adjective, so no verb is put before it.
	return wording{trait, string(trait), "Yes or no: " + string(trait) + "?"}
}
