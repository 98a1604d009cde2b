/* The rows of ENTRIES. */
#include "game/entries.h"

#include "text/plain.h"

const EntryKind ENTRIES[] = {
    {
        .word = "battle",
        .apply = entry_battle,
        .grammar = GRAMMAR_NAME_FIRST,
        .keys = NAMES("first", "sides", "defender", "type", "units", "date", "sector", "from",
                      "warning", "at"),
        .usage = "battle NAME [first=SIDE] [sides=A+B,C] [defender=SIDE] [type=T] [units=WHO,...] "
                 "[date=D] [at=WHERE] [sector=N from=N warning=DAYS]",
        .summary = "Open a battle",
        .details =
            "By default every unit takes part, the first side is active and the second defends.\n"
            "  sides=   the two camps; allies, joined by +, share a half-bound and the result\n"
            "  units=   only these units, formations or sides\n"
            "  type=    encounter, position or fortified\n"
            "  date=    for the report: 1815-06-18, or any text; today unless you say\n"
            "  at=      on a map: the forces there fight, and the type and defender are known\n"
            "  sector=  on the grid: where it is fought; from= is where the attacker comes from\n"
            "  warning= the defender's days of warning, or both sides': Rome:1,Carthage:2",
        .example = "battle \"The River Drou\" first=French",
    },
    {
        .word = "opportunity",
        .apply = entry_opportunity,
        .usage = "opportunity D6",
        .summary = "Set how many units of the active side may fire",
        .details =
            "Phase b. The limit lasts for this half-bound, and is checked only if you enter it.",
        .example = "opportunity 4",
    },
    {
        .word = "fire",
        .apply = entry_fire,
        .topic = TOPIC_TABLE,
        .usage = "fire FIRER TARGET TEST",
        .summary = "One unit fires, and its target tests",
        .details =
            "Phases b and c. A battery spends a round. For cover, range or anything else, put a\n"
            "modifier on the target: F3+10 or F3-20.",
        .example = "fire B2 F3 40",
    },
    {
        .word = "barrage",
        .apply = entry_barrage,
        .topic = TOPIC_TABLE,
        .usage = "barrage BATTERY TARGET TEST",
        .summary = "A battery looses the fire it has held",
        .details = "Phase f. A battery that has already fired in this half-bound has only its "
                   "usual effect.",
        .example = "barrage FA1 B2 55",
    },
    {
        .word = "melee",
        .apply = entry_melee,
        .topic = TOPIC_TABLE,
        .keys = NAMES("winner", "support"),
        .usage = "melee A B TEST TEST D10 D10 [caught] [support=ID,...]",
        .summary = "Two units test, then compare their products",
        .details = "Phase e. A's dice come first. After a tie, add another pair of d10.\n"
                   "  winner=ID   in place of the d10s\n"
                   "  caught      the infantry is caught out of square by the cavalry\n"
                   "  support=    units of either side that support the melee",
        .example = "melee F3 B2 30 90 6 5 caught support=F4",
    },
    {
        .word = "admin",
        .apply = entry_admin,
        .topic = TOPIC_TABLE,
        .keys = NAMES("ammo", "won"),
        .usage = "admin [ID[/MARKERS] TEST]... [ammo=ID,...] [won=ID:ID,...]",
        .summary = "Turn markers into hits, and end the half-bound",
        .details =
            "Phase g. It can be the only line of a half-bound: F3/6 says that F3 has 6 markers in\n"
            "all. Every unit with markers must be in it, unless it ends in roll.\n"
            "  ammo=   batteries that fired a round you have not entered\n"
            "  won=    melees settled at the table, as winner:loser; they add no markers",
        .example = "admin F3/6 60 B2 fail",
    },
    {
        .word = "note",
        .apply = entry_note,
        .grammar = GRAMMAR_TEXT,
        .usage = "note TEXT",
        .summary = "Put your own words into the report",
        .details = "An id in the text links the note to that unit. If the shell trips over your\n"
                   "punctuation, give note alone and type the text on the next line.",
        .example = "note F3 went in with four markers on it",
    },
    {
        .word = "end",
        .apply = entry_end,
        .keys = NAMES("winner"),
        .usage = "end [campaign] winner=SIDE [severe], or end [campaign] draw",
        .summary = "Close the battle",
        .details = "Who has won is yours to say. No markers may be out. On a map, its losses go "
                   "back to the\n"
                   "forces. With campaign, it ends the whole war.",
        .example = "end winner=French",
    },
    {
        .word = "set",
        .apply = entry_set,
        .usage = "set WHO KEY=VALUE...",
        .summary = "Overrule anything",
        .details =
            "WHO may be a unit, a formation, a side, or several with commas. The keys are "
            "markers,\n"
            "hits, ammo, name, commander, arm, stands, size, class, fragility, men, guns, nation,\n"
            "sector, garrison and mobile.\n"
            "On a map: a force's at, men, guns and food; a town's food and holder; a nation's\n"
            "temperature; a side's quality.",
        .example = "set B2 hits=10 markers=1",
    },
    {
        .word = "rule",
        .apply = entry_rule,
        .usage = "rule SECTION.KEY=VALUE...",
        .summary = "Change a rule from here on",
        .details =
            "The keys are those of the game's rules.ini. Editing that file instead changes the\n"
            "game from its start. Give keys that depend on each other in one entry.",
        .example = "rule fire.held=-20",
    },
    {
        .word = "add",
        .apply = entry_add,
        .usage = "add SIDE NAME [KEY=VALUE]..., or add --army FILE",
        .summary = "Raise a new unit",
        .details =
            "It takes the keys of set, and id=, force=, division=, formation=. It joins a battle "
            "that\n"
            "is open. To start a third side, add side=new. --army and --column are as for new.",
        .example = "add Union \"20th Maine\" id=20ME class=green",
    },
    {
        .word = "choose",
        .apply = entry_choose,
        .usage = "choose QUESTION CHOICE CHOICE... D6",
        .summary = "Settle anything by a die",
        .details = "Two to six choices share the faces of the d6 evenly. With four or five, a "
                   "higher face\n"
                   "is rolled again.",
        .example = "choose \"The enemy's answer\" Stay Pursue 4",
    },
    {
        .word = "layout",
        .apply = entry_layout,
        .keys = NAMES("plan"),
        .usage = "layout D10, or layout plan=NAME",
        .summary = "Pick the table plan",
        .details =
            "The d10 picks one of the plans for the battle's type. print setup then draws it, and\n"
            "print plans shows them all.",
        .example = "layout 7",
    },
    {
        .word = "guns",
        .apply = entry_guns,
        .topic = TOPIC_GUNS,
        .keys = NAMES("distance", "strain", "strained", "bound", "edge"),
        .usage = "guns WHO [distance=N] D6 [D6] [strain=D6,...]",
        .summary = "March to the sound of the guns",
        .details =
            "WHO leaves the table and tries a forced march. The first die is the march, and the\n"
            "second, if it gets there, gives its edge and bound.\n"
            "  distance= in hexes; for a force on a map it is known\n"
            "  strain=   a die for each brigade, if the march strains\n"
            "  bound=, edge=, strained=   the results, in place of the dice",
        .example = "guns \"Cavalry Division\" distance=2 4 6 strain=4,3",
    },
    {
        .word = "call",
        .apply = entry_call,
        .topic = TOPIC_PILES,
        .keys = NAMES("side", "cards", "drawn"),
        .usage = "call SECTOR=DIE... [side=S] [cards=ID,...]",
        .summary = "Make one day's call on the reinforcement piles",
        .details =
            "Before a battle on the grid, once for each day of warning. Each pile that has cards\n"
            "rolls, and status says which die it needs.\n"
            "  cards=   real cards that you drew; otherwise the program draws",
        .example = "call 3=2 8=6 2=1",
    },
    {
        .word = "reinforce",
        .apply = entry_reinforce,
        .topic = TOPIC_PILES,
        .keys = NAMES("side", "cards", "drawn"),
        .usage = "reinforce SECTOR=D6[,D6]... [side=S] [cards=ID,...]",
        .summary = "Try the piles again during the battle",
        .details =
            "Each pile that has cards rolls a d6. If help comes, a second d6 says how many cards.\n"
            "status says when an attempt is due, and how many are left.",
        .example = "reinforce 3=6,2 8=5 2=1",
    },
    {
        .word = "retreat",
        .apply = entry_retreat,
        .keys = NAMES("via"),
        .usage = "retreat WHO SECTOR, or retreat FORCE|SIDE [WHERE]",
        .summary = "Fall back after a battle",
        .details =
            "All who fought end in the battle's sector. A side or formation means those of its\n"
            "units that are there. set WHO sector=N moves anyone anywhere.\n"
            "On a map the loser retreats, toward home unless you say where.",
        .example = "retreat Carthage 3",
    },
    {
        .word = "fragility",
        .apply = entry_fragility,
        .usage = "fragility ID D6..., or fragility WHO roll|later",
        .summary = "Roll units' fragility for this battle",
        .details =
            "A roll may move a unit up or down the ladder for the day, and so change its class.\n"
            "  later      roll face down; it is turned up when the unit first tests\n"
            "  ID alone   turn it up now\n"
            "  +1 or -1   the change, in place of the die",
        .example = "fragility C1 1 C2 6 Union later",
    },
    {
        .word = "review",
        .apply = entry_review,
        .usage = "review [WHO up|down|keep]... [accept]",
        .summary = "Promote or demote units after a battle",
        .details =
            "Alone, it shows what Halfbound proposes for each unit and why, with your notes.\n"
            "accept takes the proposals for every unit that you do not name.",
        .example = "review C1 down accept",
    },
    {0},
};
